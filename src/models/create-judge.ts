import * as z from 'zod';
import type { JudgeSettings } from '../config/judge.js';
import { withoutReasoning } from '../core/reasoning.js';
import { asStructure, clip } from '../core/values.js';
import { type Grade, isUnscored, type Judge, type Unscored } from './judge.js';
import type { Models } from './models.js';
import { excerpt } from './request-error.js';
import type { Generation } from './types.js';

const SCORES = [1, 2, 3, 4, 5];
const MAX_JUSTIFICATION_LENGTH = 4000;

/** The justification is first, so that the score follows from it. Providers take an enum, but no numeric bounds. */
const GRADE_SCHEMA = {
  type: 'object',
  properties: { justification: { type: 'string' }, score: { type: 'integer', enum: SCORES } },
  required: ['justification', 'score'],
  additionalProperties: false,
};
const GradeReply = z.object({ justification: z.string(), score: z.literal(SCORES) });

const CODE_FENCE = /^```(?:json)?(.*)```$/is;

const gradeIn = (text: string) => GradeReply.safeParse(asStructure(text.trim().replace(CODE_FENCE, '$1'))).data;

/** The whole reply, reasoning aside, must be the grade. One found inside prose could be quoted from the graded text. */
function parseGrade({ incomplete, ...reply }: Generation): Grade | Unscored {
  if (incomplete) return { unscored: incomplete };
  const text = reply.reasoning ?? reply.text;
  const data = gradeIn(text) ?? gradeIn(withoutReasoning(text));
  if (!data) return { unscored: `the reply is not a justification with a score from 1 to 5: "${excerpt(text)}"` };
  return { score: data.score, justification: clip(data.justification, MAX_JUSTIFICATION_LENGTH) };
}

function cosine([a = [], b = []]: number[][]): number | Unscored {
  const dot = (x: number[], y: number[]) => x.reduce((sum, value, index) => sum + value * (y[index] ?? 0), 0);
  const value = dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
  return a.length === b.length && Number.isFinite(value) ? value : { unscored: 'the embeddings cannot be compared' };
}

/** Throws a ModelError for a missing key, and sends nothing. Closing the judge closes its models. */
export function createJudge(settings: JudgeSettings, models: Models): Judge {
  const { generate, embed, usage } = models.client(settings);
  const params = Object.keys(settings.params ?? {}).length > 0 ? settings.params : undefined;
  return {
    async grade({ instructions, material }, repeat, signal) {
      const messages = [
        { role: 'system', content: instructions },
        { role: 'user', content: material },
      ];
      const request = { messages, schema: { name: 'grade', schema: GRADE_SCHEMA }, params };
      const reply = await generate(settings.model, request, { repeat, signal, validate: parseGrade });
      return isUnscored(reply) ? { unscored: reply.unscored } : parseGrade(reply);
    },
    similarity(model) {
      const compare = embed(model, 'similarity', cosine);
      return async (a, b, signal) => {
        const result = await compare([a, b], signal);
        return isUnscored(result) ? { unscored: result.unscored } : result;
      };
    },
    usage,
    close: models.close,
  };
}
