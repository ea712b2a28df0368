import { counted, percent, withCommas } from '../../core/format.js';
import { groupBy } from '../../core/group-by.js';
import { asText } from '../../core/values.js';
import type { RunShift } from '../../stats/agreement-result.js';
import { excerpt } from '../plain.js';
import type { Summary } from '../summary.js';
import { itemCell, scopeNamer } from './scores.js';
import { leftOut, listSection, type Section } from './section.js';

const VALUE_LENGTH = 40;

export function flakySection(summary: Summary, limit: number): Section | null {
  const { agreement } = summary;
  const flaky = agreement?.items.filter((item) => !item.unanimous) ?? [];
  if (agreement === null || flaky.length === 0) return null;
  const nameIn = scopeNamer(summary);
  const shifts = agreement.run_shifts.filter((shift) => shift.shifted);
  const shifted = shifts.length > 0 ? `, ${counted(shifts.length, 'shifted repeat')}` : '';
  const title = `Flaky items: ${withCommas(flaky.length)} of ${withCommas(agreement.items.length)}${shifted}`;
  flaky.sort((a, b) => a.modal_share - b.modal_share);
  const section = listSection(title, 'flaky item', flaky, limit, (item) => ({
    Item: itemCell(nameIn(item.scope, item.item_id)),
    [`Values of ${agreement.field}`]: countValues(item.values),
    Agreement: percent(item.modal_share, 0),
  }));
  section.notes.push(...shifts.slice(0, limit).map(describeShift), ...leftOut(shifts.length, limit, 'shifted repeat'));
  return { ...section, filter: { agreement: 'flaky' } };
}

/** `refund ×2 · escalate ×1`, the commonest first. */
function countValues(values: readonly unknown[]): string {
  return [...groupBy(values, (value) => asText(value ?? '(missing)'))]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([text, same]) => `${excerpt(text, VALUE_LENGTH) || '(empty)'} ×${same.length}`)
    .join(' · ');
}

function describeShift({ scope, per, group_value, repeat, differing_count, item_count }: RunShift): string {
  const unit = per === null ? scope : `${scope}, ${per} ${group_value}`;
  const share = `${withCommas(differing_count)} of ${counted(item_count, 'item')}`;
  return `Repeat ${repeat} shifted in ${unit}: it differs from the other repeats on ${share}.`;
}
