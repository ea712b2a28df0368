import * as z from 'zod';
import { ScoreDrop } from './amounts.js';

export const RegressionSettings = z
  .strictObject({
    max_drop: ScoreDrop.default(0),
    alpha: z.number().positive().lt(1).default(0.05),
    retests: z.int().min(0).max(20).default(5).describe('How often a worsened item is asked again. 0 turns this off.'),
    max_newly_failing: z.int().min(0).optional().describe('The most items that may go from passing to failing.'),
  })
  .describe('Fails a metric that is worse than in the baseline.');
export type RegressionSettings = z.output<typeof RegressionSettings>;
