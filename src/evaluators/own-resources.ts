import type { MetricSetting } from '../config/metric.js';
import type { JsonObject } from '../core/values.js';
import { ScoregateError } from '../errors.js';
import { type Evaluator, isJudged, type Resources } from './evaluator.js';

export type OwnSettings = Pick<MetricSetting, 'judge' | 'concurrency' | 'timeout_seconds'>;

const embeds = ({ name }: Evaluator): boolean => name === 'SemanticSimilarity';

/** An evaluator that embeds never chats, so the model of its own `judge` is the embedding model. */
export function paramsFromJudge(evaluator: Evaluator, { judge }: OwnSettings): JsonObject {
  return embeds(evaluator) && judge?.model ? { model: judge.model } : {};
}

/** The resources, with one metric's own judge and limits applied. Refuses a setting that would do nothing. */
export function ownResources(evaluator: Evaluator, setting: OwnSettings, params: JsonObject, shared: Resources) {
  const { concurrency, timeout_seconds } = setting;
  if (setting.judge && !isJudged(evaluator)) {
    throw new ScoregateError(`${evaluator.name} calls no judge; remove \`judge\``);
  }
  if ((concurrency ?? timeout_seconds) && !['module', 'expression'].includes(evaluator.framework)) {
    throw new ScoregateError(
      '`concurrency` and `timeout_seconds` are for your own code; a judge has `max_concurrency`',
    );
  }
  const judge = embeds(evaluator) ? { ...setting.judge, model: String(params.model) } : setting.judge;
  return {
    judge: () => shared.judge(judge),
    importModule: (source) => shared.importModule({ ...source, concurrency, timeout_seconds }),
  } satisfies Resources;
}
