import { Anthropic } from '@anthropic-ai/sdk';
import type { Dispatcher } from 'undici';
import * as z from 'zod';
import { asText } from '../../core/values.js';
import type { Endpoint } from '../endpoint.js';
import type { Provider } from '../types.js';
import { clientOptions, parseReply, TokenCount } from './transport.js';

/** The API requires a limit, and a model's thinking counts towards it. It doubles after a reply that was cut short. */
const DEFAULT_MAX_TOKENS = 4096;
const NORMAL_STOPS = ['end_turn', 'tool_use', 'stop_sequence'];

/** Tokens that go to or come from Anthropic's prompt cache are counted apart. */
const Usage = z
  .object({
    input_tokens: TokenCount,
    cache_creation_input_tokens: TokenCount,
    cache_read_input_tokens: TokenCount,
    output_tokens: TokenCount,
  })
  .transform((usage) => ({
    input_tokens: usage.input_tokens + usage.cache_creation_input_tokens + usage.cache_read_input_tokens,
    output_tokens: usage.output_tokens,
  }))
  .catch({ input_tokens: 0, output_tokens: 0 });

const Block = z.object({
  type: z.string(),
  text: z.string().default(''),
  name: z.string().default(''),
  input: z.unknown().optional(),
});
const Message = z
  .object({
    content: z.array(Block),
    stop_reason: z.string().nullish(),
    usage: Usage,
  })
  .transform(({ content, stop_reason: stop, usage }) => ({
    text: content.map(({ type, text }) => (type === 'text' ? text : '')).join(''),
    toolCalls: content.flatMap(({ type, name, input }) => (type === 'tool_use' ? { name, arguments: input } : [])),
    incomplete: stop && !NORMAL_STOPS.includes(stop) ? `the reply ended early (${stop})` : undefined,
    usage,
  }));

export function connect(endpoint: Endpoint, dispatcher: Dispatcher): Provider {
  const { key, variables } = endpoint;
  const credential = variables.key === 'ANTHROPIC_AUTH_TOKEN' ? { authToken: key } : { apiKey: key };
  const client = new Anthropic({ ...clientOptions(endpoint, dispatcher), ...credential, openTelemetry: false });

  return {
    generate(model, { messages, schema, params }, { signal, schemaMode, cutShort }) {
      const system = messages.filter(({ role }) => role === 'system').map(({ content }) => content);
      const format = schemaMode === 'json_schema' && schema && { type: 'json_schema', schema: schema.schema };
      const body = {
        model,
        max_tokens: DEFAULT_MAX_TOKENS * 2 ** cutShort,
        ...params,
        ...(system.length > 0 && { system: system.length === 1 ? system[0] : system.map(asText).join('\n\n') }),
        messages: messages.filter(({ role }) => role !== 'system'),
        ...(format && { output_config: Object.assign({}, params?.output_config, { format }) }),
      };
      return parseReply(client.messages.create(body as Anthropic.MessageCreateParams, { signal }), Message);
    },
    embed: () => Promise.reject(new Error('Anthropic has no embeddings')),
  };
}
