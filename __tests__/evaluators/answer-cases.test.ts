import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { score } from './sample.js';

const lines = readFileSync(new URL('answers.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n');

test.each(lines.map((line) => JSON.parse(line)))(
  '$evaluator, $kind: $output against $expected',
  async ({ evaluator, params, output, expected, right }) => {
    expect(right ? [1] : [0, 'unusable', 'unscored']).toContain(await score(evaluator, output, expected, params));
  },
);
