import { parseCheck, splitChecks } from '../config/checks.js';
import { groupBy } from '../core/group-by.js';
import type { Item } from '../core/item.js';
import type { Metric } from '../core/metric.js';
import { clip } from '../core/values.js';
import { describeProblem, messageOf, type Place } from '../errors.js';
import { type PreparedCheck, prepareCheck } from './check-metric.js';
import { shortHash } from './fingerprint.js';
import type { Planning } from './metrics.js';

/** A check where it is written. Its place is that of the first item that has it. */
interface Use {
  preparing: Promise<PreparedCheck>;
  place: Place & { subject: string };
  isShared: boolean;
}

/** No two checks of a case may have one name or one id. */
function distinctMetrics(checks: readonly PreparedCheck[]): Metric[] {
  const taken = new Map<string, number>();
  function countOf(key: string): number {
    const count = (taken.get(key) ?? 0) + 1;
    taken.set(key, count);
    return count;
  }
  return checks.map(({ metric, name: given }, index) => {
    const name = given ?? `check:${index + 1}:${metric.evaluator}`;
    const ofName = countOf(`name ${name}`);
    const ofId = countOf(metric.id);
    const id = ofId > 1 ? shortHash([metric.id, ofId]) : metric.id;
    return { ...metric, id, name: ofName > 1 ? `${name} (${ofName})` : name };
  });
}

async function prepareWritten(check: unknown, planning: Planning): Promise<PreparedCheck> {
  return prepareCheck(parseCheck(check), planning);
}

/** Each item's checks: its own in their written order, and then the run file's. Equal lists are one list. */
export async function prepareChecks(items: readonly Item[], planning: Planning): Promise<Map<Item, Metric[]>> {
  const { config, problems } = planning;
  const started = new Map<string, Promise<PreparedCheck>>();
  const reported = new Map<unknown, Set<string>>();

  function prepareOnce(check: unknown): Promise<PreparedCheck> {
    const key = JSON.stringify(check);
    const known = started.get(key);
    if (known) return known;
    const preparing = prepareWritten(check, planning);
    // Its fault is reported later, in the order of the files.
    preparing.catch(() => {});
    started.set(key, preparing);
    return preparing;
  }

  function start(written: readonly unknown[], placeOf: (index: number) => Place, isShared: boolean): Use[] {
    return written.flatMap((entry, index) => {
      const place = { ...placeOf(index), subject: `check ${index + 1}` };
      return splitChecks([entry]).map((check) => ({ preparing: prepareOnce(check), place, isShared }));
    });
  }

  /** Once for each check and cause: one misspelt name would else be reported for every item. */
  function report({ preparing, place, isShared }: Use, error: unknown, item?: Item): void {
    const causes = reported.get(preparing) ?? new Set();
    if (causes.has(messageOf(error))) return;
    reported.set(preparing, causes.add(messageOf(error)));
    if (item === undefined || !isShared) problems.addFault(error, { ...place, ...item?.source });
    else {
      const where = describeProblem({ ...item.source, message: `item "${clip(item.id, 100)}"` });
      problems.addFault(error, { ...place, subject: `${place.subject} (${where})` });
    }
  }

  async function finish(uses: readonly Use[], owners: readonly Item[]): Promise<PreparedCheck[]> {
    const checks: PreparedCheck[] = [];
    for (const use of uses) {
      const check = await use.preparing.catch((error) => report(use, error));
      if (!check) continue;
      checks.push(check);
      if (!check.prepareFor) continue;
      for (const item of owners) await check.prepareFor(item).catch((error) => report(use, error, item));
    }
    return checks;
  }

  const ofRunFile = start(config.settings.checks, (index) => config.placeOf('checks', index), true);
  const checked = ofRunFile.length > 0 ? items : items.filter(({ checks }) => checks.length > 0);
  const groups = [...groupBy(checked, ({ checks }) => JSON.stringify(checks)).values()].map((owners) => {
    const [{ checks, source }] = owners as [Item];
    return { owners, uses: start(checks, () => source, false) };
  });
  const shared = await finish(ofRunFile, checked);
  const byItem = new Map<Item, Metric[]>();
  for (const { owners, uses } of groups) {
    const metrics = distinctMetrics([...(await finish(uses, owners)), ...shared]);
    for (const item of owners) byItem.set(item, metrics);
  }
  return byItem;
}
