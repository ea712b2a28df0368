import { formatScore } from '../../core/format.js';
import type { HistoryPoint } from '../history.js';
import { NO_VALUE, type Scale } from './scores.js';
import type { Cell } from './section.js';

const BLOCKS = '▁▂▃▄▅▆▇█';
/** A tenth of the scale. A line that spanned less would make noise look like a slide. */
const LEAST_SPAN = 0.4;

/** `█▇▅▃▁ · from 100.0%` */
export function trendCell(points: readonly HistoryPoint[], { raw_scale }: Scale): Cell {
  const scores = points.map(({ score }) => score);
  const [first, second] = scores;
  if (first === undefined || second === undefined) return { text: NO_VALUE };
  const low = Math.min(...scores);
  const high = Math.max(...scores);
  const heightOf = (score: number): number => 0.5 + (score - (low + high) / 2) / Math.max(high - low, LEAST_SPAN);
  const text = scores.map((score) => BLOCKS[Math.round(heightOf(score) * (BLOCKS.length - 1))]).join('');
  return { text, aside: `from ${formatScore(first, raw_scale)}` };
}
