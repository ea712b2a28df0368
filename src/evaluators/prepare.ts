import { parseWritten } from '../config/faults.js';
import type { MetricSetting } from '../config/metric.js';
import type { Metric, Sample } from '../core/metric.js';
import { suggestName } from '../core/names.js';
import {
  isOnScale,
  type MetricDirection,
  normalizeScore,
  type RawScale,
  shareOfScale,
  worstScore,
} from '../core/scale.js';
import { noScore, type Score, scoreSharer } from '../core/score.js';
import { InputError, ModelError, messageOf, ScoregateError } from '../errors.js';
import { EVALUATORS, findEvaluator } from './catalogue.js';
import type { Evaluator, Outcome, Resources, Scoring } from './evaluator.js';
import { type OwnSettings, ownResources, paramsFromJudge } from './own-resources.js';

type Setting = Pick<MetricSetting, 'framework' | 'evaluator' | 'evaluator_params' | 'direction'> & OwnSettings;

/** The part of a metric that does the scoring. */
export interface MetricScorer extends Pick<Metric, 'evaluator' | 'rawScale'> {
  score(sample: Sample, signal: AbortSignal): Score | Promise<Score>;
}

function requireEvaluator({ framework, evaluator }: Setting, others: readonly string[]): Evaluator {
  const found = findEvaluator(framework, evaluator);
  if (found) return found;
  const elsewhere = findEvaluator(null, evaluator);
  const message = elsewhere
    ? `the evaluator "${evaluator}" is in the framework "${elsewhere.framework}", not "${framework}"`
    : `unknown evaluator "${evaluator}"; ${suggestName(evaluator, [...EVALUATORS.map(({ name }) => name), ...others])}`;
  throw new InputError({ message });
}

function scoreOf(outcome: Outcome, rawScale: RawScale, direction: MetricDirection): Score {
  if ('unscored' in outcome) return noScore('unscored', rawScale, outcome.unscored);
  if ('unusable' in outcome) {
    const worst = worstScore(direction);
    const score = rawScale === '1-5' ? worst : shareOfScale(worst);
    return scoreOf(
      { score, justification: outcome.unusable, ...(outcome.details && { details: outcome.details }) },
      rawScale,
      direction,
    );
  }
  const { score: raw, justification, details } = outcome;
  if (!isOnScale(raw, rawScale)) return noScore('unscored', rawScale, `${raw} is not on the ${rawScale} scale`);
  return { status: 'scored', value: normalizeScore(raw, rawScale), raw, rawScale, justification, details };
}

function outcomeOfThrow(error: unknown): Outcome {
  if (error instanceof ModelError) throw error;
  return { unscored: error instanceof ScoregateError ? error.message : `the evaluator failed: ${messageOf(error)}` };
}

/** Puts an evaluator's outcomes on the 1-to-5 scale. A throw costs one score, unless the judge is out of order. */
export function scorerOf(evaluator: string, scoring: Scoring, direction: MetricDirection): MetricScorer {
  const { rawScale } = scoring;
  const share = scoreSharer();
  const finish = (outcome: Outcome): Score => share(scoreOf(outcome, rawScale, direction));
  return {
    evaluator,
    rawScale,
    score(sample, signal) {
      try {
        const outcome = scoring.score(sample, signal);
        return outcome instanceof Promise ? outcome.catch(outcomeOfThrow).then(finish) : finish(outcome);
      } catch (error) {
        return finish(outcomeOfThrow(error));
      }
    },
  };
}

/** Refuses an unknown evaluator or param, and spends nothing. `others` are the names that a service offers besides. */
export async function prepareScorer(
  setting: Setting,
  resources: Resources,
  others: string[] = [],
): Promise<MetricScorer> {
  const evaluator = requireEvaluator(setting, others);
  const written = { ...paramsFromJudge(evaluator, setting), ...setting.evaluator_params };
  const params = parseWritten(evaluator.params, written, '`evaluator_params`');
  if (params.faults) throw new InputError(params.faults.map(({ message }) => ({ message })));
  const scoring = await evaluator.create(params.data, ownResources(evaluator, setting, params.data, resources));
  return scorerOf(evaluator.name, scoring, setting.direction);
}
