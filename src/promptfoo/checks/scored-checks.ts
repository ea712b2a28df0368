import { isObject } from '../../core/values.js';
import type { Transform } from '../suite/assertions.js';
import { type Conversion, type Converted, fieldOption } from './conversion.js';
import type { ScoredAssertion } from './scored-assertions.js';

const TIDYING = /^(return\s+)?(String\(output\)|output)\s*(\.(trim|replace|replaceAll|toLowerCase)\(.*\))+[\s;]*$/s;
const SUBJECT = 'a transform before a graded check';

/** A transform that only cleans the text up, which a judge does not need. */
const onlyTidies = (code: Transform): boolean => typeof code === 'string' && TIDYING.test(code.trim());

export function scoredCheck(
  row: ScoredAssertion,
  { assertion, value, vars, transforms, outputKind, findings }: Conversion,
): Converted {
  const { type, place, threshold, isNegated } = assertion;
  const field = fieldOption(transforms.filter((code) => !onlyTidies(code)));
  if (!field) findings.todos.add(place, SUBJECT, 'it reads the whole output; move the transform into the application');
  else if (transforms.some(onlyTidies)) findings.notes.add(place, SUBJECT, 'it reads the output without this clean-up');
  if (row.isNear) findings.notes.add(place, type, 'it is measured in another way here, so check its results once');

  const hasTools = outputKind === 'tool-calls' && field?.prediction_field === undefined;
  const check = row.check({ value, threshold, vars, isNegated, hasTools });
  const params = isObject(check.evaluator_params) ? check.evaluator_params : {};
  const isLongForm = 'evaluator' in check && field?.prediction_field !== undefined;
  return {
    check: { ...check, ...(isLongForm ? { evaluator_params: { ...params, ...field } } : field) },
    assertion,
    needs: row.needs,
    expected: row.needs === 'expected' ? value : undefined,
  };
}
