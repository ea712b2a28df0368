import { metricsIn } from '../config/load.js';
import type { RunFile } from '../config/run-file.js';
import { type Case, checksScore, outcomeOf, type Suite } from '../core/case.js';
import { freeName, type Goal, isCheck, type Metric } from '../core/metric.js';
import { suggestName } from '../core/names.js';
import { MAX_SCORE } from '../core/scale.js';
import type { Score } from '../core/score.js';
import { InputError } from '../errors.js';

/** What is measured against the labels: a metric, one check, or all of an item's checks together. */
export interface Subject extends Goal, Pick<Metric, 'name' | 'rawScale'> {
  includes(metric: Metric): boolean;
  /** Of a case that only the included metrics scored. */
  scoreOf(scored: Case): Score;
}

const distinct = <T>(values: readonly T[]): T[] => [...new Set(values)];

/** The run file without the other metrics, which then need no key and start no process. */
export function withOnlyMetric(settings: RunFile, wanted: string | undefined): RunFile {
  const isWanted = (scope: string, name: string) =>
    wanted === undefined || wanted === name || wanted.replace(' / ', '/') === `${scope}/${name}`;
  const evaluators = Object.entries(settings.evaluators).map(([scope, { metrics }]) => {
    const kept = Object.entries(metrics).filter(([name]) => isWanted(scope, name));
    return [scope, { metrics: Object.fromEntries(kept) }];
  });
  return { ...settings, evaluators: Object.fromEntries(evaluators), agreement: undefined };
}

function oneOf(metrics: readonly Metric[], remedy: string): Subject {
  const [{ name, threshold, direction, rawScale }] = metrics as [Metric];
  // Checks of one name differ by design, as when each item has its own rubric.
  const definitionOf = (one: Metric) => [!isCheck(one) && one.fingerprint, one.threshold, one.direction, one.rawScale];
  if (distinct(metrics.map((one) => definitionOf(one).join())).length > 1) {
    throw new InputError({ message: `"${name}" is not defined the same way for all labelled items; ${remedy}` });
  }
  const included = new Set(metrics);
  return {
    name,
    threshold,
    direction,
    rawScale,
    includes: (metric) => included.has(metric),
    scoreOf: ({ scores }) => scores[0] as Score,
  };
}

function allChecks(name: string): Subject {
  return {
    name,
    threshold: MAX_SCORE,
    direction: 'higher_is_better',
    rawScale: 'binary',
    includes: isCheck,
    scoreOf(scored) {
      const results = scored.metrics.map((metric, index) => ({ metric, score: scored.scores[index] as Score }));
      const unmet = results.filter(({ metric, score }) => outcomeOf(metric, score) !== 'passed');
      const reasons = (unmet.length > 0 ? unmet : results).map(
        ({ metric, score }) => `${metric.name}: ${score.justification}`,
      );
      return { ...(checksScore(scored) as Score), justification: reasons.join('; ') };
    },
  };
}

/** Of a suite that was loaded `withOnlyMetric`. With no name, the only metric; or the checks, where there is none. */
export function chooseSubject(labelled: Suite, wanted: string | undefined, written: RunFile): Subject {
  const all = distinct(labelled.flatMap(({ metrics }) => metrics));
  const metrics = all.filter((metric) => !isCheck(metric));
  const checks = all.filter(isCheck);
  const declared = metricsIn(written);
  const names = distinct(metrics.map(({ name }) => name));
  if (names.length > 1) {
    throw new InputError({ message: `there are several metrics; choose one with --metric: ${names.join(', ')}` });
  }
  if (names.length === 1) return oneOf(metrics, `choose a scope, as in --metric SCOPE/${names[0]}`);

  const ofChecks = freeName('checks', declared);
  if (checks.length > 0 && (wanted ?? ofChecks) === ofChecks) return allChecks(ofChecks);
  const named = checks.filter(({ name }) => name === wanted);
  if (named.length > 0) return oneOf(named, `name the checks apart, or use --metric ${ofChecks}`);

  const known = distinct([...declared, ...checks].map(({ name }) => name)).concat(checks.length > 0 ? ofChecks : []);
  const remedy = known.includes(wanted ?? '') ? 'label some items of its scope' : suggestName(wanted ?? '', known);
  throw new InputError({ message: `no labelled item has the metric "${wanted}"; ${remedy}` });
}
