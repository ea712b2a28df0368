import type { RunFile } from '../config/run-file.js';
import { evaluate } from '../core/evaluate.js';
import { NO_PREDICTION } from '../core/prediction.js';
import { type Acceptance, policyRules } from '../gate/policy.js';
import { overallVerdict, someOf } from '../gate/rule.js';
import { type Change, describeChange, digestOf, withoutItemText } from '../policy/change.js';
import { bareSummary } from '../report/empty-summary.js';
import type { Policy, Summary } from '../report/summary.js';
import { tallyScores } from '../stats/tally.js';
import type { LoadedSuite } from '../suite/load.js';
import type { RunContext } from './context.js';
import type { BaseFindings } from './read-base.js';
import { type Findings, uncomparedFailures, uncomparedMetrics } from './uncompared.js';

export interface Accepting {
  policy: Policy;
  acceptance: Acceptance | undefined;
  notices: string[];
}

const HOW_TO_MAKE_ONE =
  'run Scoregate on pushes to the base branch, set `predict.run_base`, commit its predictions, or give a report folder as the baseline; or accept this';
const TOO_OLD =
  'the base commit has no report, and the earlier one is older than the failing items or checks; re-run this once the base has a report, set `predict.run_base`, or accept this';
const IF_IT_CANNOT_RUN = 'if it still cannot, give a report folder as the baseline, or accept this';

/** Gathers what needs a person's acceptance, and asks whether they gave it. Null when nothing could need it. */
export async function seekAcceptance(
  settings: RunFile,
  findings: Findings & { showsText: boolean },
  { options, base, identity, mask }: RunContext,
): Promise<Accepting | null> {
  const { review, runFailure } = findings.base;
  // The items of a partial run may well be new ones.
  const lacking = options.select ? [] : uncomparedMetrics(settings, findings);
  if (!review && lacking.length === 0) return null;
  const ofBar = review?.changes ?? [];
  const failing = lacking.length > 0 ? [] : uncomparedFailures(settings, findings);
  // The digest names no item, so that an acceptance outlasts a flaky one.
  const ofBaseline = (failing.length > 0 ? ["the base's newest items and checks"] : lacking).map(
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
  const gap = (names: string[], why: string) =>
    names.length > 0 ? [`regression cannot be checked for ${someOf(names)}: ${why}`] : [];
  const baselineGaps = [...gap(lacking, `${cause}; ${remedy}`), ...gap(failing, TOO_OLD)];
  return {
    policy: { changes: described, digest, accepted: by !== null, accepted_by: by },
    acceptance: { barChanges: described.slice(0, ofBar.length), baselineGaps, accepted: by !== null },
    notices: answer?.rejections ?? [],
  };
}

/** The summary of a run that would end in an error for lack of a baseline. Else null. */
export async function stopWithoutBaseline(
  { config: { settings }, suite }: LoadedSuite,
  { base, showsText }: { base: BaseFindings; showsText: boolean },
  context: RunContext,
): Promise<Summary | null> {
  if (!settings.regression || base.baseline) return null;
  const run = await evaluate(suite, { predict: () => NO_PREDICTION });
  const tallies = tallyScores(run);
  const accepting = await seekAcceptance(settings, { base, run, tallies, compared: null, showsText }, context);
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
