import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clip } from '../../src/core/values.js';
import { masker } from '../../src/report/masking.js';
import { findSecrets } from '../../src/report/secrets.js';
import { project } from '../support/project.js';
import { quiz, quizItems } from '../support/quiz.js';

const SECRET = 'sk-Zq81_hT"x|0vLm39PaQw77rT';

test('key-like variables are secrets, and those that only speak of one are not', () => {
  const secret = {
    OPENAI_API_KEY: 'value-1',
    'INPUT_GITHUB-TOKEN': 'value-2',
    DB_PASSWORD: 'value-3',
    DATABASE_URL: 'pg://me:value-4@host/db',
  };
  const plain = {
    INPUT_KEY: 'model-a',
    PWD: '/home/me/work',
    SSH_AUTH_SOCK: '/tmp/agent.1',
    SSH_KEY_PATH: '/keys/one',
    TOKENIZERS_PARALLELISM: 'enabled',
    MONKEY: 'banana',
  };
  expect(findSecrets({ ...secret, ...plain })).toEqual(['value-1', 'value-2', 'value-3', 'value-4']);
});

test('a secret is masked wherever it stands and wherever it is cut', () => {
  const mask = masker([SECRET]);
  fc.assert(
    fc.property(fc.string(), fc.string(), fc.integer({ min: 1, max: 60 }), (before, after, length) => {
      expect(mask(before + after)).toBe(before + after);
      expect(mask(clip(`${before}sk-Z${SECRET}${SECRET}${after}`, length))).not.toContain(SECRET.slice(0, 6));
    }),
    { seed: 2 },
  );
});

test('no output holds a secret that a model repeated', async () => {
  const answers = quizItems(10).map(({ id }, n) => ({ id, output: `${'x'.repeat(n * 66)} ${SECRET}` }));
  const here = project(quiz({ answers }));
  const { stdout, stderr, summary } = await here.run([], { SOME_API_KEY: SECRET });
  expect(summary.highlights.failing.shown[0].output).toBe(' ***');
  const files = readdirSync(here.path('.scoregate/out')).map((name) => here.read(`.scoregate/out/${name}`));
  for (const text of [stdout, stderr, ...files]) expect(text).not.toContain('Zq81');
});

test('a key-like variable that holds a word of the report changes no verdict', async () => {
  const { code, summary } = await project(quiz({ right: 0 })).run([], { LAST_AUTH: 'failed' });
  expect([code, summary.verdict]).toEqual([1, 'failed']);
});
