import type { RunFile } from '../config/run-file.js';
import { hasChecks } from '../core/item.js';
import { metricLabel } from '../core/metric.js';
import type { Acceptance } from '../gate/policy.js';
import type { ComparedMetric } from '../gate/regression.js';
import { someOf } from '../gate/rule.js';
import { type Change, describeChange, digestOf } from '../policy/change.js';
import { metricIn } from '../policy/metrics.js';
import type { Review } from '../policy/review.js';
import type { Policy } from '../report/summary.js';
import type { Tally } from '../stats/tally.js';
import type { Baseline } from './baseline.js';
import type { RunContext } from './context.js';

interface Findings {
  review: Review | null;
  baseline: Baseline | null;
  tallies: readonly Tally[];
  compared: readonly ComparedMetric[];
}

const HOW_TO_MAKE_ONE =
  'run Scoregate on pushes to the base branch, commit its predictions, or give a report folder as the baseline; or accept this';

/** The metrics that the regression rule should cover and cannot. A change that adds the rule or the metric is exempt. */
function uncompared({ regression }: RunFile, { review, baseline, tallies, compared }: Findings): string[] {
  const base = review?.base;
  if (!regression || (review ? !base?.config.settings.regression : !baseline)) return [];
  function isOld({ scope, name, metric }: Tally): boolean {
    if (!base) return compared.length === 0 || baseline?.metricLabels.has(metricLabel(scope, name)) === true;
    const { settings } = base.config;
    if (settings.scopes?.includes(scope) === false) return false;
    if (metric) return metricIn(settings, scope, name) !== undefined;
    return !!settings.output_contract || base.items.some((item) => item.scope === scope && hasChecks(item));
  }
  const covered = new Set(compared.map(({ shown }) => metricLabel(shown.scope, shown.metric_name)));
  return tallies
    .filter(isOld)
    .map(({ scope, name }) => metricLabel(scope, name))
    .filter((label) => !covered.has(label));
}

/** Gathers what needs a person's acceptance, and asks whether they gave it. Null when nothing could need it. */
export async function seekAcceptance(
  settings: RunFile,
  findings: Findings,
  { options, base, identity, mask }: RunContext,
): Promise<{ policy: Policy; acceptance: Acceptance | undefined; notices?: string[] } | null> {
  const { review, baseline } = findings;
  const lacking = uncompared(settings, findings);
  if (!review && lacking.length === 0) return null;
  const ofBar = review?.changes ?? [];
  const ofBaseline = lacking.map(
    (label): Change => ({ subject: `regression rule for ${label}`, old: 'a baseline', new: 'none' }),
  );
  const changes = ofBar.concat(ofBaseline);
  if (changes.length === 0)
    return { policy: { changes: [], digest: null, accepted: false, accepted_by: null }, acceptance: undefined };

  const digest = digestOf(identity.name, changes);
  const isGiven = options.accept?.trim().toLowerCase() === digest;
  const answer = isGiven ? { by: '--accept', rejections: [] } : await base?.acceptedBy(digest);
  const by = answer?.by ?? null;
  const described = changes.map((change) => describeChange(change, mask));
  const cause = baseline
    ? `no item of it pairs with ${baseline.label}, as the items, the metric or its judge differ`
    : 'the base has no baseline';
  const baselineGaps =
    lacking.length > 0 ? [`regression cannot be checked for ${someOf(lacking)}: ${cause}; ${HOW_TO_MAKE_ONE}`] : [];
  return {
    policy: { changes: described, digest, accepted: by !== null, accepted_by: by },
    acceptance: { barChanges: described.slice(0, ofBar.length), baselineGaps, accepted: by !== null },
    notices: answer?.rejections ?? [],
  };
}
