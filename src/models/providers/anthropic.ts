import { Anthropic } from '@anthropic-ai/sdk';
import * as z from 'zod';
import { GRADE_SCHEMA } from '../grade.js';
import { type Access, clientOptions, type Provider, readReply, TokenCount } from './provider.js';

/** Required by the API. A grade is short, but a model's thinking counts too. */
const MAX_TOKENS = 4096;

const Message = z.object({
  content: z.array(z.object({ type: z.string(), text: z.string().optional() })),
  stop_reason: z.string().nullish(),
  usage: z
    .object({ input_tokens: TokenCount, output_tokens: TokenCount })
    .transform((usage) => ({ inputTokens: usage.input_tokens, outputTokens: usage.output_tokens }))
    .catch({ inputTokens: 0, outputTokens: 0 }),
});

function textOf({ content, stop_reason }: z.output<typeof Message>) {
  if (stop_reason && stop_reason !== 'end_turn') return { unscored: `the reply ended early (${stop_reason})` };
  return content.map((block) => (block.type === 'text' ? block.text : '')).join('');
}

export function connect(access: Access): Provider {
  const { key, variables } = access.endpoint;
  const credential = variables.key === 'ANTHROPIC_AUTH_TOKEN' ? { authToken: key } : { apiKey: key };
  const client = new Anthropic({ ...clientOptions(access), ...credential, openTelemetry: false });

  return {
    complete(model, { instructions, material }, signal) {
      const request = client.messages.create(
        {
          model,
          max_tokens: MAX_TOKENS,
          system: instructions,
          messages: [{ role: 'user', content: material }],
          output_config: { format: { type: 'json_schema', schema: GRADE_SCHEMA } },
        },
        { signal },
      );
      return readReply(request.asResponse(), Message, (message) => ({ value: textOf(message), ...message.usage }));
    },

    embed: () => Promise.reject(new Error('Anthropic has no embeddings')),
  };
}
