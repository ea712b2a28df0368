import { describe, expect, test } from 'vitest';
import { jsonl, project } from '../support/project.js';
import { quiz, quizAnswers, quizItems } from '../support/quiz.js';
import { repository } from '../support/repository.js';
import { runAction } from '../support/runner.js';

const contains = (value) => ({ evaluator: 'Contains', evaluator_params: { value } });
const named = (rows, name) => rows.find(({ metric_name }) => metric_name === name);

describe('the pass rate counts only cases that something could fail', () => {
  test('so nine cases with no check do not hide the one check, which fails', async () => {
    const items = quizItems(10).map((item, n) => (n === 0 ? { ...item, checks: [contains('a0')] } : item));
    const { code, summary } = await project(quiz({ items, right: 0, metric: { threshold: undefined } })).run();
    expect({ code, passRate: summary.metrics.passRate }).toEqual({ code: 1, passRate: 0 });
    expect(summary.reasons).toEqual([expect.stringContaining('quality_gate.min_pass_rate')]);
  });

  const eightOfTenAndOneChecked = (settings) => {
    const [plain, checked] = [quizItems(10), [{ ...quizItems(1, 10)[0], checks: [contains('a10')] }]];
    const answers = [...quizAnswers(plain, 8), ...quizAnswers(checked)];
    return project(quiz({ items: [...plain, ...checked], answers, metric: { threshold: '70%' }, settings }));
  };

  test('so one passing item with a check does not turn a passing suite red', async () => {
    const { code, summary } = await eightOfTenAndOneChecked().run();
    expect({ code, reasons: summary.reasons }).toEqual({ code: 0, reasons: [] });
    expect(summary.metrics.passRate).toBe(1);
  });

  test('and every case where quality_gate is written', async () => {
    const { code, summary } = await eightOfTenAndOneChecked({ quality_gate: { min_pass_rate: 0.9 } }).run();
    expect(code).toBe(1);
    expect(summary.metrics.passRate).toBeCloseTo(9 / 11, 3);
  });
});

describe('checks that break are a regression', () => {
  const items = quizItems(100).map((item) => ({ ...item, checks: [contains(item.expected)] }));
  const settings = { evaluators: undefined, quality_gate: { min_pass_rate: 0.5 }, regression: { max_drop: 0 } };
  const tenBroken = { 'predictions.jsonl': jsonl(quizAnswers(items, 90)) };

  test('in the CLI', async () => {
    const here = project(quiz({ items, right: 100, settings }));
    expect((await here.cli(['run', '--out', 'before'])).code).toBe(0);
    expect((await here.run(['--baseline', 'before'])).code).toBe(0);

    here.write(tenBroken);
    const { code, summary } = await here.run(['--baseline', 'before']);
    expect({ code, newlyFailing: summary.highlights.newly_failing.count }).toEqual({ code: 1, newlyFailing: 10 });
    expect(named(summary.comparison.metrics, 'checks')).toMatchObject({ outcome: 'regressed' });
    expect(named(summary.scores, 'checks').mean_score).toBeCloseTo(4.6);
  });

  test("in the Action's comment", async () => {
    const repo = await repository(quiz({ items, right: 100, settings }));
    const { code } = await runAction(repo, repo.pull(tenBroken));
    expect(repo.github.comments).toMatchObject([{ body: expect.stringContaining('gate failed') }]);
    expect(code).toBe(1);
  });
});

describe("the user's names stay apart from the checks", () => {
  test('a metric named output_contract does not regress on identical data', async () => {
    const settings = {
      evaluators: { main: { metrics: { output_contract: { evaluator: 'ExactMatch', threshold: '50%' } } } },
      output_contract: { schema: { type: 'string' } },
      quality_gate: { min_pass_rate: 0.5 },
      regression: { max_drop: 0 },
    };
    const here = project(quiz({ count: 40, right: 20, settings }));
    expect((await here.cli(['run', '--out', 'before'])).code).toBe(0);
    const { code, summary } = await here.run(['--baseline', 'before']);
    expect({ code, reasons: summary.reasons }).toEqual({ code: 0, reasons: [] });
    expect(named(summary.comparison.metrics, 'output_contract').mean_difference).toBe(0);
    expect(named(summary.scores, 'output_contract').mean_score).toBe(3);
  });

  test('an expected object may have a key named checks', async () => {
    const expected = { car: 'van', checks: ['tyres', 'brakes'] };
    const items = ['right', 'wrong'].map((id) => ({ id, input: id, expected }));
    const answers = [
      { id: 'right', output: expected },
      { id: 'wrong', output: { ...expected, checks: ['tyres'] } },
    ];
    const { code, summary, results } = await project(quiz({ items, answers, metric: { threshold: '50%' } })).run();
    expect({ code, reasons: summary.reasons }).toEqual({ code: 0, reasons: [] });
    expect(results().map(({ item_id, passed }) => [item_id, passed])).toEqual([
      ['right', true],
      ['wrong', false],
    ]);
  });
});
