import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { EVALUATORS } from '../../src/evaluators/catalogue.js';
import { FIELD_PARAMS } from '../../src/evaluators/fields.js';
import { describeParams, describeScale } from '../../src/evaluators/listing.js';
import { runFileSchema } from '../../src/evaluators/run-file-schema.js';
import { root } from '../support/project.js';

function catalogueTable() {
  const rows = EVALUATORS.map((evaluator) => {
    const params = describeParams(evaluator)
      .filter(({ name }) => !(name in FIELD_PARAMS))
      .map(({ name, form, description }) => `\`${name}\`${form && ` (${form})`}: ${description}`);
    return [`\`${evaluator.name}\``, describeScale(evaluator), evaluator.description, params.join('<br>')];
  });
  const head = ['Evaluator', 'Scale', 'Measures', 'Params'];
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

test('the table of evaluators is current (npm run generate)', async () => {
  const path = join(root, 'docs/evaluators.md');
  const [before, , after] = readFileSync(path, 'utf8').split(/<!-- \/?catalogue -->/);
  await expect(`${before}<!-- catalogue -->\n${catalogueTable()}\n<!-- /catalogue -->${after}`).toMatchFileSnapshot(
    path,
  );
});

test("the run file's schema is current (npm run generate)", async () => {
  await expect(`${JSON.stringify(runFileSchema(), null, 2)}\n`).toMatchFileSnapshot(
    join(root, 'scoregate.schema.json'),
  );
});

test.each([
  [{ evaluator: 'Rouge', threshold: '90%', evaluator_params: { variant: 'rouge1' } }, true],
  [{ evaluator: 'ExactMatch', threshold: 4.5 }, true],
  [{ evaluator: 'evals/mine.mjs', evaluator_params: { any: 1 } }, true],
  [{ framework: 'theirs', evaluator: 'Rouge', evaluator_params: { any: 1 } }, true],
  [{ evaluator: 'Rouge', evaluator_params: { varient: 'rouge1' } }, false],
  [{ evaluator: 'Rouge', treshold: 4 }, false],
  [{ evaluator: 'Regex' }, false],
])('by that schema, the metric %j is valid: %s', (metric, valid) => {
  const runFile = { name: 'a', items: 'a.jsonl', evaluators: { main: { metrics: { metric } } } };
  expect(new Ajv({ strict: false }).validate(runFileSchema(), runFile)).toBe(valid);
});
