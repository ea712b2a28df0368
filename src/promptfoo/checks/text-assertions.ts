import { asText, isObject, type JsonObject } from '../../core/values.js';

export interface TextAssertion {
  /** Its value in the form that the rest of the row takes. Undefined for one that is of no use. */
  read(value: unknown): unknown;
  /** The same test in JavaScript, for where no short check says it. `value` is code. */
  code(value: string): string;
  /** The key of the short check, and that of its negation. */
  short?: [string, string?];
  options?: JsonObject;
}

const text = (value: unknown) =>
  value === undefined || value === null || value === '' || typeof value === 'object' ? undefined : String(value);

/** As text, a list has commas between its values, and quotes around one that holds a comma. */
function list(value: unknown): string[] | undefined {
  const split = (all: string) =>
    all.match(/\s*"(?:[^"]|"")*"\s*|[^,]+/g)?.map((one) => one.trim().replace(/^"(.*)"$/s, '$1'));
  const texts = (Array.isArray(value) ? value.map(asText) : split(text(value) ?? '')) ?? [];
  return texts.length > 0 && !texts.includes('') ? texts : undefined;
}

function wordRange(value: unknown): number[] | undefined {
  const { min = 0, max = Number.MAX_SAFE_INTEGER } = isObject(value) ? value : { min: value, max: value };
  const range = [Number(min), Number(max)];
  return value === undefined || range.some(Number.isNaN) ? undefined : range;
}

const has = (value: string) => `output.includes(${value})`;
const hasInAnyCase = (value: string) => `output.toLowerCase().includes(${value}.toLowerCase())`;
const ANY_CASE = { ignore_case: true };

function containsFamily(prefix: string, test: (value: string) => string, options?: JsonObject) {
  const ofList = (method: string) => (values: string) => `${values}.${method}((text) => ${test('text')})`;
  return {
    [`${prefix}contains`]: { read: text, code: test, short: ['contains', 'not_contains'], options },
    [`${prefix}contains-any`]: { read: list, code: ofList('some'), short: ['contains_any', 'not_contains'], options },
    [`${prefix}contains-all`]: { read: list, code: ofList('every'), short: ['contains'], options },
  } satisfies Record<string, TextAssertion>;
}

const ROWS: Record<string, TextAssertion> = {
  ...containsFamily('', has),
  ...containsFamily('i', hasInAnyCase, ANY_CASE),
  equals: {
    read: (value) => (value === undefined ? undefined : asText(value)),
    code: (value) => `output === ${value}`,
    short: ['equals'],
  },
  regex: { read: text, code: (value) => `new RegExp(${value}).test(output)`, short: ['regex', 'not_regex'] },
  'starts-with': { read: text, code: (value) => `output.startsWith(${value})` },
  'word-count': {
    read: wordRange,
    code: (range) =>
      `(([min, max], words) => words >= min && words <= max)(${range}, output.match(/\\S+/g)?.length ?? 0)`,
  },
};

/** The assertions that read only the output's text. */
export const TEXT_ASSERTIONS = new Map(Object.entries(ROWS));
