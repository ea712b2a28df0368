import { groupBy } from '../core/group-by.js';
import {
  bestScore,
  type MetricDirection,
  meetsThreshold,
  normalizeScore,
  readsAsPercent,
  shareOfScale,
  TOLERANCE,
  worstScore,
} from '../core/scale.js';

/** A score from 1 to 5, beside people's verdict on the same output. */
export interface Pair {
  score: number;
  peoplePass: boolean;
}

export interface Scale {
  direction: MetricDirection;
  rawScale: string | null;
}

const MAX_DIGITS = 8;

/** `4`, or `62.5%`. */
export function writtenThreshold(threshold: number, rawScale: string | null): string {
  const short = (value: number) => Number(value.toFixed(MAX_DIGITS));
  return readsAsPercent(rawScale) ? `${short(100 * shareOfScale(threshold))}%` : `${short(threshold)}`;
}

export function agreeingAt(threshold: number, pairs: readonly Pair[], direction: MetricDirection): number {
  return pairs.filter(({ score, peoplePass }) => meetsThreshold(score, threshold, direction) === peoplePass).length;
}

/** The threshold with the fewest digits that `passing` meets and `failing` does not. */
function roundBetween(passing: number, failing: number, { direction, rawScale }: Scale): number {
  const inPercent = readsAsPercent(rawScale);
  const exact = inPercent ? 100 * shareOfScale(passing) : passing;
  for (let digits = 0; digits < MAX_DIGITS; digits++) {
    const scaled = exact * 10 ** digits;
    const whole = direction === 'lower_is_better' ? Math.ceil(scaled - TOLERANCE) : Math.floor(scaled + TOLERANCE);
    const written = whole / 10 ** digits;
    const threshold = inPercent ? Number(normalizeScore(written / 100, '0-1').toFixed(12)) : written;
    if (!meetsThreshold(failing, threshold, direction)) return threshold;
  }
  return passing;
}

/**
 * The threshold at which most pairs agree: the current one if none is better, else the strictest of the best.
 * It is never the worst score, which a run file refuses because nothing could fail.
 */
export function bestThreshold(pairs: readonly Pair[], scale: Scale, current: number | null): number {
  const { direction } = scale;
  const top = bestScore(direction);
  const bottom = worstScore(direction);
  const byScore = groupBy(pairs, ({ score }) => Number(score.toFixed(MAX_DIGITS + 2)));
  const strictFirst = [...new Set([top, ...byScore.keys(), bottom])].sort((a, b) => (b - a) * (top - bottom));
  let agreeing = pairs.filter(({ peoplePass }) => !peoplePass).length;
  let best = { agreeing: -1, passing: top, failing: bottom };
  for (const [index, passing] of strictFirst.slice(0, -1).entries()) {
    for (const { peoplePass } of byScore.get(passing) ?? []) agreeing += peoplePass ? 1 : -1;
    if (agreeing > best.agreeing) best = { agreeing, passing, failing: strictFirst[index + 1] ?? bottom };
  }
  if (current !== null && agreeingAt(current, pairs, direction) >= best.agreeing) return current;
  return roundBetween(best.passing, best.failing, scale);
}
