import { groupName } from '../core/groups.js';
import type { Item } from '../core/item.js';
import { canonicalJson, valueAt } from '../core/values.js';
import type { AgreementResult, AgreementSummary, ItemAgreement, RunShift } from './agreement-result.js';

export interface RepeatedItem {
  item: Pick<Item, 'id' | 'scope' | 'metadata'>;
  /** The field's value in each repeat; null where there is none. */
  values: unknown[];
}

/** The metric of a field that is written `metric:<name>`. */
export const metricNamedBy = (field: string): string | undefined => /^metric:(.*)/s.exec(field)?.[1];

interface Tally {
  agreement: ItemAgreement;
  /** For each repeat, whether it is off the strict majority of the others. */
  dissents: boolean[];
}

/** A scope, or one group of it. */
interface Unit {
  scope: string;
  per: string | null;
  group: string | null;
  tallies: Tally[];
}

/** With two repeats that differ, neither is the odd one out. */
const FEWEST_REPEATS_FOR_A_SHIFT = 3;

/** How far the repeats of each item agree on one field, and whether a whole repeat stands apart from the rest. */
export function agreementOf(
  repeated: readonly RepeatedItem[],
  { field, per = null }: { field: string; per?: string | null | undefined },
  repeats: number,
): AgreementResult {
  const items: ItemAgreement[] = [];
  // Within a scope, the key null holds the whole of it.
  const scopes = new Map<string, Map<string | null, Unit>>();
  for (const { item, values } of repeated) {
    const { scope } = item;
    const tally = tallyOf(item.id, scope, values);
    items.push(tally.agreement);
    const units = scopes.get(scope) ?? new Map<string | null, Unit>();
    scopes.set(scope, units);
    for (const group of per === null ? [null] : [null, groupName(valueAt(item.metadata, per))]) {
      const unit = units.get(group) ?? { scope, per: group === null ? null : per, group, tallies: [] };
      units.set(group, unit);
      unit.tallies.push(tally);
    }
  }
  const units = [...scopes.values()].flatMap((ofScope) => [...ofScope.values()]);
  const shiftable = repeats < FEWEST_REPEATS_FOR_A_SHIFT ? [] : units.filter((unit) => unit.per === per);
  return {
    field,
    repeats,
    items,
    summaries: units.map(summaryOf),
    run_shifts: shiftable.flatMap((unit) => shiftsOf(unit, repeats)),
  };
}

function tallyOf(item_id: string, scope: string, values: unknown[]): Tally {
  const keys = values.map((value) => (value === null ? null : canonicalJson(value)));
  const counts = new Map<string, number>();
  for (const key of keys) if (key !== null) counts.set(key, (counts.get(key) ?? 0) + 1);
  const [first, second] = [...counts].sort((a, b) => b[1] - a[1]);
  const modalCount = first?.[1] ?? 0;
  const hasMode = first !== undefined && modalCount !== second?.[1];
  return {
    agreement: {
      item_id,
      scope,
      values,
      modal_value: hasMode ? values[keys.indexOf(first[0])] : null,
      modal_share: modalCount / values.length,
      unanimous: modalCount === values.length,
    },
    dissents: keys.map((key) => {
      const rivalCount = (key === first?.[0] ? second : first)?.[1] ?? 0;
      return key !== null && rivalCount > (values.length - 1) / 2;
    }),
  };
}

function summaryOf({ scope, per, group, tallies }: Unit): AgreementSummary {
  const unanimous = tallies.filter(({ agreement }) => agreement.unanimous).length;
  return {
    scope,
    group_by: per,
    group_value: group,
    item_count: tallies.length,
    unanimous_count: unanimous,
    unanimous_share: unanimous / tallies.length,
    mean_modal_share: tallies.reduce((sum, { agreement }) => sum + agreement.modal_share, 0) / tallies.length,
  };
}

function shiftsOf({ scope, per, group, tallies }: Unit, repeats: number): RunShift[] {
  return Array.from({ length: repeats }, (_, slot) => {
    const item_count = tallies.filter(({ agreement }) => agreement.values[slot] !== null).length;
    const differing_count = tallies.filter(({ dissents }) => dissents[slot]).length;
    const shifted = differing_count > item_count / 2;
    return { scope, per, group_value: group, repeat: slot + 1, item_count, differing_count, shifted };
  });
}
