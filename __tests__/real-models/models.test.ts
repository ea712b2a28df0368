import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { RUBRICS } from '../../src/evaluators/judged/rubrics.js';
import { jsonl, project } from '../support/project.js';
import { KEY, startLiteLlm } from './litellm.js';
import { CHAT, CONTEXT_LENGTH, download, EMBEDDING, startOllama } from './ollama.js';

// A small model grades poorly, so these tests ask for a valid grade and never for a right one.

const urls = {};
const ROUTES = ['Ollama', 'LiteLLM'];
const model = { provider: 'openai', model: CHAT.name, params: { temperature: 0, max_tokens: 300 } };
const item = {
  id: 'peru',
  input: 'What is the capital of Peru?',
  context: ['Lima is the capital of Peru.'],
  expected: 'Lima',
  output: 'The capital is Lima.',
};

const started = [];
beforeAll(async () => {
  for (const [route, start] of [
    ['Ollama', startOllama],
    ['LiteLLM', () => startLiteLlm(urls.Ollama)],
  ]) {
    const server = await start();
    started.push(server);
    urls[route] = server.url;
  }
});
afterAll(() => {
  for (const { stop } of started) stop();
});

/** Gives a function that runs these rows under one metric, through a route. */
function runner(route, rows, metric, settings = {}, files = {}) {
  const app = project({
    'items.jsonl': jsonl(rows),
    'scoregate.yaml': {
      ...{ name: 'real', items: 'items.jsonl', judge: model, ...settings },
      evaluators: { default: { metrics: { metric: { threshold: 2, ...metric } } } },
    },
    ...files,
  });
  const env = {
    OPENAI_BASE_URL: `${urls[route]}/v1`,
    ANTHROPIC_BASE_URL: urls[route],
    OPENAI_API_KEY: KEY,
    ANTHROPIC_API_KEY: KEY,
    SCOREGATE_JUDGE_TIMEOUT_SECONDS: '600',
  };
  return async () => {
    const { summary, results } = await app.run([], env);
    expect(summary.scores, summary.reasons.join('\n')).not.toEqual([]);
    return { summary, results: results() };
  };
}

const inline = { criteria: 'The output names a city.' };

// Each rubric goes both ways in turn, while the server still holds its tokens.
test.each([
  ...RUBRICS.flatMap(({ name }) => ROUTES.map((route) => [name, route, 'openai', {}])),
  ...ROUTES.map((route) => ['inline', route, 'openai', inline]),
  ['inline', 'LiteLLM', 'anthropic', inline],
])('%s grades through %s as %s, and is then cached', async (evaluator, route, provider, evaluator_params) => {
  const run = runner(route, [item], { evaluator, evaluator_params }, { judge: { ...model, provider } });
  const first = await run();
  const [{ normalized_score: score, justification }] = first.results;
  expect([1, 2, 3, 4, 5], justification).toContain(score);
  expect(first.summary.judge_usage.input_tokens).toBeGreaterThan(200);

  const second = await run();
  expect(second.results).toEqual(first.results);
  expect(second.summary.judge_usage).toMatchObject({ calls: 0, cache_hits: 1 });
});

describe.each(ROUTES)('through %s', (route) => {
  test('a prompt is answered, and then cached', async () => {
    const { output: _, ...question } = item;
    const files = { 'prompt.md': '{{ context | join }}\n\nAnswer in one sentence. {{ input }}' };
    const run = runner(
      route,
      [question],
      { evaluator: 'Contains' },
      { predict: { prompt: 'prompt.md', ...model } },
      files,
    );
    const { summary } = await run();
    expect(summary).toMatchObject({ verdict: 'passed', predictor_usage: { calls: 1 } });
    expect(summary.predictor_usage.output_tokens).toBeGreaterThan(0);
    expect((await run()).summary.predictor_usage).toMatchObject({ calls: 0, cache_hits: 1 });
  });

  const similarity = { evaluator: 'SemanticSimilarity', evaluator_params: { model: EMBEDDING.name } };

  test('similarities are those of sentence-transformers', async () => {
    const pairs = [
      ['The cat sleeps on the sofa.', 'A kitten is napping on the couch.'],
      ['Refunds take 3 to 5 working days.', 'You get your money back within a week.'],
      ['Turn left at the bridge.', 'Quarterly revenue rose by 12%.'],
      ['Lima', 'Lima'],
      ['First line.\nSECOND line, "quoted".', 'first line, second line'],
      // Ollama's tokenizer keeps the accents that this model's own removes, so none is written here.
      ['The cafe in Sao Paulo is closed.', 'That coffee shop in Brazil has shut.'],
    ];
    const script = fileURLToPath(new URL('./similarities.py', import.meta.url));
    const cosines = JSON.parse(
      execFileSync('python3', [script, download(EMBEDDING)], { input: JSON.stringify(pairs) }),
    );
    const rows = pairs.map(([output, expected], id) => ({ id, output, expected }));
    const { results } = await runner(route, rows, similarity)();
    const gaps = results.map(({ raw_score }, index) => Math.abs(raw_score - Math.max(0, cosines[index])));
    console.info(`the largest gap through ${route} is ${Math.max(...gaps)}`);
    expect(gaps).toHaveLength(pairs.length);
    expect(Math.max(...gaps), JSON.stringify([gaps, results[0].justification])).toBeLessThan(0.01);
  });

  const long = { ...item, id: 'long', output: 'Lima lies on the coast. '.repeat(CONTEXT_LENGTH / 4) };

  test.each([
    ['graded', { evaluator: 'Coherence' }, [long], { judge: { ...model, params: { temperature: 0, max_tokens: 60 } } }],
    ['embedded', similarity, [long, item], {}],
  ])('a text longer than the context is never %s, or cached', async (_, metric, rows, settings) => {
    const run = runner(route, rows, metric, settings);
    for (const { summary, results } of [await run(), await run()]) {
      expect(results[0]).toMatchObject({ normalized_score: null, justification: expect.stringMatching(/context/) });
      expect(results.slice(1).map(({ normalized_score }) => normalized_score)).not.toContain(null);
      expect(summary.judge_usage.calls).toBeGreaterThan(0);
    }
  });
});
