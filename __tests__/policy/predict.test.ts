import { expect, test } from 'vitest';
import { PredictSettings } from '../../src/config/predict.js';
import { predictFiles, resolvePredict } from '../../src/config/predict-files.js';
import { predictChanges } from '../../src/policy/predict.js';

const prompt = { prompt: 'a.md', provider: 'openai', model: 'big' };
const code = { function: 'app.py:answer' };
const http = { http: { url: 'http://app.test' } };

test.each([
  [prompt, { prompt: 'b.md', provider: 'anthropic', model: 'small', params: { seed: 1 }, concurrency: 2 }, []],
  [prompt, { ...prompt, variants: { small: { model: 'small' } } }, []],
  [{ ...prompt, variants: { small: { model: 'small' } } }, prompt, []],
  [code, { ...code, retries: 1, timeout_seconds: 5, run_base: false }, []],
  [code, { ...code, retries: 3, timeout_seconds: 121 }, ['predict.timeout_seconds', 'predict.retries']],
  [code, { function: 'app.py:other', variants: { a: {} } }, ['predict.function']],
  [
    code,
    { ...code, interpreter: 'x', cache: [], run_base: true },
    ['predict.interpreter', 'predict.cache', 'predict.run_base'],
  ],
  [http, { http: { url: 'http://other.test' } }, ['predict.http']],
  [code, prompt, ['predict.kind', 'predict.function']],
  [undefined, prompt, ['predict.kind']],
  [prompt, undefined, ['predict.kind']],
  [code, undefined, ['predict.function']],
  [code, { ...code, variants: { a: { function: 'gold.py:answer' } } }, ['predict.variants.a.function']],
  [{ ...code, variants: { a: { function: 'real.py:answer' } } }, code, ['predict.variants.a.function']],
])('from %j to %j needs acceptance of %j', (old, now, subjects) => {
  const [before, after] = [old, now].map((block) => block && PredictSettings.parse(block));
  expect(predictChanges(before, after).map(({ subject }) => subject)).toEqual(subjects);
});

test('lists the files of every variant, beside the run file', () => {
  const settings = PredictSettings.parse({ ...prompt, variants: { code: { ...code, cache: ['../src/**', '!x'] } } });
  expect(predictFiles(resolvePredict('evals/run.yaml', settings))).toEqual(['evals/a.md', 'evals/app.py', 'src/**']);
});
