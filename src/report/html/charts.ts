import { counted, formatScore } from '../../core/format.js';
import { MAX_SCORE, MIN_SCORE, meetsThreshold, shareOfScale } from '../../core/scale.js';
import { type Content, markup } from '../markup.js';
import type { MetricOverview } from '../metric-overview.js';

const WIDTH = 280;
const MARGIN = 16;
const BAR = { width: 22, tallest: 48, base: 52 };
const INTERVAL_Y = 64;
const LABEL_Y = 86;

const xOf = (score: number) => Math.round(MARGIN + shareOfScale(score) * (WIDTH - 2 * MARGIN));

/** On one axis: the scores as bars, their mean as a dot on its interval, and the threshold as a dashed line. */
export function scoreChart(metric: MetricOverview, counts: readonly number[]): Content {
  const { mean_score: mean, interval, threshold, raw_scale: scale } = metric;
  const label = (score: number) => formatScore(score, scale).replace(/\.0+(?!\d)/, '');
  return markup`<svg viewBox="0 0 ${WIDTH} ${LABEL_Y + 2}" role="img" aria-label="Scores of ${metric.metric_name}">
    ${bars(metric, counts)}
    ${line('axis', [2, BAR.base], [WIDTH - 2, BAR.base])}
    ${interval && line('interval', [xOf(interval[0]), INTERVAL_Y], [xOf(interval[1]), INTERVAL_Y])}
    ${threshold !== null && line('threshold', [xOf(threshold), 0], [xOf(threshold), INTERVAL_Y + 8])}
    ${mean !== null && markup`<circle cx="${xOf(mean)}" cy="${INTERVAL_Y}" r="4"></circle>`}
    ${[1, 2, 3, 4, 5].map((score) => markup`<text x="${xOf(score)}" y="${LABEL_Y}">${label(score)}</text>`)}
  </svg>`;
}

function bars({ threshold, direction, raw_scale }: MetricOverview, counts: readonly number[]): Content {
  const most = Math.max(...counts);
  return counts.map((count, bin) => {
    if (count === 0) return null;
    const score = MIN_SCORE + ((MAX_SCORE - MIN_SCORE) * bin) / (counts.length - 1);
    const height = Math.max(2, Math.round((BAR.tallest * count) / most));
    const side = threshold === null ? '' : meetsThreshold(score, threshold, direction) ? 'passed' : 'failed';
    const [x, y] = [xOf(score) - BAR.width / 2, BAR.base - height];
    return markup`<rect class="${side}" x="${x}" y="${y}" width="${BAR.width}" height="${height}" rx="2">
      <title>${counted(count, 'result')} near ${formatScore(score, raw_scale)}</title>
    </rect>`;
  });
}

function line(kind: string, [x1, y1]: [number, number], [x2, y2]: [number, number]): Content {
  return markup`<line class="${kind}" x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}"></line>`;
}
