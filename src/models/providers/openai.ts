import { OpenAI } from 'openai';
import type { Dispatcher } from 'undici';
import * as z from 'zod';
import type { Environment } from '../../core/environment.js';
import { asStructure } from '../../core/values.js';
import type { Endpoint } from '../endpoint.js';
import { excerpt } from '../request-error.js';
import type { Provider } from '../types.js';
import { clientOptions, parseReply, TokenCount } from './transport.js';

const Usage = z
  .object({ prompt_tokens: TokenCount, completion_tokens: TokenCount })
  .transform((usage) => ({ input_tokens: usage.prompt_tokens, output_tokens: usage.completion_tokens }))
  .catch({ input_tokens: 0, output_tokens: 0 });

const Text = z.string().nullish();
const ToolCall = z.object({ function: z.object({ name: z.string(), arguments: z.unknown().transform(asStructure) }) });
const Choice = z.object({
  finish_reason: Text,
  message: z.object({ content: Text, refusal: Text, tool_calls: z.array(ToolCall).nullish() }),
});
const Completion = z
  .object({ choices: z.tuple([Choice], z.unknown()), usage: Usage })
  .transform(({ choices: [{ finish_reason: stop, message }], usage }) => {
    const cutShort = stop === 'length' || stop === 'content_filter' ? `the reply ended early (${stop})` : undefined;
    return {
      text: message.content ?? '',
      toolCalls: message.tool_calls?.map((call) => call.function) ?? [],
      incomplete: message.refusal ? `the model refused: ${excerpt(message.refusal)}` : cutShort,
      usage,
    };
  });

const Embeddings = z.object({
  data: z.array(z.object({ index: z.int().default(0), embedding: z.array(z.number()) })),
  usage: Usage,
});

export function connect(endpoint: Endpoint, dispatcher: Dispatcher, env: Environment): Provider {
  const client = new OpenAI({
    ...clientOptions(endpoint, dispatcher),
    // The SDK requires a key, even where its header is then left out.
    apiKey: endpoint.key ?? 'none',
    defaultHeaders: endpoint.key === null ? { authorization: null } : {},
    adminAPIKey: null,
    organization: env.OPENAI_ORG_ID || null,
    project: env.OPENAI_PROJECT_ID || null,
  });

  return {
    generate(model, { messages, schema, params }, signal) {
      const format = schema && { response_format: { type: 'json_schema', json_schema: { ...schema, strict: true } } };
      const body = { model, ...params, messages, ...format } as OpenAI.ChatCompletionCreateParams;
      return parseReply(client.chat.completions.create(body, { signal }), Completion);
    },
    async embed(model, input, signal) {
      const request = client.embeddings.create({ model, input, encoding_format: 'float' }, { signal });
      const reply = await parseReply(request, Embeddings);
      if ('unscored' in reply) return reply;
      const sorted = reply.data.toSorted((a, b) => a.index - b.index);
      return sorted.length === input.length && sorted.every(({ index }, place) => index === place)
        ? { vectors: sorted.map(({ embedding }) => embedding), usage: reply.usage }
        : { unscored: 'the embeddings do not match the texts sent', usage: reply.usage };
    },
  };
}
