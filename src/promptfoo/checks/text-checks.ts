import { validChecks } from '../../config/checks.js';
import { asStructure, asText, isObject, type JsonObject } from '../../core/values.js';
import { compilePattern } from '../../evaluators/text/pattern.js';
import { Unconvertible } from '../findings.js';
import { literal } from '../nunjucks.js';
import { succeeds } from '../succeeds.js';
import { functionCheck, nameOf, REASONING_TAG, transformsOf } from './code-checks.js';
import { type Conversion, fieldOption } from './conversion.js';
import { addCheckFunction } from './functions.js';
import type { TextAssertion } from './text-assertions.js';

function valueFor(row: TextAssertion, { assertion, value }: Conversion): unknown {
  const read = row.read(value);
  if (read !== undefined) return read;
  throw new Unconvertible(`the assertion ${assertion.type}`, 'its `value` is empty or of the wrong kind; correct it');
}

export function textExpression(row: TextAssertion, conversion: Conversion): string {
  const code = row.code(JSON.stringify(valueFor(row, conversion)));
  return conversion.assertion.isNegated ? `!(${code})` : code;
}

/** Whether a `js` check sees the text that the assertion is about. */
export const readsPlainText = ({ transforms, outputKind, value }: Conversion): boolean =>
  transforms.length === 0 && ['prose', 'text'].includes(outputKind) && !REASONING_TAG.test(asText(value));

/** Gives the evaluator that runs this code on the whole transformed output, as text. */
export function functionOnText(conversion: Conversion, code: string, name: string): string {
  const transforms = [...transformsOf(conversion), 'asText'];
  return addCheckFunction({ language: 'javascript', code, transforms, name }, conversion.generated);
}

/** A function that is shared by all the assertions of one type, which give it their value. */
export function sharedFunction(conversion: Conversion, code: string, value: unknown): JsonObject {
  const { type, isNegated } = conversion.assertion;
  const params = { value, negate: isNegated || undefined };
  return functionCheck(functionOnText(conversion, code, type), nameOf(conversion), params);
}

function shortCheck(row: TextAssertion, value: unknown, isNegated: boolean): JsonObject | undefined {
  const kind = row.short?.[Number(isNegated)];
  // JavaScript's patterns have more than ours, such as lookahead.
  if (kind === undefined || (kind.endsWith('regex') && !succeeds(() => compilePattern(String(value)))))
    return undefined;
  const check = { [kind]: Array.isArray(value) ? value.map(literal) : literal(String(value)), ...row.options };
  return validChecks([check]).length > 0 ? check : undefined;
}

export function textCheck(row: TextAssertion, conversion: Conversion): JsonObject {
  const { assertion, outputKind } = conversion;
  if (assertion.type === 'equals' && typeof conversion.value === 'object') {
    return sharedFunction(conversion, 'isDeepStrictEqual(parsedIfJson(output), context.value)', conversion.value);
  }
  const value = valueFor(row, conversion);
  if (!readsPlainText(conversion)) return sharedFunction(conversion, row.code('context.value'), value);
  const short = outputKind === 'prose' ? shortCheck(row, value, assertion.isNegated) : undefined;
  return short ?? { name: nameOf(conversion), js: textExpression(row, conversion) };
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
