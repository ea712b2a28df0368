import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { project, root } from '../support/project.js';

function example() {
  const copy = project();
  cpSync(join(root, 'examples/order-agent'), copy.dir, { recursive: true });
  return copy;
}

it('passes, whichever look-ups the agent makes', async () => {
  const { code, summary } = await example().run();
  expect(code).toBe(0);
  expect(summary.scores[0]).toMatchObject({ metric_name: 'right_actions', every_repeat: 1 });
});

it('fails on every_repeat, though the mean holds, when the agent sometimes calls a forbidden tool', async () => {
  const agent = example();
  agent.write({ 'scoregate.yaml': agent.read('scoregate.yaml').replace('agent.mjs', 'agent.mjs --careless') });
  const { code, summary, results } = await agent.run();
  expect(code).toBe(1);
  expect(summary.reasons).toEqual([expect.stringContaining('66.7%')]);
  const failures = results().filter(({ justification }) => justification === 'call 2: "issue_refund" is forbidden');
  expect(failures.map(({ item_id }) => item_id)).toEqual(['cancel-shipped', 'demands-refund']);
});
