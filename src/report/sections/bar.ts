import { withCommas } from '../../contracts/figures.js';
import type { BarChange, Summary } from '../../contracts/summary.js';
import { clip, ELLIPSIS } from '../../contracts/values.js';
import { leftOut, type Section } from './section.js';

const SIDE_LENGTH = 120;
const LEAD_IN = 30;

export function barSection({ policy }: Summary, limit: number): Section | null {
  if (policy === null || policy.changes.length === 0) return null;
  const state = policy.accepted ? 'accepted' : 'to accept';
  const rows = policy.changes.slice(0, limit).map((change) => ({ cells: [change.subject, ...sides(change)] }));
  return {
    title: `Changes to the bar: ${withCommas(policy.changes.length)} ${state}`,
    urgent: !policy.accepted,
    tables: [{ columns: ['What', 'Old', 'New'], rows }],
    notes: leftOut(policy.changes.length, limit, 'change'),
  };
}

/** Long values are shown from just before they differ, or the two could look the same. */
function sides({ old, new: next }: BarChange): string[] {
  let same = 0;
  if (old !== null && next !== null && Math.max(old.length, next.length) > SIDE_LENGTH) {
    while (same < old.length && old[same] === next[same]) same++;
  }
  const show = (text: string) => clip(same > LEAD_IN ? ELLIPSIS + text.slice(same - LEAD_IN) : text, SIDE_LENGTH);
  return [old === null ? '(absent)' : show(old), next === null ? '(removed)' : show(next)];
}
