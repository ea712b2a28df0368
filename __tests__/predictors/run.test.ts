import { describe, expect, it, vi } from 'vitest';
import { jsonl, project } from '../support/project.js';
import { testWith } from '../support/systems.js';
import { isRunning, nodeApp, notedPids } from './app.js';

const ITEMS = ['a', 'b', 'c', 'd'].map((input) => ({ id: input, input, expected: input, topic: 'letters' }));

const application = (body, settings = {}, items = ITEMS) =>
  project({
    'app.mjs': nodeApp(body),
    'items.jsonl': jsonl(items),
    'scoregate.yaml': {
      name: 'app',
      items: 'items.jsonl',
      predict: { command: `"${process.execPath}" app.mjs`, concurrency: 1 },
      evaluators: { default: { metrics: { correct: { evaluator: 'ExactMatch', threshold: '100%' } } } },
      ...settings,
    },
  });

it('sends the predictor no expected output, metadata, action input or token', async () => {
  const item = { id: 7, input: 'a', expected: 'hidden-1', note: 'hidden-2', expected_status: 'hidden-3' };
  const app = application(
    `appendFileSync('seen.json', JSON.stringify({ request, env: process.env, args: process.argv })); answer();`,
    {},
    [item],
  );
  const withheld = [
    'INPUT_API-KEY',
    'INPUT_KEY',
    'input_lower',
    'ACTIONS_RUNTIME_TOKEN',
    'SCOREGATE_API_KEY',
    'GITHUB_TOKEN',
  ];
  await app.run([], {
    ...Object.fromEntries(withheld.map((name) => [name, `hidden-${name}`])),
    OPENAI_API_KEY: 'its-own-key',
  });
  const { request, env } = JSON.parse(app.read('seen.json'));
  expect(request).toEqual({ item_id: '7', scope: 'default', repeat: 1, input: 'a' });
  expect(env.OPENAI_API_KEY).toBe('its-own-key');
  expect(app.read('seen.json')).not.toContain('hidden');
});

it("fails on a crash, and shows the end of that prediction's stderr in the report", async () => {
  const app = application(`if (input === 'b') { console.error('KeyError: tariff'); process.exit(1); } answer();`);
  const { code, summary } = await app.run();
  expect(code).toBe(1);
  expect(summary.scores).toMatchObject([{ scored_count: 3, missing_count: 1 }]);
  expect(app.read('.scoregate/out/report.md')).toContain('KeyError: tariff');
});

it('saves predictions that score the same again', async () => {
  const body = `input === 'b' && request.repeat === 2 ? print({ error: 'busy' }) : answer({ cost_usd: 0.5 });`;
  const app = application(body, { repeats: 2 });
  const first = await app.run();
  const results = first.results();
  const { predict: _, ...settings } = JSON.parse(app.read('scoregate.yaml'));
  app.write({
    'saved.jsonl': app.read('.scoregate/out/predictions.jsonl'),
    'scoregate.yaml': { ...settings, predictions: 'saved.jsonl' },
  });
  const second = await app.run();
  expect([first.code, second.code]).toEqual([1, 1]);
  expect(second.results()).toEqual(results);
});

it.each([
  ['passed', { cost_usd: { max: 0.5 }, wall_time_s: { mean: 70 } }],
  ['failed', { wall_time_s: { mean: 69 } }],
  ['error', { input_tokens: { mean: 100 } }],
])('has the verdict %s under the budgets %j', async (verdict, budgets) => {
  const app = application('answer({ wall_time_s: 70, trace: { cost_usd: 0.5 } });', { budgets });
  expect((await app.run()).summary.verdict).toBe(verdict);
});

it("keeps the predictor's keys and workflow commands out of the log and the reports", async () => {
  const body = String.raw`console.error('x\r::error::forged ' + process.env.MODEL_API_KEY); input === 'a' ? process.exit(1) : answer();`;
  const app = application(body);
  const { stdout, stderr } = await app.run([], { MODEL_API_KEY: 'sk-0123456789abcdef' });
  const files = ['summary.json', 'report.md', 'results.jsonl', 'predictions.jsonl'].map((name) =>
    app.read(`.scoregate/out/${name}`),
  );
  expect(stderr).toContain('forged');
  expect(stdout + stderr).not.toMatch(/^::/m);
  expect([stdout, stderr, ...files].join()).not.toContain('0123456789abcdef');
});

describe('no process outlives Scoregate', () => {
  testWith.signals.each(['SIGINT', 'SIGTERM', 'SIGKILL'])('after %s', async (signal) => {
    const app = application(`
      process.on('SIGTERM', () => {}).on('SIGINT', () => {});
      note(spawn(process.execPath, ['-e', 'setTimeout(() => {}, 100_000)'], { env: {} }).pid);
      await hang();`);
    const { child, done } = app.start(['run']);
    await vi.waitFor(() => expect(notedPids(app)).toHaveLength(2), 20_000);
    child.kill(signal);
    expect((await done).code).not.toBe(0);
    await vi.waitFor(() => expect(notedPids(app).filter(isRunning)).toEqual([]), 20_000);
  });
});
