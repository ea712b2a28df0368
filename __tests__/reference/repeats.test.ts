import { expect, it } from 'vitest';
import { jsonl, project } from '../support/project.js';
import { referenceJson, referencePath } from '../support/reference.js';

const idOf = ({ idx, response_source }) => `${idx}-${response_source}`;

it.each(['rating', 'metric:rating'])("finds the agreement of GPT-4's three ratings, on %s", async (field) => {
  const expected = referenceJson('judge-repeats/expected.json');
  const rows = referenceJson('judge-repeats/vicuna_eval.json');
  const rating = {
    evaluator: 'Precomputed',
    threshold: 4,
    evaluator_params: { prediction_field: 'rating', raw_scale: '1-5' },
  };
  const { summary } = await project({
    'items.jsonl': jsonl(rows.map((row) => ({ id: idOf(row), input: row.instruction, source: row.response_source }))),
    'ratings.jsonl': jsonl(
      rows.flatMap((row) =>
        row.gpt4_score.map((score, slot) => ({ id: idOf(row), repeat: slot + 1, prediction: { rating: score } })),
      ),
    ),
    'scoregate.yaml': {
      name: 'repeats',
      items: 'items.jsonl',
      predictions: 'ratings.jsonl',
      repeats: 3,
      evaluators: { default: { metrics: { rating } } },
      aggregate_by: ['source'],
      agreement: { field, per: 'source' },
    },
  }).run();

  const { items, summaries } = summary.agreement;
  expect(summaries[0]).toMatchObject({
    group_by: null,
    item_count: 320,
    unanimous_count: 199,
    mean_modal_share: expect.closeTo(0.871875, 12),
  });
  expect(items.filter((item) => item.modal_value === null)).toHaveLength(2);
  expect(items).toMatchObject(
    expected.items.map(({ values, modal_value, modal_share, unanimous, ...row }) => ({
      item_id: idOf(row),
      values,
      modal_value,
      modal_share: expect.closeTo(modal_share, 6),
      unanimous,
    })),
  );
  for (const [source, mean] of Object.entries(expected.mean_by_source)) {
    expect(summary.aggregate_results.find((group) => group.group_value === source).mean_score).toBeCloseTo(mean, 12);
  }
});

it.each(['baseline', 'baseline2', 'prompt_nomarkdownmention'])(
  'gives the latency statistics of the RAG run %s',
  async (run) => {
    const { latency } = referenceJson('rag-runs/expected.json').runs[run];
    const { summary } = await project({
      'scoregate.yaml': {
        name: 'latency',
        items: { path: referencePath(`rag-runs/${run}.jsonl`), fields: { wall_time_s: 'latency' } },
        evaluators: { default: { metrics: { overlap: { evaluator: 'TokenF1' } } } },
        budgets: { wall_time_s: { p90: 3.3 } },
      },
    }).run();

    const aggregate = summary.aggregate_results.find(({ metric_name }) => metric_name === 'wall_time_s');
    expect(aggregate).toMatchObject({ raw_scale: 'seconds', scored_count: 200, passed: true });
    for (const statistic of ['mean', 'min', 'max', 'median', 'p90', 'stdev']) {
      expect(aggregate[`${statistic}_score`]).toBeCloseTo(latency[statistic], 10);
    }
    expect(summary.verdict).toBe(latency.p90 <= 3.3 ? 'passed' : 'failed');
  },
);
