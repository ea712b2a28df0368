import { counted } from '../../contracts/figures.js';
import type { Summary, Verdict } from '../../contracts/summary.js';

export const VERDICT_WORDS: Record<Verdict, string> = {
  passed: 'gate passed',
  failed: 'gate failed',
  error: 'could not be decided',
};

export function runName({ name, key }: Summary): string {
  return key === null ? name : `${name} (${key})`;
}

/** The digest of the changes to the bar, while they still wait for a person. */
export function pendingDigest({ policy }: Summary): string | null {
  return policy === null || policy.accepted ? null : policy.digest;
}

export function unsafeWarning(summary: Summary): string | null {
  return summary.package.unsafe ? 'UNSAFE: package.zip was written although the gate failed. Do not ship it.' : null;
}

/** What a reader should know before the figures. */
export function leadNotes({ notices, policy, comparison }: Summary): string[] {
  const notes = [...notices];
  if (policy?.accepted && policy.digest !== null) {
    const who = policy.accepted_by === null ? '' : ` by ${policy.accepted_by}`;
    notes.push(`The changes to the bar (${policy.digest}) were accepted${who}.`);
  }
  if (comparison !== null) notes.push(`Compared with ${comparison.baseline}.`);
  return notes;
}

/** The size of the run, its commits and what it spent, in short phrases. */
export function runFacts(summary: Summary): string[] {
  const { repeats, commit, base_commit, judge_usage: usage, agreement } = summary;
  const items = Object.values(summary.item_count_by_scope).reduce((sum, count) => sum + count, 0);
  const facts = [];
  if (items > 0) facts.push(counted(items, 'item') + (repeats > 1 ? ` × ${repeats} repeats` : ''));
  if (agreement?.items.every((item) => item.unanimous)) facts.push(`all repeats agree on ${agreement.field}`);
  if (commit !== null)
    facts.push(`commit ${short(commit)}${base_commit === null ? '' : ` against ${short(base_commit)}`}`);
  if (usage !== null) {
    const tokens = `${counted(usage.input_tokens, 'input token')}, ${counted(usage.output_tokens, 'output token')}`;
    facts.push(`judge: ${counted(usage.calls, 'call')}, ${counted(usage.cache_hits, 'cache hit')}, ${tokens}`);
  }
  if (summary.package.written && !summary.package.unsafe) facts.push('package.zip written');
  if (!summary.package.written && summary.package.note !== null) facts.push('no package written');
  return facts;
}

function short(commit: string): string {
  return commit.slice(0, 7);
}

/** The command that repeats the run, quoted so that pasting it into a shell runs nothing else. */
export function reproduceCommand({ reproduce }: Summary): string | null {
  const quote = (word: string) => (/^[\w./=:,@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  return reproduce.length === 0 ? null : ['scoregate', ...reproduce.map(quote)].join(' ');
}
