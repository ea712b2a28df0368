import { itemKey } from '../baseline/past-run.js';
import { type Case, outcomeOf, type RunItem } from '../core/case.js';
import { counted, formatScore } from '../core/format.js';
import { goalOf, isCheck, type Metric } from '../core/metric.js';
import { isAnswer } from '../core/prediction.js';
import type { Score } from '../core/score.js';
import { asText } from '../core/values.js';
import { excerpt } from '../report/plain.js';
import { scopeNamer } from '../report/sections/scores.js';
import { leftOut, type Row, type Section, type Table, tableOf } from '../report/sections/section.js';
import { meanOfScored } from '../stats/estimate.js';
import type { SideBySide } from './side-by-side.js';

export interface ItemLimits {
  items: number;
  /** The characters of an input or output. */
  text: number;
}

function fails(metric: Metric, score: Score | undefined): boolean {
  return !score || outcomeOf(goalOf(metric), score) !== 'passed';
}

const caseFails = ({ metrics, scores }: Case): boolean => metrics.some((metric, at) => fails(metric, scores[at]));

/** Each metric's mean over the repeats, and the checks that failed. */
function describeScores({ metrics, cases }: RunItem): string {
  const described = metrics.flatMap((metric, index) => {
    if (isCheck(metric)) return cases.some(({ scores }) => fails(metric, scores[index])) ? `failed ${metric.name}` : [];
    const mean = meanOfScored(cases.map(({ scores }) => scores[index]?.value ?? null));
    return `${metric.name} ${Number.isNaN(mean) ? 'has no score' : formatScore(mean, metric.rawScale)}`;
  });
  return described.join(', ') || 'passed its checks';
}

/** With repeats, the output is that of the first repeat that failed. */
function rowOf(name: string, one: RunItem, limits: ItemLimits): Row {
  const failing = one.cases.find(caseFails);
  const { prediction } = failing ?? (one.cases[0] as Case);
  return {
    Variant: { text: name, verdict: failing ? 'failed' : 'passed' },
    Scores: describeScores(one),
    Output: isAnswer(prediction) ? excerpt(asText(prediction.output), limits.text) : '(not in the report)',
  };
}

/** A report holds the inputs only of the items that it lists. */
function knownInputs({ variants }: SideBySide): Map<string, string | null> {
  const lists = variants.flatMap(({ summary }) => [...Object.values(summary.highlights), ...summary.item_lists]);
  return new Map(lists.flatMap(({ shown }) => shown.map((view) => [itemKey(view.scope, view.item_id), view.input])));
}

export function differingSection(compared: SideBySide, limits: ItemLimits, whereElse: string): Section {
  const { variants, differing } = compared;
  const inputs = knownInputs(compared);
  function tableFor(items: SideBySide['differing'][number]): Table {
    const { scope, id } = (items[0] as RunItem).item;
    const input = inputs.get(itemKey(scope, id));
    const name = variants[0] ? scopeNamer(variants[0].summary)(scope, id) : id;
    const rows = variants.flatMap((variant, index) =>
      items[index] ? [rowOf(variant.name, items[index], limits)] : [],
    );
    return { caption: input ? `${name}: ${excerpt(input, limits.text)}` : name, ...tableOf(rows) };
  }
  return {
    title: `They differ on ${counted(differing.length, 'item')}`,
    tables: differing.slice(0, limits.items).map(tableFor),
    notes: leftOut(differing.length, limits.items, 'item', whereElse),
  };
}
