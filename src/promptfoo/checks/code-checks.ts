import { posix } from 'node:path';
import { asText, clip, isEmpty, type JsonObject } from '../../core/values.js';
import { Unconvertible } from '../findings.js';
import { type Conversion, fieldOption, type OutputKind } from './conversion.js';
import { addCheckFunction, javascriptFunction } from './functions.js';
import { functionBody, givesVerdict, type Language, withoutContext, withoutEnd } from './inline-code.js';

/** Our own checks read an output without its reasoning, so they would never find these. */
export const REASONING_TAG = /<\\?\/?(think|thinking|thoughts?|reasoning|reflection|scratch_?pad)\b/i;

const reads = (code: string, keys: string): string | undefined =>
  new RegExp(
    `\\bcontext(?:\\??\\.|\\[["']|\\.get\\(["'])(${keys})\\b|\\{[^{}]*\\b(${keys})\\b[^{}]*\\}\\s*=\\s*context\\b(?![.?])`,
  )
    .exec(code)
    ?.slice(1)
    .join('');

/** The shim's function that makes each kind of output, where we hold it in another form. */
const READERS: Partial<Record<OutputKind, string>> = { json: 'parsedIfJson', 'tool-calls': 'toolCallsOrText' };

/** The functions that give a generated check the output as promptfoo would. */
export function transformsOf({ transforms, outputKind }: Conversion): string[] {
  const first = READERS[outputKind] ?? [];
  return [first, transforms.map((code) => javascriptFunction(code, 'output, context'))].flat();
}

/** What the reports call a check that would else be known only by its function. */
export function nameOf({ assertion: { type, isNegated }, value = '' }: Conversion): string {
  return clip(`${isNegated ? 'not-' : ''}${type} ${asText(value)}`.replace(/\s+/g, ' ').trim(), 70);
}

export function functionCheck(evaluator: string, name: string, params: JsonObject): JsonObject {
  const given = Object.entries(params).filter(([, value]) => value !== undefined);
  return { name, evaluator, evaluator_params: given.length > 0 ? Object.fromEntries(given) : undefined };
}

/** Code that means the same as a short check stays in the items. */
function shortCheck(code: string, language: Language, conversion: Conversion): JsonObject | undefined {
  const { assertion, transforms, outputKind, input } = conversion;
  const isPlain =
    transforms.length === 0 && !READERS[outputKind] && assertion.threshold === undefined && !assertion.isNegated;
  const body = functionBody(code, language);
  if (!isPlain || !givesVerdict(body) || REASONING_TAG.test(code)) return undefined;
  const isOneExpression = withoutEnd(body) === `return ${withoutEnd(code)}`;
  const rewritten = withoutContext(isOneExpression ? withoutEnd(code) : body, (name) => Object.hasOwn(input, name));
  return rewritten === undefined ? undefined : { [language === 'python' ? 'python' : 'js']: rewritten };
}

/** A `javascript` or `python` assertion. */
export function codeCheck(conversion: Conversion): JsonObject {
  const { assertion, value, transforms, outputKind, generated, findings } = conversion;
  const { type, script, threshold, config, isNegated, metric, place } = assertion;
  if (!script && (typeof value === 'object' || isEmpty(value))) {
    throw new Unconvertible(`a ${type} assertion`, 'its `value` must be code');
  }
  const language = script?.language ?? (type === 'python' ? 'python' : 'javascript');
  const code = script?.source ?? String(value);
  const lacking = reads(code, 'trace|logProbs|provider');
  if (lacking) {
    throw new Unconvertible(`context.${lacking}`, 'a check is not given it; return what it needs from the application');
  }
  const short = script ? undefined : shortCheck(code, language, conversion);
  if (short) return short;

  const prompt = reads(code, 'prompt') && conversion.prompt();
  const field = language === 'python' ? fieldOption(transforms) : {};
  if (!field) {
    findings.todos.add(
      place,
      'a transform before Python',
      'the check reads the whole output; move the transform into its code',
    );
  }
  const name = script ? (script.name ?? posix.parse(script.file).name) : (metric ?? `${type} line${place.line ?? ''}`);
  const steps = language === 'python' ? [] : transformsOf(conversion);
  const evaluator = addCheckFunction({ language, code: script ?? code, transforms: steps, name }, generated);
  const kind = transforms.some((step) => /\bJSON\.parse\b/.test(String(step))) ? 'json' : outputKind;
  const output_kind = language === 'python' && READERS[kind] ? kind : undefined;
  const params = { config, threshold, negate: isNegated || undefined, prompt, output_kind, ...field };
  return functionCheck(evaluator, script ? name : nameOf(conversion), params);
}
