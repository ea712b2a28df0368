import { expect, test } from 'vitest';
import { catalogueEntries, EVALUATORS, findEvaluator } from '../../src/evaluators/catalogue.js';
import { describeParams } from '../../src/evaluators/listing.js';
import { project } from '../support/project.js';

test('names match ignoring case and underscores, within their framework', () => {
  expect(findEvaluator(null, 'exact_match').name).toBe('ExactMatch');
  expect(findEvaluator('builtin_deterministic', 'TOKENF1').name).toBe('TokenF1');
  expect(findEvaluator('llm_judge', 'ExactMatch')).toBeUndefined();
  expect(findEvaluator(null, 'constructor')).toBeUndefined();
  expect(findEvaluator(null, 'evals/a.mjs')).toMatchObject({ framework: 'module', name: 'evals/a.mjs' });
});

test.each(EVALUATORS)('$name has a name of its own, and strict, described params', (evaluator) => {
  expect(findEvaluator(null, evaluator.name)).toBe(evaluator);
  const { error } = evaluator.params.safeParse({ misspelt: 1 });
  expect(error.issues.map(({ code }) => code)).toContain('unrecognized_keys');
  expect(describeParams(evaluator).filter(({ description }) => description === '')).toEqual([]);
});

test('`scoregate evaluators` lists the catalogue', async () => {
  const { cli } = project();
  const [text, json] = await Promise.all([cli(['evaluators']), cli(['evaluators', '--json'])]);
  expect([text.code, json.code]).toEqual([0, 0]);
  for (const { name } of EVALUATORS) expect(text.stdout).toContain(`  ${name} [`);
  expect(text.stdout).toContain('normalize (trim, none, case, squad; default trim)');
  expect(JSON.parse(json.stdout)).toEqual({ entries: catalogueEntries() });
});
