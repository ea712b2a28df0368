import type { RunFile } from '../config/run-file.js';
import { evaluate } from '../core/evaluate.js';
import { hasChecks } from '../core/item.js';
import { metricLabel } from '../core/metric.js';
import { NO_PREDICTION } from '../core/prediction.js';
import { type Acceptance, policyRules } from '../gate/policy.js';
import { checksEveryItem } from '../gate/rates.js';
import { overallVerdict, someOf } from '../gate/rule.js';
import { type Change, describeChange, digestOf, withoutItemText } from '../policy/change.js';
import { metricIn } from '../policy/metrics.js';
import { bareSummary } from '../report/empty-summary.js';
import type { Policy, Summary } from '../report/summary.js';
import { type Tally, tallyScores } from '../stats/tally.js';
import type { LoadedSuite } from '../suite/load.js';
import type { RunComparison } from './comparison.js';
import type { RunContext } from './context.js';
import type { BaseFindings } from './read-base.js';

interface Findings {
  base: BaseFindings;
  tallies: readonly Tally[];
  compared: RunComparison | null;
  showsText: boolean;
}

export interface Accepting {
  policy: Policy;
  acceptance: Acceptance | undefined;
  notices: string[];
}

const HOW_TO_MAKE_ONE =
  'run Scoregate on pushes to the base branch, set `predict.run_base`, commit its predictions, or give a report folder as the baseline; or accept this';
const IF_IT_CANNOT_RUN = 'if it still cannot, give a report folder as the baseline, or accept this';

/** The metrics that the regression rule should cover and cannot. A change that adds the rule or the metric is exempt. */
function uncompared({ regression }: RunFile, { base: { review, baseline }, tallies, compared }: Findings): string[] {
  const paired = compared?.metrics.map(({ shown }) => metricLabel(shown.scope, shown.metric_name)) ?? [];
  const covered = new Set([...paired, ...(compared?.notCompared ?? [])]);
  const base = review?.base;
  if (!regression || (review ? !base?.config.settings.regression : !baseline)) return [];
  function isOld({ scope, name, metric }: Tally): boolean {
    if (!base) return covered.size === 0 || baseline?.metricLabels.has(metricLabel(scope, name)) === true;
    const { settings } = base.config;
    if (settings.scopes?.includes(scope) === false) return false;
    if (metric) return metricIn(settings, scope, name) !== undefined;
    return checksEveryItem(settings) || base.items.some((item) => item.scope === scope && hasChecks(item));
  }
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
): Promise<Accepting | null> {
  const { review, runFailure } = findings.base;
  // The items of a partial run may well be new ones.
  const lacking = options.select ? [] : uncompared(settings, findings);
  if (!review && lacking.length === 0) return null;
  const ofBar = review?.changes ?? [];
  const ofBaseline = lacking.map(
    (label): Change => ({ subject: `regression rule for ${label}`, old: 'a baseline', new: 'none' }),
  );
  const changes = ofBar.concat(ofBaseline);
  if (changes.length === 0)
    return {
      policy: { changes: [], digest: null, accepted: false, accepted_by: null },
      acceptance: undefined,
      notices: [],
    };

  const digest = digestOf(identity.name, changes);
  const isGiven = options.accept?.trim().toLowerCase() === digest;
  const answer = isGiven ? { by: '--accept', rejections: [] } : await base?.acceptedBy(digest);
  const by = answer?.by ?? null;
  const described = changes.map((change) =>
    describeChange(findings.showsText ? change : withoutItemText(change), mask),
  );
  const cause = findings.compared
    ? `no item of it pairs with ${findings.compared.label}, as the items, the metric or its judge differ`
    : (runFailure ?? 'the base has no baseline');
  const remedy = runFailure && !findings.compared ? IF_IT_CANNOT_RUN : HOW_TO_MAKE_ONE;
  const baselineGaps =
    lacking.length > 0 ? [`regression cannot be checked for ${someOf(lacking)}: ${cause}; ${remedy}`] : [];
  return {
    policy: { changes: described, digest, accepted: by !== null, accepted_by: by },
    acceptance: { barChanges: described.slice(0, ofBar.length), baselineGaps, accepted: by !== null },
    notices: answer?.rejections ?? [],
  };
}

/** The summary of a run that would end in an error for lack of a baseline. Else null. */
export async function stopWithoutBaseline(
  { config: { settings }, suite }: LoadedSuite,
  { base, showsText }: Pick<Findings, 'base' | 'showsText'>,
  context: RunContext,
): Promise<Summary | null> {
  if (!settings.regression || base.baseline) return null;
  const tallies = tallyScores(await evaluate(suite, { predict: () => NO_PREDICTION }));
  const accepting = await seekAcceptance(settings, { base, tallies, compared: null, showsText }, context);
  if (!accepting) return null;
  const { policy, acceptance, notices } = accepting;
  if (!acceptance?.baselineGaps.length || acceptance.accepted) return null;
  const rules = policyRules(acceptance);
  const summary = bareSummary(
    context.identity,
    overallVerdict(rules),
    rules.flatMap(({ reason }) => reason ?? []),
  );
  return { ...summary, rules, policy, notices: [...notices, 'the items were not run, so nothing was spent on them'] };
}
