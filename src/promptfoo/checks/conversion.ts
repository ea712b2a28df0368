import type { JsonObject } from '../../core/values.js';
import type { Findings } from '../findings.js';
import type { GeneratedCode } from '../output/generated-code.js';
import type { Assertion, Transform } from '../suite/assertions.js';

/**
 * What promptfoo gives an assertion as `output`. Our short checks take the answer out of JSON, so they stand for an
 * assertion only on `prose`. `text` may be JSON as text, and `any` may also be an object.
 */
export type OutputKind = 'prose' | 'text' | 'any' | 'json' | 'tool-calls';

/** One assertion of one test, with all that its conversion needs. */
export interface Conversion {
  assertion: Assertion;
  /** With its templates filled. */
  value: unknown;
  vars: JsonObject;
  /** The variables that reach the application. The others are the item's metadata. */
  input: JsonObject;
  /** The provider's, the test's and the assertion's own, in the order in which they apply. */
  transforms: Transform[];
  outputKind: OutputKind;
  /** The test's prompt as text. Throws unless the suite has only one. */
  prompt(): string;
  generated: GeneratedCode;
  findings: Findings;
}

const FIELD =
  /^(?:return\s+)?(?:JSON\.parse\(output\)|output|json)((?:\??\.(?!length\b)\w+|(?:\?\.)?\[(?:\d+|"[\w -]+"|'[\w -]+')\])*)[\s;]*$/;

/** The dotted path that code such as `JSON.parse(output).items[0]` reads, or undefined if it does more. */
export function fieldPath(code: Transform): string | undefined {
  const steps = typeof code === 'string' ? FIELD.exec(code.trim())?.[1] : undefined;
  return steps === undefined ? undefined : (steps.match(/[\w -]+/g) ?? []).join('.');
}

/** What a check needs in order to read the transformed output. Undefined where only code can get at that. */
export function fieldOption(transforms: readonly Transform[]): { prediction_field?: string } | undefined {
  const paths = transforms.map((code) =>
    typeof code === 'string' && /^output\.trim\(\)[\s;]*$/.test(code) ? '' : fieldPath(code),
  );
  if (paths.includes(undefined)) return undefined;
  const path = paths.filter(Boolean).join('.');
  return path ? { prediction_field: path } : {};
}

export interface Converted {
  check: JsonObject;
  assertion: Assertion;
  needs?: 'judge' | 'embeddings' | 'expected' | undefined;
  /** The text that the check takes from the item's expected output. */
  expected?: unknown;
}
