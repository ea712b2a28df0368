import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { jsonl, project } from '../support/project.js';
import { times } from './summaries.js';

const OUT = '.scoregate/out';
const rated = (field, more) => ({
  evaluator: 'Precomputed',
  evaluator_params: { prediction_field: field, raw_scale: '0-1' },
  ...more,
});
const suite = (metrics, rows, settings = {}) => ({
  'scoregate.yaml': { name: 'shop', items: 'rows.jsonl', evaluators: { main: { metrics } }, ...settings },
  'rows.jsonl': jsonl(rows.map((row, n) => ({ id: `q${n}`, input: `question ${n}`, output: 'yes', ...row }))),
});

async function against(before, now) {
  const here = project(before);
  await here.cli(['run', '--out', 'before']);
  here.write(now);
  return { here, ...(await here.run(['--baseline', 'before'])), comment: here.read(`${OUT}/report.md`) };
}
const listsOf = ({ item_lists }) => item_lists.map(({ title, shown }) => [title, shown.map(({ item_id }) => item_id)]);

describe('the first list holds the items behind', () => {
  test('the threshold that failed, and not those that newly fail under another metric', async () => {
    const metrics = { tone: rated('tone', { threshold: '50%' }), facts: rated('facts', { threshold: '70%' }) };
    const files = (tones, facts) =>
      suite(
        metrics,
        times(4, (n) => ({ tone: tones[n], facts: facts[n] })),
      );
    const { summary } = await against(files([1, 1, 1, 1], [0, 1, 1, 1]), files([0, 1, 1, 1], [0, 0, 1, 1]));
    expect(listsOf(summary)).toEqual([
      ['facts: 1 item newly fails', ['q1']],
      ['facts: 2 items fail', ['q0']],
    ]);
    expect(summary.highlights.newly_failing.count).toBe(2);
  });

  test('a regression that crosses no threshold, the largest drop first', async () => {
    const files = (drop) =>
      suite(
        { tone: rated('tone', { threshold: '10%' }) },
        times(30, (n) => ({ tone: 1 - (n < 25 ? drop * (n + 10) : 0) })),
        {
          regression: { max_drop: '1%' },
        },
      );
    const { comment } = await against(files(0), files(0.01));
    expect(comment).toMatch(
      /<details open>\n.*tone: 25 items got worse[\s\S]*?q24.*tone scored 66\.0% \(was 100\.0%\)/,
    );
  });

  test('the floor of a metric that has no threshold: a class that collapsed', async () => {
    const rows = times(12, (n) => ({ expected: n < 9 ? 'billing' : 'fraud', output: n === 0 ? 'fraud' : 'billing' }));
    const metrics = { queue: { evaluator: 'Label', each: { by: 'expected', threshold: '50%' } } };
    expect(listsOf((await project(suite(metrics, rows)).run()).summary)).toEqual([
      ['queue: 3 items do not pass in the weak group "fraud"', ['q9', 'q10', 'q11']],
      ['4 items fail', ['q0']],
    ]);
  });

  test('must_pass, before the checks that lower the pass rate', async () => {
    const checks = [{ evaluator: 'Regex', evaluator_params: { pattern: 'no' } }];
    const { summary } = await project(
      suite({ tone: rated('tone') }, [
        { checks, tone: 1 },
        { checks, tone: 1, must_pass: true },
      ]),
    ).run();
    expect(listsOf(summary)).toEqual([
      ['1 item must pass, and does not', ['q1']],
      ['2 items count against the pass rate', ['q0']],
    ]);
  });

  test('a budget that a missing prediction breaks, before those that merely fail', async () => {
    const rows = [{ expected: 'no' }, { expected: 'yes', output: undefined, error: 'down' }, { expected: 'yes' }];
    const files = suite(
      { exact: { evaluator: 'ExactMatch', threshold: '10%' } },
      rows.map((row) => ({ ...row, cost_usd: 1 })),
      { budgets: { cost_usd: { mean: 2 } } },
    );
    expect(listsOf((await project(files).run()).summary)).toEqual([
      ['1 item has no prediction', ['q1']],
      ['1 item fails', ['q0']],
    ]);
  });

  test('an undecided rule, which are not said to fail', async () => {
    const { summary } = await project(
      suite({ exact: { evaluator: 'ExactMatch', threshold: '90%' } }, [{ expected: 'yes' }, {}]),
    ).run();
    expect(listsOf(summary)).toEqual([['exact: 1 item could not be scored', ['q1']]]);
  });
});

describe('an item in the comment', () => {
  const exact = { exact: { evaluator: 'ExactMatch', threshold: '100%' } };

  test('is shown by the repeat that changed, beside the same repeat of the baseline', async () => {
    const files = (...outputs) =>
      suite(
        { right: rated('right', { threshold: '100%' }) },
        outputs.map((output, at) => {
          return { id: 'q', input: 'question', repeat: at + 1, output, right: output === 'wrong' ? 0 : 1 };
        }),
      );
    const [before, broken] = [files('one', 'two', 'three'), files('ONE', 'wrong', 'THREE')];
    expect((await against(before, broken)).comment).toMatch(/_repeat 2_.*Before:\*\* `two`<br>\*\*Got:\*\* `wrong`/);
    expect((await against(broken, before)).comment).toMatch(/_repeat 2_.*Before:\*\* `wrong`<br>\*\*Got:\*\* `two`/);
  });

  test('keeps the part that differs, in the middle of a long output', async () => {
    const text = (days) => `${'Our terms apply. '.repeat(300)}You have ${days} days. ${'Thank you. '.repeat(300)}`;
    const files = (days) => suite(exact, [{ expected: text(30), output: text(days) }]);
    expect((await against(files(30), files(14))).comment).toMatch(/Before:.* have 30 days.*Got:.* have 14 days/);
  });

  test('shows the answer without its reasoning, and the calls that ToolCallMatch compares', async () => {
    const call = (id) => [{ name: 'refund', args: { order: id } }];
    const row = { expected_tools: call(1), tool_calls: call(2), output: '<think>Which order?</think>Done.' };
    const { stdout } = await project(suite({ calls: { evaluator: 'ToolCallMatch', threshold: '100%' } }, [row])).run();
    expect(stdout).toMatch(/Expected +refund\({"order": 1}\)\n +Calls +refund\({"order": 2}\)\n +Got +Done\.\n/);
  });
});

describe('latency and cost', () => {
  const files = (cost_usd, more = []) =>
    suite({ tone: rated('tone', { threshold: '50%' }) }, [{ tone: 1, cost_usd, wall_time_s: 2 }, ...more]);

  test('are compared with a stored report, over the items that both runs have', async () => {
    const { comment } = await against(files(0.001), files(0.02, [{ tone: 1, cost_usd: 9 }]));
    expect(comment).toContain('<b>Latency and cost: cost ×20</b>');
    expect(comment).toContain('| Latency | 2 s | 0% · from 2 s |');
  });

  test("are compared with the base's committed predictions", async () => {
    const here = project();
    here.commit(files(0.01));
    here.write(files(0.006));
    expect((await here.run(['--base', 'main'])).stdout).toContain('Latency and cost: cost −40%');
  });
});

test('no file holds a secret that is in a context, a call, the metadata or an old output', async () => {
  const secret = 'sk-live-0123456789"abcdef';
  const row = (output) => ({
    output: `<think>${secret}</think>${output} ${secret}`,
    context: [secret],
    expected_tools: [],
    tool_calls: [{ name: 'send', args: { key: secret } }],
    metadata: { topic: secret, [secret]: 1 },
  });
  const files = (output) =>
    suite({ calls: { evaluator: 'ToolCallMatch', threshold: '100%' } }, [row(output)], { aggregate_by: ['topic'] });
  const here = project();
  here.commit(files('old'));
  here.write(files('new'));
  await here.run(['--base', 'main'], { SHOP_API_KEY: secret });
  expect(here.read(`${OUT}/report.html`)).toContain('old ***');
  expect(readdirSync(here.path(OUT)).filter((name) => here.read(`${OUT}/${name}`).includes('0123456789'))).toEqual([]);
});
