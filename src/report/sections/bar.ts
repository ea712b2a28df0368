import { clipApart, withCommas } from '../../core/format.js';
import type { BarChange } from '../../core/verdict.js';
import type { Summary } from '../summary.js';
import { leftOut, type Section } from './section.js';

const SIDE_LENGTH = 120;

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

function sides(change: BarChange): string[] {
  const [old, now] = clipApart(change.old, change.new, SIDE_LENGTH);
  return [old ?? '(absent)', now ?? '(removed)'];
}
