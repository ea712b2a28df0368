import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fakeJudge } from '../support/fake-judge.js';
import { jsonl, project } from '../support/project.js';
import { quiz, quizItems, quizRunFile } from '../support/quiz.js';
import { PYTHON } from '../support/systems.js';

const BASE = ['--base', 'main'];
const runFile = (predict, more = {}) =>
  quizRunFile({ threshold: '10%' }, { predictions: undefined, predict, regression: {}, ...more });

describe('a prompt', () => {
  const predict = { prompt: 'prompt.md', provider: 'openai', model: 'large' };

  async function repository() {
    const model = await fakeJudge(({ prompt, body }) => {
      if (body.model === 'retired') return { status: 404, error: { code: 'model_not_found' } };
      const [, tone, n] = /(\w+): question (\d+)/.exec(prompt);
      return { text: tone === 'Sloppy' && n < 2 ? 'wrong' : `a${n}` };
    });
    const here = project();
    here.commit({ ...quiz({ count: 12 }), 'scoregate.yaml': runFile(predict), 'prompt.md': 'Careful: {{ input }}' });
    return { model, here, run: (args = []) => here.run([...BASE, ...args], model.env) };
  }

  test("that got worse is red with nothing stored, and the base's is run once", async () => {
    const { model, here, run } = await repository();
    here.write({ 'prompt.md': 'Sloppy: {{ input }}' });
    const { code, summary } = await run();
    expect([code, summary.reasons]).toEqual([
      1,
      [expect.stringMatching(/regressed from 100.0% to 83.3%.*retests confirm q0, q1/)],
    ]);
    expect([model.requests.length, summary.predictor_usage.calls]).toEqual([34, 34]);
    expect([(await run()).code, model.requests.length]).toEqual([1, 34]);
  });

  test('is retested without the judge of a metric that held', async () => {
    const { model, here, run } = await repository();
    const judge = await fakeJudge();
    const metrics = {
      correct: { evaluator: 'ExactMatch' },
      tone: { evaluator: 'inline', evaluator_params: { criteria: 'Polite.' } },
    };
    here.commit({
      'scoregate.yaml': runFile(predict, {
        evaluators: { main: { metrics } },
        judge: { provider: 'anthropic', model: 'j' },
      }),
    });
    here.write({ 'prompt.md': 'Sloppy: {{ input }}' });
    model.env.ANTHROPIC_BASE_URL = judge.url;
    expect([(await run()).code, judge.requests.length]).toEqual([1, 14]);
  });

  test('on another model needs no acceptance', async () => {
    const { here, run } = await repository();
    here.write({ 'scoregate.yaml': runFile({ ...predict, model: 'small' }) });
    const { code, summary } = await run();
    expect([code, summary.policy.changes, summary.comparison.metrics[0].paired_count]).toEqual([0, [], 12]);
  });

  test("in a new variant is compared with the base's own", async () => {
    const { here, run } = await repository();
    here.commit({ 'scoregate.yaml': runFile({ ...predict, variants: { a: {} } }) });
    here.write({ 'scoregate.yaml': runFile({ ...predict, variants: { a: {}, b: { model: 'small' } } }) });
    const { code, summary } = await run(['--key', 'b']);
    expect([code, summary.policy.changes, summary.comparison.metrics[0].paired_count]).toEqual([0, [], 12]);
  });

  test('of the base is the baseline of --predictions too', async () => {
    const { here, run } = await repository();
    here.write({ 'made.jsonl': jsonl(quizItems(12).map(({ id }) => ({ id, output: 'a0' }))) });
    const { code, summary } = await run(['--predictions', 'made.jsonl']);
    expect([code, summary.comparison.metrics[0].outcome]).toEqual([1, 'regressed']);
  });

  test("can leave a model that is gone, once a person accepts that the base's cannot run", async () => {
    const { model, here, run } = await repository();
    here.commit({ 'scoregate.yaml': runFile({ ...predict, model: 'retired' }) });
    here.write({ 'scoregate.yaml': runFile(predict) });
    const { code, summary } = await run();
    expect([code, summary.reasons]).toEqual([2, [expect.stringContaining('the base could not be run')]]);
    expect(summary.reasons[0]).not.toContain('run_base');
    expect(model.requests.filter(({ body }) => body.model === 'large')).toEqual([]);
    expect((await run(['--accept', summary.policy.digest])).code).toBe(0);
  });
});

describe('code', () => {
  const app = (wrong) => `import { writeFileSync } from 'node:fs';
    export default (input) => { writeFileSync('called', ''); const n = input.split(' ')[1]; return ${wrong} ? 'wrong' : 'a' + n; };`;

  function repository(predict) {
    const here = project();
    here.commit({
      ...quiz({ count: 12 }),
      'scoregate.yaml': runFile({ function: 'app.mjs', ...predict }),
      'app.mjs': app('false'),
    });
    here.write({ 'app.mjs': app('n === "3"') });
    return here;
  }

  test('with no baseline is not called', async () => {
    const here = repository({});
    const { code, summary } = await here.run(BASE);
    expect([code, summary.reasons]).toEqual([2, [expect.stringContaining('`predict.run_base`')]]);
    expect(existsSync(here.path('called'))).toBe(false);
  });

  test('of the base is run under run_base', async () => {
    const { code, summary } = await repository({ run_base: true }).run(BASE);
    expect([code, summary.highlights.newly_failing.shown]).toMatchObject([
      1,
      [{ item_id: 'q3', baseline_output: 'a3' }],
    ]);
  });

  test.each([{ function: 'entry.py:answer' }, { command: `${PYTHON} entry.py` }])(
    "of the base imports the base's Python package, though the working one is installed: %j",
    async (predict) => {
      const here = project();
      here.commit({
        ...quiz({ count: 12 }),
        'scoregate.yaml': runFile({ ...predict, run_base: true }),
        'entry.py': `import json, sys
from bot.rules import answer
assert sys.is_customized
if __name__ == "__main__":
    for line in sys.stdin: print(json.dumps({"output": answer(json.loads(line)["input"])}))`,
        'src/sitecustomize.py': 'import sys; sys.is_customized = True',
        'src/bot/__init__.py': '',
        'src/bot/rules.py': 'def answer(text): return "a" + text.split()[1]',
      });
      here.write({ 'src/bot/rules.py': 'def answer(text): return "a" + text.split()[1].replace("3", "x")' });
      const { code, summary } = await here.run(BASE, { PYTHONPATH: here.path('src') });
      expect([code, summary.reasons]).toEqual([1, [expect.stringContaining('retests confirm q3')]]);
    },
  );

  test('of the base that lacks its packages says how to install them', async () => {
    const here = repository({ run_base: true });
    here.commit({ 'app.mjs': `import 'uncommitted';\n${app('false')}` });
    expect((await here.run(BASE)).summary.reasons[0]).toMatch(/uncommitted.*make `run_base` a command/);
  });

  test("of the base is set up first, in the base's own folder", async () => {
    const here = repository({ run_base: `node -e "fs.appendFileSync('app.mjs', 'throw new Error(\\"set up\\")')"` });
    expect((await here.run(BASE)).summary.reasons[0]).toContain('set up');
    expect(here.read('app.mjs')).not.toContain('set up');
  });

  test('whose set-up fails says what it wrote', async () => {
    const here = repository({ run_base: `node -e "console.error('no such package'); process.exit(3)"` });
    expect((await here.run(BASE)).summary.reasons[0]).toMatch(/failed with exit code 3: no such package/);
  });
});

describe('twelve cases with checks', () => {
  async function after(app) {
    const items = quizItems(12).map(({ id, input, expected }) => ({
      id,
      input,
      checks: [{ evaluator: 'Contains', evaluator_params: { value: expected } }],
    }));
    const here = project({
      'scoregate.yaml': 'name: bot\nitems: items.jsonl\npredict: { function: app.mjs }\nregression: {}\n',
      'items.jsonl': jsonl(items),
      'app.mjs': `export default (input) => input.replace('question ', 'a');`,
    });
    await here.cli(['run', '--out', 'old']);
    here.write({
      'app.mjs': `import fs from 'node:fs';\nexport default (input) => input === 'question 7' && ${app} ? 'no idea' : input.replace('question ', 'a');`,
    });
    return { ...(await here.run(['--baseline', 'old'])), comment: here.read('.scoregate/out/report.md') };
  }

  test('are red for one that is always broken', async () => {
    const { code, summary, comment } = await after('true');
    expect([code, summary.reasons]).toEqual([1, [expect.stringContaining('retests confirm q7')]]);
    expect(comment).toContain('failed 6 of 6');
  });

  test('are green for one that is flaky, and say so first', async () => {
    const { code, summary, comment } = await after(`(fs.appendFileSync('tries', '.'), fs.statSync('tries').size < 3)`);
    expect([code, summary.scores[0].mean_score]).toEqual([0, expect.closeTo(1 + (4 * 11) / 12)]);
    expect(comment).toContain('flaky: passed on the third try');
    expect(comment.split('\n').slice(0, 4).join('\n')).toMatch(/got worse.*q7 to be flaky/);
  });
});
