import type { Baseline } from '../baseline/find.js';
import type { Acceptance } from '../gate/policy.js';
import type { ComparedMetric } from '../gate/regression.js';
import { metricLabel, someOf } from '../gate/rule.js';
import { type Change, describeChange, digestOf } from '../policy/change.js';
import type { Review } from '../policy/review.js';
import { metricIn } from '../policy/settings.js';
import type { Policy } from '../report/summary.js';
import type { LoadedRun } from '../suite/load.js';
import type { RunContext } from './context.js';

interface Findings {
  review: Review | null;
  baseline: Baseline | null;
  compared: readonly ComparedMetric[];
}

const HOW_TO_MAKE_ONE =
  'run Scoregate on pushes to the base branch, commit its predictions, or give a report folder as the baseline; or accept this';

/** The metrics that the regression rule should cover and cannot. A change that adds the rule or the metric is exempt. */
function uncompared({ config, metrics }: LoadedRun, { review, baseline, compared }: Findings): string[] {
  const base = review?.base?.config.settings;
  if (!config.settings.regression || (review ? !base?.regression : !baseline)) return [];
  const isOld = (scope: string, name: string): boolean => {
    if (base) return metricIn(base, scope, name) !== undefined && base.scopes?.includes(scope) !== false;
    return (
      compared.length === 0 || !!baseline?.metrics.some((past) => past.scope === scope && past.metric_name === name)
    );
  };
  const covered = new Set(compared.map(({ shown }) => metricLabel(shown)));
  return [...metrics.values()]
    .flat()
    .filter(({ scope, name }) => isOld(scope, name))
    .map(({ scope, name }) => metricLabel({ scope, metric_name: name }))
    .filter((label) => !covered.has(label));
}

/** Gathers what needs a person's acceptance, and asks whether they gave it. Null when nothing could need it. */
export async function seekAcceptance(
  run: LoadedRun,
  findings: Findings,
  { options, base, identity, redact }: RunContext,
): Promise<{ policy: Policy; acceptance: Acceptance | undefined } | null> {
  const { review, baseline } = findings;
  const lacking = uncompared(run, findings);
  if (!review && lacking.length === 0) return null;
  const ofBar = review?.changes ?? [];
  const ofBaseline = lacking.map(
    (label): Change => ({ subject: `regression rule for ${label}`, old: 'a baseline', new: 'none' }),
  );
  const changes = ofBar.concat(ofBaseline);
  if (changes.length === 0)
    return { policy: { changes: [], digest: null, accepted: false, accepted_by: null }, acceptance: undefined };

  const digest = digestOf(identity.name, changes);
  const by = options.accept?.trim().toLowerCase() === digest ? '--accept' : ((await base?.acceptedBy(digest)) ?? null);
  const described = changes.map((change) => describeChange(change, redact));
  const cause = baseline
    ? `no item of it pairs with ${baseline.label}, as the items, the metric or its judge differ`
    : 'the base has no baseline';
  const baselineGaps =
    lacking.length > 0 ? [`regression cannot be checked for ${someOf(lacking)}: ${cause}; ${HOW_TO_MAKE_ONE}`] : [];
  return {
    policy: { changes: described, digest, accepted: by !== null, accepted_by: by },
    acceptance: { barChanges: described.slice(0, ofBar.length), baselineGaps, accepted: by !== null },
  };
}
