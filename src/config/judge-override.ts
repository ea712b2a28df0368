import type * as z from 'zod';
import { JudgeSettings } from './judge.js';

/** The `judge` of one metric or check. */
export const JudgeOverride = JudgeSettings.partial();
export type JudgeOverride = z.output<typeof JudgeOverride>;
