import type * as z from 'zod';
import type { Item } from '../core/item.js';
import type { Sample } from '../core/metric.js';
import type { RawScale } from '../core/scale.js';
import type { JsonObject } from '../core/values.js';
import type { Judge } from '../models/judge.js';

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

/** What an evaluator may need from outside. Each throws a ScoregateError where it is not on offer. */
export interface Resources {
  judge(): Promise<Judge>;
  importModule(path: string): Promise<unknown>;
}

export type Expectation = Pick<Item, 'expected' | 'expectedFields'>;

export interface Evaluator<Params extends z.ZodObject = z.ZodObject> {
  framework: 'builtin_deterministic' | 'custom_rubric' | 'llm_judge' | 'module';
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

export function defineEvaluator<Params extends z.ZodObject>(
  evaluator: Omit<Evaluator<Params>, 'revision'> & { revision?: number },
): Evaluator<Params> {
  return { revision: 1, ...evaluator };
}
