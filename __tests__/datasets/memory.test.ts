import { expect, test } from 'vitest';
import { project } from '../support/project.js';

test('data that the heap cannot hold is refused with a remedy', async () => {
  const row = JSON.stringify({ output: Array(1000).fill({}) });
  const metrics = { answered: { evaluator: 'Regex', threshold: 5, evaluator_params: { pattern: '.' } } };
  const repo = project({
    'a.jsonl': `${row.padEnd(20_000)}\n`.repeat(5000),
    'scoregate.yaml': { name: 'large', items: 'a.jsonl', evaluators: { main: { metrics } } },
  });
  const { code, stderr } = await repo.cli(['validate'], {
    NODE_OPTIONS: '--max-old-space-size=256 --max-semi-space-size=4',
  });
  expect([code, stderr]).toEqual([2, expect.stringContaining('a.jsonl: the data does not fit in memory')]);
});
