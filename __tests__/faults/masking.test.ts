import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { jsonl, project } from '../support/project.js';
import { quiz, quizAnswers, quizItems, quizRunFile } from '../support/quiz.js';
import { repository } from '../support/repository.js';
import { runAction } from '../support/runner.js';

const SECRET = 'sk-Zq81xT4vb9LmP0c7';
const PLAIN_VALUES = { DB_PASSWORD: 'password', SORT_KEY: 'accuracy', PGPASSWORD: 'postgres', TOKEN_BUDGET: '100000' };

const app = (body) => `import { createInterface } from 'node:readline';
for await (const line of createInterface(process.stdin)) { const { input } = JSON.parse(line); ${body} }`;
const PREDICT = { predictions: undefined, predict: { command: 'node app.mjs', concurrency: 1 } };

/** An application that repeats its input, which is also what each item expects. `saved.yaml` scores it again. */
const echo = (texts) =>
  project({
    'scoregate.yaml': quizRunFile({ threshold: '100%' }, PREDICT),
    'saved.yaml': quizRunFile({ threshold: '100%' }, { predictions: 'live/predictions.jsonl' }),
    'items.jsonl': jsonl(texts.map((text, id) => ({ id, input: text, expected: text }))),
    'app.mjs': app('console.log(JSON.stringify({ output: input }));'),
  });

const filesIn = (here, folder) => readdirSync(here.path(folder)).map((name) => [name, here.read(`${folder}/${name}`)]);

/** Scores 40 right answers, and then 25 against them, which only the regression rule can fail. */
async function fallAgainstBaseline({ scope = 'main', metric = 'correct', id = 'q' }, env) {
  const items = quizItems(40).map((item, n) => ({ ...item, id: `${id}-${n}` }));
  const evaluators = { [scope]: { metrics: { [metric]: { evaluator: 'ExactMatch', threshold: '50%' } } } };
  const here = project(quiz({ items, right: 40, settings: { evaluators, regression: { max_drop: '2%' } } }));
  expect((await here.cli(['run', '--out', 'before'], env)).code).toBe(0);
  here.write({ 'predictions.jsonl': jsonl(quizAnswers(items, 25)) });
  const run = await here.run(['--baseline', 'before'], env);
  expect(run.code, run.stdout).toBe(1);
  expect(run.summary.comparison.metrics).toMatchObject([{ outcome: 'regressed', mean_difference: -1.5 }]);
  expect(run.summary.highlights.newly_failing.count).toBe(15);
  return { here, ...run };
}

describe('a plain word or number in a key-like variable', () => {
  test('stays in saved predictions, which score the same again', async () => {
    const texts = Object.values(PLAIN_VALUES).map((value) => `Ask about ${value} today`);
    const here = echo(texts);
    expect((await here.cli(['run', '--out', 'live'], PLAIN_VALUES)).code).toBe(0);
    for (const text of texts) expect(here.read('live/predictions.jsonl')).toContain(text);
    expect((await here.run(['saved.yaml'], PLAIN_VALUES)).code).toBe(0);
  });

  test('stays in names, which pair with the baseline', async () => {
    const names = { scope: 'password_reset', metric: 'accuracy', id: 'postgres-100000' };
    const { results } = await fallAgainstBaseline(names, PLAIN_VALUES);
    expect(results()[0]).toMatchObject({ scope: names.scope, metric_name: names.metric, item_id: `${names.id}-0` });
  });
});

describe('a real secret', () => {
  test.each(['scope', 'metric', 'id'])('in the name of the %s is masked, and the baseline pairs', async (part) => {
    const { here } = await fallAgainstBaseline({ [part]: `for-${SECRET}` }, { VENDOR_API_KEY: SECRET });
    for (const [name, text] of filesIn(here, '.scoregate/out')) expect(text.includes(SECRET), name).toBe(false);
  });

  test('changes no score, and the prediction that it was masked in is not scored again', async () => {
    const env = { VENDOR_API_KEY: SECRET };
    const here = echo(['Good morning', `The key is ${SECRET}`]);
    expect((await here.cli(['run', '--out', 'live'], env)).code).toBe(0);
    expect(here.read('live/predictions.jsonl')).not.toContain(SECRET);
    for (const later of [env, {}]) {
      const { code, summary } = await here.run(['saved.yaml'], later);
      expect(code).toBe(2);
      expect(summary.reasons).toContainEqual(expect.stringMatching(/mask/i));
    }
  });

  test('is not suspected in a prediction that has asterisks of its own', async () => {
    const here = echo(['This is ***important***', '***']);
    await here.cli(['run', '--out', 'live'], { VENDOR_API_KEY: SECRET });
    expect((await here.run(['saved.yaml'], { VENDOR_API_KEY: SECRET })).code).toBe(0);
  });
});

describe('no secret of a predictor that prints its settings', () => {
  const env = {
    OPENAI_API_KEY: 'FAKE01k7Qw2m',
    API_TOKENS: 'FAKE02k7Qw2m',
    OPENAI_KEY_2: 'FAKE03k7Qw2m',
    MYSQL_PWD: 'FAKE04k7Qw2m',
    PGPASSWORD: 'FAKE05zzzz',
    SECRET_WEBHOOK_URL: 'https://hooks.example/FAKE06k7Qw2m',
    SLACK_WEBHOOK_URL: 'https://hooks.example/services/FAKE07k7Qw2m',
    AZURE_STORAGE_CONNECTION_STRING: 'AccountName=shop;AccountKey=FAKE08k7Qw2m',
    DATABASE_URL: 'postgres://shop:FAKE09%40k7@db.example/shop',
    JDBC_URL: 'jdbc:postgresql://shop:FAKE10k7Qw2m@db.example/shop',
    REPORTS_JDBC_URL: 'jdbc:postgresql://db.example/shop?user=shop&password=FAKE11k7Qw2m',
    PIP_EXTRA_INDEX_URL: 'https://one.example/simple https://shop:FAKE12k7Qw2m@two.example/simple',
    OPENAI_CUSTOM_HEADERS: 'X-Team: search\nHelicone-Auth: Bearer FAKE13k7Qw2m',
  };
  /** Each item gives one variable as its output, in a log line and as a key. The last item crashes with them all. */
  const files = {
    ...quiz({
      items: [...Object.keys(env), 'crash'].map((id) => ({ id, input: id, expected: 'a' })),
      settings: PREDICT,
    }),
    'app.mjs': app(`
      if (input === 'crash') throw new Error(${JSON.stringify(Object.keys(env))}.map((name) => process.env[name]).join(' '));
      const value = process.env[input];
      console.error('using', value);
      console.log(JSON.stringify({ output: 'Set to ' + value, calls_by_key: { [value]: 1 } }));`),
  };
  const leaksIn = (texts) =>
    texts.flatMap(([place, text]) => [...new Set(text.match(/FAKE\d\d/g))].map((mark) => `${mark} in ${place}`));

  test('reaches a report file or the terminal', async () => {
    const here = project(files);
    const { code, stdout, stderr } = await here.run([], env);
    expect(code).toBe(1);
    expect(here.read('.scoregate/out/predictions.jsonl')).toContain('Set to ');
    expect(leaksIn([['the terminal', stdout + stderr], ...filesIn(here, '.scoregate/out')])).toEqual([]);
  });

  test("reaches the Action's comment, summary, outputs or log", async () => {
    const repo = await repository(files);
    const { code, log, summary, outputs } = await runAction(repo, repo.pull({ 'notes.txt': '' }), { env });
    expect(code).toBe(1);
    const shown = {
      comment: repo.github.comments[0].body,
      summary,
      outputs: JSON.stringify([outputs, repo.github.statuses]),
      log: log.replaceAll(/^::add-mask::.*/gm, ''),
    };
    expect(leaksIn(Object.entries(shown))).toEqual([]);
  });
});
