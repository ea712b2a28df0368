import { counted, formatScore, shortCommit, withCommas } from '../../core/format.js';
import { goalOf } from '../../core/metric.js';
import { meetsThreshold, shareOfScale } from '../../core/scale.js';
import type { HistoryPoint } from '../history.js';
import { addressOf } from '../items/filter.js';
import { ofMetric, SCORE_STEPS, shortScore } from '../items/terms.js';
import { type Content, markup } from '../markup.js';
import type { MetricOverview } from '../metric-overview.js';

const WIDTH = 280;
const MARGIN = 18;
const BAR = { width: 24, tallest: 40, base: 54 };
const INTERVAL_Y = 65;
const LABEL_Y = 86;
const TREND = { left: 44, top: 8, bottom: 68 };

const xOf = (score: number) => Math.round(MARGIN + shareOfScale(score) * (WIDTH - 2 * MARGIN));

function sideOf(score: number, metric: MetricOverview): string {
  const { threshold, direction } = goalOf({ ...metric, rawScale: metric.raw_scale });
  if (threshold === null) return '';
  return meetsThreshold(score, threshold, direction) ? 'passed' : 'failed';
}

const chart = (label: string, content: Content) =>
  markup`<svg viewBox="0 0 ${WIDTH} ${LABEL_Y + 2}" role="group" aria-label="${label}">${content}</svg>`;

function line(kind: string, [x1, y1]: [number, number], [x2, y2]: [number, number]): Content {
  return markup`<line class="${kind}" x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}"></line>`;
}

/** On one axis: the scores as bars, their mean as a dot on its interval, and the threshold as a dashed line. */
export function scoreChart(metric: MetricOverview, counts: ReadonlyMap<string, number>): Content {
  const { mean_score: mean, interval, threshold, raw_scale: scale } = metric;
  const label = (score: number) => markup`<text x="${xOf(score)}" y="${LABEL_Y}">${shortScore(score, scale)}</text>`;
  return chart(`Scores of ${metric.metric_name}`, [
    line('axis', [2, BAR.base], [WIDTH - 2, BAR.base]),
    interval && line('interval', [xOf(interval[0]), INTERVAL_Y], [xOf(interval[1]), INTERVAL_Y]),
    threshold !== null && line('threshold', [xOf(threshold), 12], [xOf(threshold), INTERVAL_Y + 8]),
    mean !== null && markup`<circle cx="${xOf(mean)}" cy="${INTERVAL_Y}" r="4"></circle>`,
    bars(metric, counts),
    SCORE_STEPS.filter(Number.isInteger).map(label),
  ]);
}

function bars(metric: MetricOverview, counts: ReadonlyMap<string, number>): Content {
  const most = Math.max(...counts.values());
  return SCORE_STEPS.map((step) => {
    const score = shortScore(step, metric.raw_scale);
    const count = counts.get(score);
    if (!count) return null;
    const height = Math.max(2, Math.round((BAR.tallest * count) / most));
    const x = xOf(step) - BAR.width / 2;
    const y = BAR.base - height;
    return markup`<a href="${addressOf(ofMetric(metric, { score }))}">
      <title>${counted(count, 'result')} near ${score}</title>
      <rect class="${sideOf(step, metric)}" x="${x}" y="${y}" width="${BAR.width}" height="${height}" rx="2"></rect>
      <text x="${xOf(step)}" y="${y - 3}">${withCommas(count)}</text>
    </a>`;
  });
}

/** The metric's last results, oldest first, on an axis that spans them and the threshold. */
export function historyChart(metric: MetricOverview, points: readonly HistoryPoint[]): Content {
  const { threshold, raw_scale: scale } = metric;
  const scores = points.map(({ score }) => score).concat(threshold ?? []);
  const low = Math.min(...scores);
  const high = Math.max(...scores);
  const yOf = (score: number) =>
    Math.round(TREND.bottom - (high === low ? 0.5 : (score - low) / (high - low)) * (TREND.bottom - TREND.top));
  const xAt = (at: number) => Math.round(TREND.left + (at * (WIDTH - TREND.left - 6)) / (points.length - 1));
  const dots = points.map(({ score, commit }, at) => {
    const title = markup`<title>${commit && `${shortCommit(commit)}: `}${formatScore(score, scale)}</title>`;
    return markup`<circle class="point ${threshold !== null && sideOf(score, metric)}" cx="${xAt(at)}" cy="${yOf(score)}" r="3.5">${title}</circle>`;
  });
  const tick = (score: number) =>
    markup`<text class="tick" x="${TREND.left - 8}" y="${yOf(score) + 4}">${shortScore(score, scale)}</text>`;
  return chart(`History of ${metric.metric_name}`, [
    threshold !== null && line('threshold', [TREND.left, yOf(threshold)], [WIDTH, yOf(threshold)]),
    markup`<polyline points="${points.map(({ score }, at) => `${xAt(at)},${yOf(score)}`).join(' ')}"></polyline>`,
    dots,
    [...new Set([low, high])].map(tick),
    markup`<text x="${(WIDTH + TREND.left) / 2}" y="${LABEL_Y}">the last ${points.length} results</text>`,
  ]);
}
