import { asStructure, isObject } from '../../core/values.js';
import { ScoregateError } from '../../errors.js';
import { describeValue } from '../wording.js';

/** Gives a function that is null for a value that fits, and otherwise says in words what does not. */
export async function compileSchema(schema: unknown): Promise<(value: unknown) => string | null> {
  const definition = asStructure(schema);
  if (!isObject(definition)) {
    throw new ScoregateError(`a schema must be an object such as { type: object }, not ${describeValue(schema)}`);
  }
  const { createValidator } = await import('./validator.js');
  return createValidator(definition);
}
