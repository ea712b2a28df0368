import type { Case, RunItem } from '../core/case.js';
import { isCheck, type Metric } from '../core/metric.js';
import type { Score } from '../core/score.js';
import { scoreToWire, usageToWire } from '../wire/convert.js';
import { lineOf } from './json-lines.js';

const MAX_KEPT = 50_000;
const IN_LINE_START = { item_id: undefined, scope: undefined, repeat: undefined };

/** Gives an item's lines of results.jsonl. Most scores are shared, so the part of a line that tells one is kept. */
export function resultWriter(): (one: RunItem) => string {
  const kept = new Map<Score, { metric: Metric; text: string }>();

  function lineEnd(scored: Case, metric: Metric, score: Score): string {
    const known = kept.get(score);
    if (known?.metric === metric) return known.text;
    const ofCheck = { check_id: isCheck(metric) ? metric.id : undefined };
    const text = lineOf(Object.assign(scoreToWire(scored, metric, score), IN_LINE_START, ofCheck)).slice(1);
    if (kept.size < MAX_KEPT) kept.set(score, { metric, text });
    return text;
  }

  return ({ item, metrics, cases }) => {
    const start = JSON.stringify({ item_id: item.id, scope: item.scope }).slice(0, -1);
    let lines = '';
    for (const scored of cases) {
      const ofCase = `${start},"repeat":${scored.repeat},`;
      for (let index = 0; index < metrics.length; index++) {
        lines += ofCase + lineEnd(scored, metrics[index] as Metric, scored.scores[index] as Score);
      }
      for (const measurement of usageToWire(scored)) lines += lineOf(measurement);
    }
    return lines;
  };
}
