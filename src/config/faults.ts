import type * as z from 'zod';
import { suggestName } from '../core/names.js';

/** Something wrong at one place in a value. The message names the place too. */
export interface Fault {
  path: PropertyKey[];
  message: string;
}

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map of keys to values',
  record: 'a map of keys to values',
};

const kindOf = (expected: string): string => KINDS[expected] ?? expected;

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'unrecognized_keys': {
      const known = Object.keys((issue.inst as z.ZodObject).shape);
      // One line a key, for `faultsOf` to split again: an issue has room for a single message.
      return issue.keys
        .map((key) => `has the unknown key ${JSON.stringify(key)}; ${suggestName(key, known)}`)
        .join('\n');
    }
    case 'invalid_type':
      if (issue.input === undefined) return 'is missing';
      return `${issue.input === null ? 'is empty, but ' : ''}must be ${kindOf(issue.expected)}`;
    case 'invalid_value':
      return `must be ${issue.values.length > 1 ? 'one of ' : ''}${issue.values.join(', ')}`;
    case 'too_small':
      if (issue.origin === 'string' || issue.origin === 'array') {
        return issue.minimum === 1 ? 'must not be empty' : `must have a length of at least ${issue.minimum}`;
      }
      return `must be ${issue.inclusive ? 'at least' : 'above'} ${issue.minimum}`;
    case 'too_big':
      if (issue.origin === 'string' || issue.origin === 'array')
        return `must have a length of at most ${issue.maximum}`;
      return `must be ${issue.inclusive ? 'at most' : 'below'} ${issue.maximum}`;
    case 'invalid_key':
      return 'is not a name that can be used';
    default:
      return undefined;
  }
}

function faultsOf(issue: z.core.$ZodIssue, parent: PropertyKey[], subject: string): Fault[] {
  const path = [...parent, ...issue.path];
  const fault = (message: string, at = path): Fault => ({
    path: at,
    message: `${path.length > 0 ? `\`${path.join('.')}\`` : subject} ${message}`,
  });
  if (issue.code === 'unrecognized_keys') {
    return issue.message.split('\n').map((message, index) => fault(message, [...path, issue.keys[index] ?? '']));
  }
  if (issue.code !== 'invalid_union' || issue.errors.length === 0) return [fault(issue.message)];

  // Of several allowed forms, the one of the value's own type is the one that the user meant.
  const misfits = issue.errors.map(([first]) => (first?.code === 'invalid_type' && !first.path.length ? first : null));
  const meant = issue.errors[misfits.indexOf(null)];
  if (meant) return meant.flatMap((inner) => faultsOf(inner, path, subject));
  if (misfits[0]?.message === 'is missing') return [fault('is missing')];
  return [fault(`must be ${[...new Set(misfits.map((misfit) => kindOf(misfit?.expected ?? '')))].join(', or ')}`)];
}

/** Parses what a user wrote, and words its faults for them. `subject` names the value as a whole. */
export function parseWritten<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  subject: string,
): { data: z.output<Schema>; faults?: undefined } | { faults: Fault[] } {
  // Compiling a schema pays only over many values.
  const result = schema.safeParse(value, { error: wording, jitless: true });
  if (result.success) return { data: result.data };
  return { faults: result.error.issues.flatMap((issue) => faultsOf(issue, [], subject)) };
}
