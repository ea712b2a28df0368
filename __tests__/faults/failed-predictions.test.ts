import { describe, expect, test } from 'vitest';
import { jsonl, project } from '../support/project.js';
import { quiz, quizAnswers, quizItems } from '../support/quiz.js';
import { repository } from '../support/repository.js';
import { runAction, statusesOn } from '../support/runner.js';

const ITEMS = quizItems(20);
const QUOTES_THE_ERROR = expect.stringContaining('RateLimitError');

/** The first `count` rows carry an error beside an output that would pass. The first has a rarer error. */
const failing = (count) =>
  quizAnswers(ITEMS).map((row, n) => (n < count ? { ...row, error: n === 0 ? 'Timeout' : 'RateLimitError' } : row));

describe('a run in which every prediction failed is an error', () => {
  const referenceFree = {
    items: ITEMS.map(({ id, input }) => ({ id, input, context: 'Delivery takes 3 days.' })),
    answers: ITEMS.map(({ id }) => ({ id, output: 'Sorry', error: 'RateLimitError' })),
    metric: { evaluator: 'NoUnsupportedClaims' },
  };

  test('under a gate with no references', async () => {
    const { code, summary } = await project(quiz(referenceFree)).run();
    expect(code).toBe(2);
    expect(summary.reasons).toContainEqual(QUOTES_THE_ERROR);
  });

  test('from a predictor', async () => {
    const settings = { predictions: undefined, predict: { command: 'node app.mjs', concurrency: 1 } };
    const app = `import { createInterface } from 'node:readline';
      for await (const _ of createInterface(process.stdin)) console.log('{"output": "Sorry", "error": "RateLimitError"}');`;
    const { code, summary } = await project({ ...quiz({ ...referenceFree, settings }), 'app.mjs': app }).run();
    expect(code).toBe(2);
    expect(summary.reasons).toContainEqual(QUOTES_THE_ERROR);
  });

  test('and no regression, in the Action', async () => {
    const repo = await repository(quiz({ items: ITEMS, right: 20, settings: { regression: { max_drop: 0 } } }));
    const event = repo.pull({ 'predictions.jsonl': jsonl(failing(20).map(({ id, error }) => ({ id, error }))) });
    const { code, outputs } = await runAction(repo, event);
    expect({ code, ...outputs }).toMatchObject({ code: 2, verdict: 'error', reasons: QUOTES_THE_ERROR });
    expect(outputs.reasons).not.toContain('regressed');
    expect(statusesOn(repo.github, event.head).at(-1)).toBe('scoregate/quiz: error');
  });
});

describe('when some predictions failed, the commonest error is quoted', () => {
  test('in a reason, if they fail the gate', async () => {
    const { code, summary } = await project(quiz({ items: ITEMS, answers: failing(8) })).run();
    expect(code).toBe(1);
    expect(summary.reasons).toContainEqual(QUOTES_THE_ERROR);
  });

  test('in a notice, if the gate still passes', async () => {
    const { code, summary } = await project(quiz({ items: ITEMS, answers: failing(3) })).run();
    expect(code).toBe(0);
    expect(summary.notices).toContainEqual(QUOTES_THE_ERROR);
  });
});

test('an empty or null error is no failure', async () => {
  const answers = quizAnswers(ITEMS).map((row, n) => ({ ...row, error: n % 2 ? '' : null }));
  expect((await project(quiz({ items: ITEMS, answers, metric: { threshold: '100%' } })).run()).code).toBe(0);
});
