import type { Verdict } from '../core/verdict.js';
import { describeProblem, InputError, messageOf, ScoregateError } from '../errors.js';
import type { Summary } from './summary.js';
import { FORMAT_VERSION } from './terms.js';

/** The summary of a run that scored nothing, for the stages to fill in. */
export function bareSummary(
  { name, key }: Pick<Summary, 'name' | 'key'>,
  verdict: Verdict,
  reasons: string[],
): Summary {
  const none = { count: 0, shown: [] };
  return {
    format_version: FORMAT_VERSION,
    name,
    key,
    description: null,
    verdict,
    passed: verdict === 'passed',
    partial: false,
    reasons,
    notices: [],
    problems: [],
    rules: [],
    metrics: { passRate: null, schemaValidRate: null, unsupportedClaimRate: null, toolErrorRate: null },
    gate_result: null,
    aggregate_results: [],
    item_count_by_scope: {},
    repeats: 1,
    scores: [],
    evaluator_revisions: {},
    stored_answer_length: 0,
    agreement: null,
    comparison: null,
    policy: null,
    package: { written: false, unsafe: false, note: null },
    highlights: { newly_failing: none, failing: none, newly_fixed: none },
    item_lists: [],
    history: [],
    judge_usage: null,
    predictor_usage: null,
    commit: null,
    base_commit: null,
    reproduce: [],
  };
}

export function errorSummary(identity: Pick<Summary, 'name' | 'key'>, error: unknown): Summary {
  if (!(error instanceof InputError)) {
    const reason = error instanceof ScoregateError ? error.message : `unexpected failure: ${messageOf(error)}`;
    return bareSummary(identity, 'error', [reason]);
  }
  const problems = error.problems.flatMap(({ file, line = null, message }) => (file ? [{ file, line, message }] : []));
  return { ...bareSummary(identity, 'error', error.problems.map(describeProblem)), problems };
}
