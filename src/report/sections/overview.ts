import { counted, shortCommit, withCommas } from '../../core/format.js';
import type { Summary } from '../summary.js';

const OUTCOMES = { passed: 'gate passed', failed: 'gate failed', error: 'the run ended in an error' };
const UNSAFE = 'UNSAFE: package.zip was written although the gate failed. Do not ship it.';

export type Overview = ReturnType<typeof overviewOf>;

/** What every report says about the run as a whole. */
export function overviewOf(summary: Summary) {
  const { name, key, policy, reproduce } = summary;
  return {
    name: key === null ? name : `${name} (${key})`,
    outcome: OUTCOMES[summary.verdict],
    /** The digest of the changes to the bar, until someone accepts them. */
    pendingDigest: policy === null || policy.accepted ? null : policy.digest,
    unsafeWarning: summary.package.unsafe ? UNSAFE : null,
    notes: runNotes(summary),
    facts: runFacts(summary),
    command: reproduce.length === 0 ? null : ['scoregate', ...reproduce.map(shellQuote)].join(' '),
  };
}

function runNotes({ notices, policy, comparison }: Summary): string[] {
  const notes = [...notices];
  if (policy?.accepted && policy.digest !== null) {
    const who = policy.accepted_by === null ? '' : ` by ${policy.accepted_by}`;
    notes.push(`The changes to the bar (${policy.digest}) were accepted${who}.`);
  }
  if (comparison !== null) notes.push(`Compared with ${comparison.baseline}.`);
  return notes;
}

function runFacts(summary: Summary): string[] {
  const { repeats, commit, base_commit, judge_usage: usage, predictor_usage: asked, agreement } = summary;
  const items = Object.values(summary.item_count_by_scope).reduce((sum, count) => sum + count, 0);
  const facts = [];
  if (items > 0) facts.push(counted(items, 'item') + (repeats > 1 ? ` × ${repeats} repeats` : ''));
  if (agreement?.items.every((item) => item.unanimous)) facts.push(`all repeats agree on ${agreement.field}`);
  if (commit !== null)
    facts.push(`commit ${shortCommit(commit)}${base_commit === null ? '' : ` against ${shortCommit(base_commit)}`}`);
  if (asked !== null)
    facts.push(`application: ${counted(asked.calls, 'call')}, ${withCommas(asked.cache_hits)} reused`);
  if (usage !== null) {
    const tokens = `${counted(usage.input_tokens, 'input token')}, ${counted(usage.output_tokens, 'output token')}`;
    facts.push(`judge: ${counted(usage.calls, 'call')}, ${counted(usage.cache_hits, 'cache hit')}, ${tokens}`);
  }
  if (summary.package.written && !summary.package.unsafe) facts.push('package.zip written');
  if (!summary.package.written && summary.package.note !== null) facts.push('no package written');
  return facts;
}

/** Quoted so that pasting the command into a shell runs nothing else. */
function shellQuote(word: string): string {
  return /^[\w./=:,@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
