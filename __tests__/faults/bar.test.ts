import { describe, expect, test } from 'vitest';
import { jsonl, project } from '../support/project.js';
import { quiz, quizItems, quizRunFile } from '../support/quiz.js';
import { repository } from '../support/repository.js';
import { runAction } from '../support/runner.js';

async function runAgainst(base, change) {
  const here = project(base);
  here.commit();
  here.write(change);
  const { code, summary } = await here.run(['--base', 'main']);
  return { code, changes: summary.policy?.changes ?? [] };
}

const FREE = { code: 0, changes: [] };

describe.each([
  ['with ids', 'id,input,expected,output\na,"Dear team,\nwhere is my parcel?","On its\nway","On its\nway"\n'],
  ['without ids', 'input,expected,output\n"Dear team,\nwhere is my parcel?","On its\nway","On its\nway"\n'],
])('CRLF inside a cell of a CSV file %s', (_, csv) => {
  const base = { 'scoregate.yaml': quizRunFile({}, { items: 'items.csv', predictions: undefined }), 'items.csv': csv };
  const onWindows = { 'items.csv': csv.replaceAll('\n', '\r\n') };

  test('is no change to the bar in the CLI', async () => {
    expect(await runAgainst(base, onWindows)).toEqual(FREE);
  });

  test('is no change to the bar in the Action', async () => {
    const repo = await repository(base);
    const run = await runAction(repo, repo.pull({ 'notes.txt': '' }), { prepare: (job) => job.write(onWindows) });
    expect(run.code, run.outputs.reasons).toBe(0);
  });
});

describe("an item's checks", () => {
  const contains = (value) => ({ evaluator: 'Contains', evaluator_params: { value } });
  const [first, ...rest] = quizItems(10);
  const withChecks = (checks) => ({ 'items.jsonl': jsonl([{ ...first, checks }, ...rest]) });

  test.each([
    ['may gain a first check', undefined, [contains('a')]],
    ['may gain another after it', [contains('a')], [contains('a'), contains('0')]],
    ['may gain another before it', [contains('a')], [contains('0'), contains('a')]],
  ])('%s with no acceptance', async (_, before, after) => {
    expect(await runAgainst({ ...quiz(), ...withChecks(before) }, withChecks(after))).toEqual(FREE);
  });

  test.each([
    ['lose one', [contains('a'), contains('0')], [contains('a')]],
    ['have one replaced', [contains('a0')], [contains('a')]],
  ])('need acceptance to %s', async (_, before, after) => {
    const { code, changes } = await runAgainst({ ...quiz(), ...withChecks(before) }, withChecks(after));
    expect([code, changes.length]).toEqual([1, 1]);
  });
});
