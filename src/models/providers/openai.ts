import { OpenAI } from 'openai';
import * as z from 'zod';
import { excerpt } from '../fault.js';
import { GRADE_SCHEMA } from '../grade.js';
import { type Access, clientOptions, type Provider, readReply, TokenCount } from './provider.js';

const Usage = z
  .object({ prompt_tokens: TokenCount, completion_tokens: TokenCount })
  .transform((usage) => ({ inputTokens: usage.prompt_tokens, outputTokens: usage.completion_tokens }))
  .catch({ inputTokens: 0, outputTokens: 0 });

const Choice = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
});
const Completion = z.object({ choices: z.tuple([Choice], z.unknown()), usage: Usage });

const Embeddings = z.object({
  data: z.array(z.object({ index: z.int().default(0), embedding: z.array(z.number()) })),
  usage: Usage,
});

function textOf({ finish_reason, message }: z.output<typeof Choice>) {
  if (message.refusal) return { unscored: `the model refused: ${excerpt(message.refusal)}` };
  const cutShort = finish_reason === 'length' || finish_reason === 'content_filter';
  return cutShort ? { unscored: `the reply ended early (${finish_reason})` } : (message.content ?? '');
}

export function connect(access: Access): Provider {
  const { endpoint, env } = access;
  const client = new OpenAI({
    ...clientOptions(access),
    // The SDK insists on a key, even where its header is then left out.
    apiKey: endpoint.key ?? 'none',
    defaultHeaders: endpoint.key === null ? { authorization: null } : {},
    adminAPIKey: null,
    organization: env.OPENAI_ORG_ID || null,
    project: env.OPENAI_PROJECT_ID || null,
  });

  return {
    complete(model, { instructions, material }, signal) {
      const request = client.chat.completions.create(
        {
          model,
          messages: [
            { role: 'system', content: instructions },
            { role: 'user', content: material },
          ],
          response_format: { type: 'json_schema', json_schema: { name: 'grade', schema: GRADE_SCHEMA, strict: true } },
        },
        { signal },
      );
      return readReply(request.asResponse(), Completion, ({ choices, usage }) => ({
        value: textOf(choices[0]),
        ...usage,
      }));
    },

    embed(model, texts, signal) {
      const request = client.embeddings.create({ model, input: texts, encoding_format: 'float' }, { signal });
      return readReply(request.asResponse(), Embeddings, ({ data, usage }) => {
        const sorted = data.toSorted((a, b) => a.index - b.index);
        const whole = sorted.length === texts.length && sorted.every(({ index }, place) => index === place);
        const mismatch = { unscored: 'the embeddings do not match the texts sent' };
        return { value: whole ? sorted.map(({ embedding }) => embedding) : mismatch, ...usage };
      });
    },
  };
}
