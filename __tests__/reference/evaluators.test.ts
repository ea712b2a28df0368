import { expect, test } from 'vitest';
import { project } from '../support/project.js';
import { referenceJson, referencePath, referenceRows } from '../support/reference.js';

/** Scores a reference file as it is. Gives each metric's raw scores in row order, and its aggregate. */
async function scoreFile(file, fields, metrics) {
  const gated = Object.entries(metrics).map(([name, metric]) => [name, { ...metric, threshold: '1%' }]);
  const evaluators = { main: { metrics: Object.fromEntries(gated) } };
  const { code, summary, results } = await project({
    'scoregate.yaml': { name: 'reference', items: { path: referencePath(file), fields }, evaluators },
  }).run();
  expect({ code, reasons: summary.reasons }).toEqual({ code: 0, reasons: [] });
  const all = results();
  return {
    scores: (name) => all.filter(({ metric_name }) => metric_name === name).map(({ raw_score }) => raw_score),
    aggregate: (name) => summary.aggregate_results.find(({ metric_name }) => metric_name === name),
  };
}

const near = (figure) => expect.closeTo(figure, 8);

test.each([
  ['6b_finetuning', 286],
  ['6b_verification', 515],
  ['175b_finetuning', 458],
  ['175b_verification', 742],
])('GSM8K: %s has every published flag, %d correct', async (model, correct) => {
  const file = 'gsm8k/example_model_solutions.jsonl';
  const fields = { prediction: `${model}.solution` };
  const scores = (await scoreFile(file, fields, { correct: { evaluator: 'NumericMatch' } })).scores('correct');
  expect(scores).toEqual(referenceRows(file).map((row) => Number(row[model].is_correct)));
  expect([scores.filter(Boolean).length, scores.length]).toEqual([correct, 1319]);
});

test.each(['NQ_DPR', 'NQ_R2D2', 'NQ_EMDR2'])("NQ-open: %s has SQuAD's exact match and F1", async (system) => {
  const expected = referenceJson('nq-open/expected.json').files[system];
  const { scores } = await scoreFile(
    `nq-open/${system}.jsonl`,
    { expected_output: 'answer' },
    { em: { evaluator: 'ExactMatch', evaluator_params: { normalize: 'squad' } }, f1: { evaluator: 'TokenF1' } },
  );
  expect(scores('em')).toEqual(expected.per_item_em);
  expect(scores('f1')).toEqual(expected.per_item_f1.map(near));
});

test.each(['baseline', 'baseline2', 'prompt_nomarkdownmention'])(
  'RAG: %s has its ROUGE, BLEU, chrF and ratings',
  async (run) => {
    const expected = referenceJson('rag-runs/expected.json').runs[run];
    const ratings = ['gpt_groundedness', 'gpt_relevance'];
    const metrics = { bleu: { evaluator: 'Bleu' }, chrf: { evaluator: 'Chrf' } };
    const figures = { bleu: expected.sentence_bleu, chrf: expected.sentence_chrf };
    for (const stemming of ['stem', 'no_stem']) {
      for (const variant of ['rouge1', 'rouge2', 'rougeL', 'rougeLsum']) {
        const name = `${variant}_${stemming}`;
        metrics[name] = { evaluator: 'Rouge', evaluator_params: { variant, stem: stemming === 'stem' } };
        figures[name] = expected.rouge_truth_vs_answer[stemming][variant].per_item_prf.map(([, , f]) => f);
      }
    }
    for (const name of ratings) {
      metrics[name] = { evaluator: 'Precomputed', evaluator_params: { prediction_field: name, raw_scale: '1-5' } };
    }

    const { scores, aggregate } = await scoreFile(`rag-runs/${run}.jsonl`, { prediction: 'answer' }, metrics);
    for (const [name, perItem] of Object.entries(figures)) expect(scores(name), name).toEqual(perItem.map(near));
    for (const name of ratings) {
      const { scored, mean, min, max, median, p90, stdev } = expected[name];
      expect(aggregate(name)).toMatchObject({
        scored_count: scored,
        mean_score: near(mean),
        min_score: min,
        max_score: max,
        median_score: median,
        p90_score: near(p90),
        stdev_score: near(stdev),
      });
    }
  },
);

test("DeepEval's tool columns score through ToolCallMatch", async () => {
  const { scores } = await scoreFile(
    'team-formats/deepeval/goldens.csv',
    {},
    { tools: { evaluator: 'ToolCallMatch' } },
  );
  expect(scores('tools')).toEqual(Array(15).fill(1));
});
