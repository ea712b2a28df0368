import { asStructure, isObject, valueAt } from '../../core/values.js';
import { ScoregateError } from '../../errors.js';
import { describeValue } from '../wording.js';
import type { Shape } from './json.js';

/** Gives a function that is null for a value that fits, and otherwise says in words what does not. */
export async function compileSchema(schema: unknown): Promise<(value: unknown) => string | null> {
  const definition = asStructure(schema);
  if (!isObject(definition)) {
    throw new ScoregateError(`a schema must be an object such as { type: object }, not ${describeValue(schema)}`);
  }
  const { createValidator } = await import('./validator.js');
  return createValidator(definition);
}

/** What a schema says of its value's outermost level. */
export function shapeOfSchema(schema: unknown): Shape {
  const definition = asStructure(schema);
  if (!isObject(definition)) return [];
  const { type, properties, required, allOf, anyOf, oneOf, $ref } = definition;
  if (type === 'array') return 'list';
  const target = typeof $ref === 'string' ? valueAt(definition, $ref.slice(2).replaceAll('/', '.')) : undefined;
  const shapes = [allOf, anyOf, oneOf, target].flat().map(shapeOfSchema);
  if (shapes.includes('list')) return 'list';
  return [...Object.keys(properties ?? {}), ...(Array.isArray(required) ? required : []), ...shapes.flat()];
}
