import { isObject } from '../core/values.js';
import { type Outline, outlineAt } from '../files/outline.js';

const TEXT_KINDS = ['equals', 'contains', 'contains_any', 'not_contains', 'regex', 'not_regex', 'similar'];

function asTyped(value: unknown, outline: Outline): unknown {
  if (Array.isArray(value)) return value.map((entry, index) => asTyped(entry, outlineAt(outline, [index])));
  return typeof value === 'number' ? (outline.spelling ?? value) : value;
}

/** `contains: 19.90` looks for that text, and not for 19.9. Changes the checks in place. */
export function keepNumbersAsTyped(checks: unknown, outline: Outline): void {
  if (Array.isArray(checks)) {
    for (const [index, check] of checks.entries()) keepNumbersAsTyped(check, outlineAt(outline, [index]));
  } else if (isObject(checks)) {
    for (const kind of TEXT_KINDS) if (kind in checks) checks[kind] = asTyped(checks[kind], outlineAt(outline, [kind]));
  }
}
