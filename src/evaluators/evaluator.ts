import type * as z from 'zod';
import type { JudgeOverride } from '../config/judge.js';
import type { CodeLimits } from '../config/metric.js';
import type { Target } from '../config/target.js';
import type { Item } from '../core/item.js';
import type { Sample } from '../core/metric.js';
import type { RawScale } from '../core/scale.js';
import type { JsonObject } from '../core/values.js';
import type { Judge } from '../models/judge.js';
import type { CallResult } from '../process/function-host.js';

export type Outcome =
  /** On the evaluator's raw scale. */
  | { score: number; justification: string; details?: JsonObject }
  /** The prediction is simply bad, and gets the failing end of the scale for the metric's direction. */
  | { unusable: string; details?: JsonObject }
  /** The evaluator or the item is at fault, so there is no score. */
  | { unscored: string };

/** An evaluator with its params applied. A throw leaves that one result unscored; a ModelError ends the run. */
export interface Scoring {
  rawScale: RawScale;
  score(sample: Sample, signal?: AbortSignal): Outcome | Promise<Outcome>;
}

/** A function in one of the user's files or, without a file, the runner of expressions in that language. */
export interface CodeSource extends CodeLimits, Partial<Target> {
  language: Target['language'];
}

/** The user's code, loaded in other processes. */
export interface UserFunction {
  /** `raw_scale`, if the file declares it. */
  constants: JsonObject;
  call(values: JsonObject): Promise<CallResult>;
}

/** What an evaluator may need from outside. Each throws a ScoregateError where it is not on offer. */
export interface Resources {
  judge(own?: JudgeOverride): Promise<Judge>;
  importModule(source: CodeSource): Promise<UserFunction>;
}

export type Expectation = Pick<Item, 'expected' | 'expectedFields'>;

export interface Evaluator<Params extends z.ZodObject = z.ZodObject> {
  framework: 'builtin_deterministic' | 'custom_rubric' | 'llm_judge' | 'module' | 'expression';
  name: string;
  /** One line, for the catalogue and the docs. */
  description: string;
  /** Raised whenever the same answer may get another score, so that older scores are not compared with new ones. */
  revision: number;
  scope: string;
  /** As the catalogue lists it; `Scoring.rawScale` is the one in force. */
  rawScale: RawScale;
  /** A strict object, each param with a description. */
  params: Params;
  /** Defaults that depend on all the items of the scope. They are no part of a metric's definition. */
  paramsFromItems?(params: z.output<Params>, items: readonly Expectation[]): JsonObject;
  /** Throws a ScoregateError for params that cannot work, such as a pattern that does not compile. */
  create(params: z.output<Params>, resources: Resources): Scoring | Promise<Scoring>;
}

export const isJudged = ({ framework }: { framework: string | null }): boolean =>
  framework === 'llm_judge' || framework === 'custom_rubric';

export function defineEvaluator<Params extends z.ZodObject>(
  evaluator: Omit<Evaluator<Params>, 'revision'> & { revision?: number },
): Evaluator<Params> {
  return { revision: 1, ...evaluator };
}
