import { describe, expect, test } from 'vitest';
import { fakeJudge } from '../support/fake-judge.js';
import { jsonl, project } from '../support/project.js';
import { referenceJson, referenceRows } from '../support/reference.js';

const runFile = (provider, threshold, more) => ({
  name: 'replay',
  items: 'items.jsonl',
  evaluators: {
    main: { metrics: { quality: { evaluator: 'inline', threshold, evaluator_params: { criteria: 'Helpful.' } } } },
  },
  judge: { provider, model: 'replay' },
  ...more,
});

const caseIn = (prompt) => Number(/case #(\d+)/.exec(prompt)[1]);

describe.each(['openai', 'anthropic'])('replayed through the wire format of %s', (provider) => {
  test('free-text judgments give no score, and do not spoil the next run', async () => {
    const rows = referenceRows('judge-unparsable/gpt-4_single.jsonl');
    const judge = await fakeJudge(({ prompt }) => ({ text: rows[caseIn(prompt)].judgment }));
    const app = project({
      'scoregate.yaml': runFile(provider, 4),
      'items.jsonl': jsonl(rows.map((row, index) => ({ input: `case #${index}`, output: row.user_prompt }))),
    });

    const { code, summary, results } = await app.run([], judge.env);
    expect([code, summary.verdict]).toEqual([2, 'error']);
    expect(results().map((result) => result.normalized_score)).toEqual(Array(160).fill(null));

    judge.reply = () => {};
    expect((await app.run([], judge.env)).summary).toMatchObject({ verdict: 'passed', judge_usage: { calls: 160 } });
  });

  test("three ratings of each answer give the published means, and keep GPT-4's feedback", async () => {
    const rows = referenceJson('judge-repeats/vicuna_eval.json');
    const given = rows.map(() => 0);
    const { env } = await fakeJudge(({ prompt }) => {
      const index = caseIn(prompt);
      const turn = given[index]++;
      return { score: rows[index].gpt4_score[turn], justification: rows[index].gpt4_feedback[turn] };
    });
    const app = project({
      'scoregate.yaml': runFile(provider, 4, {
        predictions: 'predictions.jsonl',
        repeats: 3,
        aggregate_by: ['source'],
      }),
      'items.jsonl': jsonl(rows.map((row, id) => ({ id, input: `case #${id}`, source: row.response_source }))),
      'predictions.jsonl': jsonl(
        rows.flatMap((row, id) => [1, 2, 3].map((repeat) => ({ id, repeat, output: row.instruction }))),
      ),
    });

    const { summary, results } = await app.run([], env);
    const groups = summary.aggregate_results.filter(({ group_by }) => group_by === 'source');
    const published = Object.entries(referenceJson('judge-repeats/expected.json').mean_by_source);
    expect(Object.fromEntries(groups.map((group) => [group.group_value, group.mean_score]))).toEqual(
      Object.fromEntries(published.map(([source, mean]) => [source, expect.closeTo(mean, 9)])),
    );
    const feedback = rows.flatMap((row) => row.gpt4_feedback);
    expect(
      results()
        .map((result) => result.justification)
        .sort(),
    ).toEqual(feedback.sort());
  });
});
