import { describe, expect, it } from 'vitest';
import { project } from '../support/project.js';
import { referenceJson, referencePath } from '../support/reference.js';

/** Runs the first source, then the second with the first's report as its baseline. */
async function compare(before, after, metrics) {
  const runFile = (items) => ({ name: 'paired', items, evaluators: { default: { metrics } } });
  const folder = project({ 'before.yaml': runFile(before), 'scoregate.yaml': { ...runFile(after), regression: {} } });
  expect((await folder.cli(['run', 'before.yaml', '--out', 'before'])).code).toBe(0);
  const { summary } = await folder.run(['--baseline', 'before']);
  return { verdict: summary.verdict, metrics: summary.comparison.metrics };
}

describe('GSM8K', () => {
  const model = (name) => ({
    path: referencePath('gsm8k/example_model_solutions.jsonl'),
    fields: { prediction: `${name}.solution` },
  });
  const correct = { evaluator: 'NumericMatch', threshold: '10%' };

  it('regresses from 6b_verification to 175b_finetuning', async () => {
    const published = referenceJson('gsm8k/expected.json').paired['6b_verification -> 175b_finetuning'];
    expect(await compare(model('6b_verification'), model('175b_finetuning'), { correct })).toMatchObject({
      verdict: 'failed',
      metrics: [
        {
          paired_count: 1319,
          worsened_count: 209,
          improved_count: 152,
          p_value: expect.closeTo(published.mcnemar_exact_p / 2, 12),
          outcome: 'regressed',
        },
      ],
    });
  });

  it('sets the four models side by side', async () => {
    const { models, paired } = referenceJson('gsm8k/expected.json');
    const [names, folder] = [Object.keys(models), project()];
    for (const name of names) {
      folder.write({
        'scoregate.yaml': { name: 'gsm8k', items: model(name), evaluators: { default: { metrics: { correct } } } },
      });
      await folder.cli(['run', '--out', name]);
    }
    for (let first = 0; first < names.length - 1; first++) {
      const { variants } = JSON.parse((await folder.cli(['compare', ...names.slice(first), '--json'])).stdout);
      for (const { name, scores } of variants.slice(1)) {
        const { improved, regressed } = paired[`${names[first]} -> ${name}`];
        expect(scores[0].comparison).toMatchObject({ improved_count: improved, worsened_count: regressed });
      }
    }
    const { stdout } = await folder.cli(['compare', ...names]);
    expect(stdout.match(/\d+(?=\/1,319)/g)).toEqual(['286', '515', '458', '742']);
  });

  it('improves the other way', async () => {
    expect(await compare(model('175b_finetuning'), model('6b_verification'), { correct })).toMatchObject({
      verdict: 'passed',
      metrics: [{ worsened_count: 152, improved_count: 209, outcome: 'improved' }],
    });
  });
});

it('finds no regression on Natural Questions from R2D2 to EMDR2', async () => {
  const published = referenceJson('nq-open/expected.json').paired_em['NQ_EMDR2 -> NQ_R2D2'];
  const exact = { evaluator: 'ExactMatch', threshold: '10%', evaluator_params: { normalize: 'squad' } };
  const [before, after] = ['R2D2', 'EMDR2'].map((system) => referencePath(`nq-open/NQ_${system}.jsonl`));
  expect(await compare(before, after, { exact })).toMatchObject({
    verdict: 'passed',
    metrics: [
      {
        worsened_count: 404,
        improved_count: 372,
        p_value: expect.closeTo(published.mcnemar_exact_p / 2, 12),
        outcome: 'inconclusive',
      },
    ],
  });
});

it.each([
  ['baseline', 'baseline2', 1],
  ['baseline2', 'baseline', -1],
])('finds no regression between two runs of one RAG application, from %s to %s', async (before, after, sign) => {
  const { paired } = referenceJson('rag-runs/expected.json');
  const names = ['gpt_groundedness', 'gpt_relevance'];
  const rating = (prediction_field) => ({
    evaluator: 'Precomputed',
    threshold: 4,
    evaluator_params: { prediction_field, raw_scale: '1-5' },
  });
  const [from, to] = [before, after].map((run) => referencePath(`rag-runs/${run}.jsonl`));
  expect(await compare(from, to, Object.fromEntries(names.map((name) => [name, rating(name)])))).toMatchObject({
    verdict: 'passed',
    metrics: names.map((name) => ({
      paired_count: 200,
      mean_difference: expect.closeTo(sign * paired[`baseline -> baseline2 ${name}`].mean_diff, 12),
      outcome: 'inconclusive',
    })),
  });
});
