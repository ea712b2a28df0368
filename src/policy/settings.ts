import { metricsIn } from '../config/load.js';
import type { RunFile } from '../config/run-file.js';
import { hasChecks } from '../core/item.js';
import { TRACE_METRICS } from '../core/prediction.js';
import { checksEveryItem, countsEveryCase, RATES, rateLimits } from '../gate/rates.js';
import { type Bar, checksIn } from './bar.js';
import type { Change } from './change.js';
import { fixed, kept, limit, listed, others } from './comparers.js';
import { checkChanges, formatShare, metricChanges, metricIn } from './metrics.js';
import { predictChanges } from './predict.js';
import { regressionChanges } from './regression.js';

function rateChanges(base: Bar, head: Bar): Change[] {
  const [old, now] = [base, head].map(({ config, items }) => rateLimits(config.settings, items));
  const countsFewer =
    now !== null &&
    countsEveryCase(base.config.settings) &&
    !countsEveryCase(head.config.settings) &&
    !checksEveryItem(head.config.settings) &&
    !head.items.every(hasChecks);
  return [
    ...(countsFewer ? fixed('the cases that the rates count', 'all', 'those with checks') : []),
    ...RATES.flatMap((rate) => {
      const [before, after] = [old, now].map((limits) => limits && (limits[rate.key] ?? rate.fallback));
      return limit(`quality_gate.${rate.key}`, before, after, rate.direction, formatShare);
    }),
    ...others(
      'quality_gate',
      old,
      now,
      RATES.map(({ key }) => key),
    ),
  ];
}

function scopesOf({ config, items }: Bar): string[] {
  const { scopes, evaluators } = config.settings;
  return scopes ?? [...new Set(items.length > 0 ? items.map(({ scope }) => scope) : Object.keys(evaluators))];
}

/** Such a judge works without the run file's, yet takes its `params`. */
const hasOwnJudge = (bar: Bar): boolean =>
  [...metricsIn(bar.config.settings), ...checksIn(bar)].some(({ setting }) => setting.judge);

type Comparers = { [Key in keyof RunFile]?: (old: RunFile[Key], now: RunFile[Key], base: Bar, head: Bar) => Change[] };
const free = (): Change[] => [];

/** A key without an entry here is fixed, so a new key of the run file is safe by default. */
const COMPARERS: Comparers = {
  description: free,
  aggregate_by: free,
  agreement: free,
  predictions: free,
  // Compared by what they hold, in items.ts.
  items: free,
  predict: predictChanges,
  repeats: (old, now, base, head) =>
    limit('repeats', old ?? base.repeats ?? 1, now ?? (old ? 1 : (head.repeats ?? 1)), 'higher_is_better'),
  scopes: (_old, now, base, head) => (now ? listed('scopes', scopesOf(base), scopesOf(head), 'grow') : []),
  evaluators: (_old, _now, base, head) =>
    metricsIn(base.config.settings).flatMap(({ scope, name, setting }) =>
      metricChanges(`metric ${scope} / ${name}`, setting, metricIn(head.config.settings, scope, name)),
    ),
  checks: (old, now) => checkChanges('checks', old, now),
  gate: (old, now) => [
    ...limit('gate.minimum_item_count', old.minimum_item_count, now.minimum_item_count, 'higher_is_better'),
    ...others('gate', old, now, ['minimum_item_count']),
  ],
  judge: (old, now, base) => {
    if (old) return others('judge', old, now, ['max_concurrency']);
    return now?.params && hasOwnJudge(base) ? fixed('judge.params', undefined, now.params) : [];
  },
  regression: regressionChanges,
  budgets: (old, now) =>
    TRACE_METRICS.flatMap((metric) => {
      const after = new Map(Object.entries(now[metric] ?? {}));
      return Object.entries(old[metric] ?? {}).flatMap(([statistic, before]) =>
        limit(`budgets.${metric}.${statistic}`, before, after.get(statistic), 'lower_is_better'),
      );
    }),
  output_contract: (old, now) => [
    ...(old?.statuses && now?.statuses
      ? listed('output_contract.statuses', old.statuses, now.statuses, 'shrink')
      : kept('output_contract.statuses', old?.statuses, now?.statuses)),
    ...kept('output_contract.schema', old?.schema, now?.schema),
    ...others('output_contract', old, now, ['statuses', 'schema']),
  ],
  quality_gate: (_old, _now, base, head) => rateChanges(base, head),
  static_checks: (old, now) => [
    ...listed('static_checks.required_files', old.required_files, now.required_files, 'grow'),
    ...kept('static_checks.manifest.path', old.manifest?.path, now.manifest?.path),
    ...kept('static_checks.manifest.schema', old.manifest?.schema, now.manifest?.schema),
    ...others('static_checks.manifest', old.manifest, now.manifest, ['path', 'schema']),
    ...others('static_checks', old, now, ['required_files', 'manifest']),
  ],
  package: (old, now) => fixed('package.include', old?.include.toSorted(), now?.include.toSorted()),
  protect: (old, now) => (old.length > 0 ? globChanges('protect', old, now, 'grow') : []),
  ignore: (old, now) => globChanges('ignore', old, now, 'shrink'),
};

/** A `!glob` takes files out again, so for those the free way is the other one. */
function globChanges(subject: string, old: string[], now: string[], may: 'grow' | 'shrink'): Change[] {
  const some = (globs: string[], excepting: boolean) => globs.filter((glob) => glob.startsWith('!') === excepting);
  return [
    ...listed(subject, some(old, false), some(now, false), may),
    ...listed(`${subject} exceptions`, some(old, true), some(now, true), may === 'grow' ? 'shrink' : 'grow'),
  ];
}

function compareKey<Key extends keyof RunFile>(key: Key, base: Bar, head: Bar): Change[] {
  const old = base.config.settings[key];
  const now = head.config.settings[key];
  const compare = COMPARERS[key] as ((old: unknown, now: unknown, base: Bar, head: Bar) => Change[]) | undefined;
  return compare ? compare(old, now, base, head) : fixed(key, old, now);
}

export function settingChanges(base: Bar, head: Bar): Change[] {
  const keys = Object.keys({ ...COMPARERS, ...base.config.settings, ...head.config.settings }) as (keyof RunFile)[];
  return keys.flatMap((key) => compareKey(key, base, head));
}
