import { OpenAI } from 'openai';
import type { Dispatcher } from 'undici';
import * as z from 'zod';
import type { Environment } from '../../core/environment.js';
import { asStructure } from '../../core/values.js';
import type { Endpoint } from '../endpoint.js';
import { excerpt, RequestError } from '../request-error.js';
import type { Embeddings, Generation, Provider } from '../types.js';
import { clientOptions, parseReply, TokenCount } from './transport.js';

const Usage = z
  .object({ prompt_tokens: TokenCount, completion_tokens: TokenCount })
  .transform((usage) => ({ input_tokens: usage.prompt_tokens, output_tokens: usage.completion_tokens }))
  .catch({ input_tokens: 0, output_tokens: 0 });

/** Servers add to OpenAI's names, as in `model_length` and `content_filter: RECITATION`, or pass on the model's own. */
const EARLY_STOP = /length|filter|safety|recitation/i;
/** With these a compatible server says that it failed half-way. */
const FAILED_STOPS = ['error', 'abort', 'insufficient_system_resource'];

const Text = z.string().nullish();
const Chunks = z
  .array(z.object({ type: z.string(), text: z.string().catch('') }))
  .transform((chunks) => chunks.map(({ type, text }) => (type === 'text' ? text : '')).join(''));
const ToolCall = z.object({ function: z.object({ name: z.string(), arguments: z.unknown().transform(asStructure) }) });
const Message = z.object({
  content: z.union([Text, Chunks]).optional(),
  reasoning: Text.catch(null),
  reasoning_content: Text.catch(null),
  refusal: Text,
  tool_calls: z.array(ToolCall).nullish(),
});
/** Gemini leaves the message out when it stops before the first word. */
const Choice = z.object({ finish_reason: Text, message: Message.nullish() });
const Completion = z
  .object({ choices: z.tuple([Choice], z.unknown()), usage: Usage })
  .transform(({ choices: [{ finish_reason: stop, message }], usage }) => {
    const text = message?.content ?? '';
    const reasoning = text.trim() === '' ? (message?.reasoning_content ?? message?.reasoning ?? undefined) : undefined;
    const toolCalls = message?.tool_calls?.map((call) => call.function) ?? [];
    const cutShort = EARLY_STOP.test(stop ?? '') ? `the reply ended early (${stop})` : undefined;
    const incomplete = message?.refusal ? `the model refused: ${excerpt(message.refusal)}` : cutShort;
    // A model that chose to say nothing has a finish reason. A gateway that lost its provider has none.
    const brokeOff = stop ? FAILED_STOPS.includes(stop) : !(text || reasoning || incomplete || toolCalls.length > 0);
    if (brokeOff) return { unscored: `the reply broke off (${stop || 'no text and no finish reason'})`, usage };
    return { text, reasoning, toolCalls, incomplete, usage };
  });

const EmbeddingList = z.object({
  data: z.array(z.object({ index: z.int().default(0), embedding: z.array(z.number()) })),
  usage: Usage,
});

function embeddingsOf(count: number) {
  return EmbeddingList.transform(({ data, usage }) => {
    const sorted = data.toSorted((a, b) => a.index - b.index);
    return sorted.length === count && sorted.every(({ index }, place) => index === place)
      ? { vectors: sorted.map(({ embedding }) => embedding), usage }
      : { unscored: 'the embeddings do not match the texts sent', usage };
  });
}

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
  let namesEncoding = true;

  return {
    generate(model, { messages, schema, params }, { signal, schemaMode: type }) {
      const detail = type === 'json_schema' && { json_schema: { ...schema, strict: true } };
      const format = schema && type !== 'none' && { response_format: { type, ...detail } };
      const body = { model, ...params, messages, ...format } as OpenAI.ChatCompletionCreateParams;
      return parseReply<Omit<Generation, 'seconds'>>(client.chat.completions.create(body, { signal }), Completion);
    },
    embed(model, input, signal) {
      const isNamed = namesEncoding;
      // Not `embeddings.create`, which asks for base64 when no encoding is named.
      const body = { model, input, ...(isNamed && { encoding_format: 'float' }) };
      const request = client.post('/embeddings', { body, signal });
      return parseReply<Embeddings>(request, embeddingsOf(input.length)).catch((error) => {
        if (!(isNamed && error instanceof RequestError && error.reason.includes('encoding_format'))) throw error;
        // A gateway may refuse the key for a model that has no other encoding. The retry leaves it out.
        namesEncoding = false;
        throw new RequestError('failed', error.reason, 0);
      });
    },
  };
}
