import { type Application, applicationsIn, PREDICT_DEFAULTS, type PredictSettings } from '../config/predict.js';
import { isSame } from '../core/equality.js';
import type { Change } from './change.js';
import { fixed, limit, others } from './comparers.js';

/** They are the application itself, or its pace. */
const FREE = ['prompt', 'provider', 'model', 'params', 'concurrency'];
const FIXED = ['function', 'command', 'http', 'interpreter', 'cache'] as const;
/** More time and more tries let more predictions through. */
const LIMITS = ['timeout_seconds', 'retries'] as const;

function applicationChanges(old: Application | undefined, now: Application | undefined): Change[] {
  const limitIn = (application: Application, key: (typeof LIMITS)[number]) => application[key] ?? PREDICT_DEFAULTS[key];
  // A change between any other kinds shows in their own keys.
  const involvesPrompt = old?.kind === 'prompt' || now?.kind === 'prompt';
  return [
    ...(involvesPrompt ? fixed('kind', old?.kind, now?.kind) : []),
    ...FIXED.flatMap((key) => fixed(key, old?.[key], now?.[key])),
    ...fixed('run_base', old?.run_base || undefined, now?.run_base || undefined),
    ...LIMITS.flatMap((key) => (old && now ? limit(key, limitIn(old, key), limitIn(now, key), 'lower_is_better') : [])),
    ...others('settings', old, now, ['kind', 'run_base', ...FREE, ...FIXED, ...LIMITS]),
  ];
}

/** Each variant is held to the same rules, or adding one would swap the application of the job that has its key. */
export function predictChanges(old: PredictSettings | undefined, now: PredictSettings | undefined): Change[] {
  const before = old && applicationsIn(old);
  const after = now && applicationsIn(now);
  const under = (applications: typeof before, name: string | null) =>
    applications?.get(name) ?? applications?.values().next().value;
  // The key of a removed variant is an error, unless no variant is left.
  const hasVariants = Object.keys(now?.variants ?? {}).length > 0;
  const names = new Set([...(after?.keys() ?? []), ...(hasVariants ? [] : (before?.keys() ?? []))]);
  const seen: Change[] = [];
  return [...names].flatMap((name) => {
    const changes = applicationChanges(under(before, name), under(after, name));
    const fresh = changes.filter((change) => !seen.some((earlier) => isSame(earlier, change)));
    seen.push(...fresh);
    const prefix = name === null ? 'predict' : `predict.variants.${name}`;
    return fresh.map((change) => ({ ...change, subject: `${prefix}.${change.subject}` }));
  });
}
