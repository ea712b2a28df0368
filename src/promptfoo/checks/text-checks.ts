import { validChecks } from '../../config/checks.js';
import { asStructure, asText, isObject, type JsonObject } from '../../core/values.js';
import { ScoregateError } from '../../errors.js';
import { compilePattern } from '../../evaluators/text/pattern.js';
import { Unconvertible } from '../findings.js';
import { literal } from '../nunjucks.js';
import { functionCheck, nameOf, REASONING_TAG, transformsOf } from './code-checks.js';
import { type Conversion, fieldOption } from './conversion.js';
import { addCheckFunction } from './functions.js';
import type { TextAssertion } from './text-assertions.js';

/** JavaScript has more, such as lookahead. */
function isOurPattern(source: string): boolean {
  try {
    compilePattern(source);
    return true;
  } catch (error) {
    if (error instanceof ScoregateError) return false;
    throw error;
  }
}

function valueFor(row: TextAssertion, { assertion, value }: Conversion): unknown {
  const read = row.read(value);
  if (read !== undefined) return read;
  throw new Unconvertible(`the assertion ${assertion.type}`, 'its `value` is empty or of the wrong kind; correct it');
}

const negatedIf = (isNegated: boolean, code: string): string => (isNegated ? `!(${code})` : code);

export const textExpression = (row: TextAssertion, conversion: Conversion): string =>
  negatedIf(conversion.assertion.isNegated, row.code(JSON.stringify(valueFor(row, conversion))));

/** Whether our checks see the text that the assertion is about. */
export const readsPlainText = ({ transforms, outputKind, wrapsAnswer, value }: Conversion): boolean =>
  transforms.length === 0 && !wrapsAnswer && outputKind !== 'tool-calls' && !REASONING_TAG.test(asText(value));

/** A function that is shared by all the assertions of one type, which give it their value. */
export function sharedFunction(conversion: Conversion, code: string, value: unknown): JsonObject {
  const { assertion, generated } = conversion;
  const transforms = [...transformsOf(conversion), 'asText'];
  const evaluator = addCheckFunction({ language: 'javascript', code, transforms, name: assertion.type }, generated);
  return functionCheck(evaluator, nameOf(conversion), { value, negate: assertion.isNegated || undefined });
}

function shortCheck(row: TextAssertion, value: unknown, isNegated: boolean): JsonObject | undefined {
  const kind = row.short?.[Number(isNegated)];
  if (kind === undefined || (kind.endsWith('regex') && !isOurPattern(String(value)))) return undefined;
  const check = { [kind]: Array.isArray(value) ? value.map(literal) : literal(String(value)), ...row.options };
  return validChecks([check]).length > 0 ? check : undefined;
}

export function textCheck(row: TextAssertion, conversion: Conversion): JsonObject {
  const { assertion, transforms } = conversion;
  if (assertion.type === 'equals' && typeof conversion.value === 'object') {
    return sharedFunction(conversion, 'isDeepStrictEqual(parsedIfJson(output), context.value)', conversion.value);
  }
  const value = valueFor(row, conversion);
  const field = readsPlainText({ ...conversion, transforms: [] }) ? fieldOption(transforms) : undefined;
  const short = field && shortCheck(row, value, assertion.isNegated);
  if (short) return { ...short, ...field };
  if (readsPlainText(conversion)) return { js: textExpression(row, conversion) };
  return sharedFunction(conversion, row.code('context.value'), value);
}

/** `is-json` and `contains-json`. */
export function jsonCheck(conversion: Conversion): JsonObject {
  const { assertion, value, transforms, outputKind } = conversion;
  const schema = asStructure(value) || undefined;
  const isWhole = assertion.type === 'is-json';
  const subject = `the assertion ${assertion.type}`;
  if (schema !== undefined && !isObject(schema)) throw new Unconvertible(subject, 'its `value` must be a JSON Schema');
  const field = outputKind === 'tool-calls' ? undefined : fieldOption(transforms);
  if (field && !assertion.isNegated && (isWhole || schema)) {
    return { json: schema ?? true, extract: isWhole ? undefined : 'anywhere', ...field };
  }
  if (schema === undefined) return sharedFunction(conversion, `${isWhole ? 'isJson' : 'holdsJson'}(output)`, undefined);
  const isUnfenced = transforms.some((code) => typeof code === 'string' && /```|`\{3\}/.test(code));
  if (isUnfenced && !assertion.isNegated) return { json: schema, extract: 'anywhere' };
  throw new Unconvertible(subject, 'a schema cannot be negated or follow this transform; write a `json` check');
}
