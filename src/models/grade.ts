import * as z from 'zod';
import { asStructure, clip } from '../core/values.js';
import { excerpt } from './fault.js';
import type { Grade, Unscored } from './judge.js';

const SCORES = [1, 2, 3, 4, 5];
const MAX_JUSTIFICATION_LENGTH = 4000;

/** The justification is first, so that the score follows from it. Providers take an enum, but no numeric bounds. */
export const GRADE_SCHEMA = {
  type: 'object',
  properties: { justification: { type: 'string' }, score: { type: 'integer', enum: SCORES } },
  required: ['justification', 'score'],
  additionalProperties: false,
};

const GradeReply = z.object({ justification: z.string(), score: z.literal(SCORES) });

/** Local reasoning models put their thinking before the reply. */
const THINKING = /^<think>.*?<\/think>\s*/s;
const CODE_FENCE = /^```(?:json)?(.*)```$/is;

/** The whole reply must be the grade. One found inside prose could be quoted from the graded text. */
export function readGrade(reply: string): Grade | Unscored {
  const json = reply.trim().replace(THINKING, '').replace(CODE_FENCE, '$1');
  const grade = GradeReply.safeParse(asStructure(json));
  if (!grade.success) {
    return { unscored: `the reply is not a justification with a score from 1 to 5: "${excerpt(reply)}"` };
  }
  return { score: grade.data.score, justification: clip(grade.data.justification, MAX_JUSTIFICATION_LENGTH) };
}
