import { existsSync, truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compileTemplate } from '../../src/templates/compile.js';
import { endpoint, itemsFor, suite } from '../predictors/suite.js';

test('a package past its limit is refused before the application starts', async () => {
  const files = { 'app.cjs': "require('fs').writeFileSync('started', '')", 'large.bin': '' };
  const app = suite({ command: 'node app.cjs' }, { files, package: { include: ['large.bin', 'made-later'] } });
  truncateSync(app.path('large.bin'), 257 * 2 ** 20);
  const { code, summary } = await app.run();
  expect([code, summary.reasons]).toEqual([2, [expect.stringContaining('more than 256 MiB')]]);
  expect(existsSync(app.path('started'))).toBe(false);
});

test('a template that took too many steps is not tried on further items', async () => {
  const render = await compileTemplate('{% for a in range(n) %}{% for b in range(n) %}{% endfor %}{% endfor %}');
  expect(render({ n: 1 })).toEqual([]);
  for (const n of [9999, 1]) expect(() => render({ n })).toThrow('too many steps');
});

test("a model's reply past its limit is no outage, and is not paid for again", async () => {
  const { url, requests } = await endpoint(() => ({ body: 'a'.repeat(65 * 2 ** 20) }));
  const predict = { prompt: 'prompt.md', provider: 'openai', model: 'any', retries: 0 };
  const app = suite(predict, { files: { 'prompt.md': '{{ input }}' }, items: itemsFor(['a']) });
  const { summary } = await app.run([], { OPENAI_BASE_URL: `${url}/v1` });
  expect([requests.length, summary.reasons[0]]).toEqual([1, expect.stringContaining('larger than 64 MiB')]);
});
