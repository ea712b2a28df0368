import type { Target } from '../config/target.js';
import type { Sample } from '../core/metric.js';
import { withoutReasoning } from '../core/reasoning.js';
import { isOnScale, type RawScale } from '../core/scale.js';
import { clip, isObject, type JsonObject } from '../core/values.js';
import type { Outcome } from './evaluator.js';
import { type FieldParams, predictionOf } from './fields.js';
import { describeValue } from './wording.js';

const MAX_JUSTIFICATION_LENGTH = 10_000;

/** The user's code knows its own structures, so only reasoning is taken out. Undefined where that leaves nothing. */
export function outputForCode(sample: Sample, params: FieldParams): unknown {
  const whole = predictionOf(sample, params);
  const output = typeof whole === 'string' ? withoutReasoning(whole) : whole;
  return output === '' && whole !== '' ? undefined : output;
}

/** JSON drops what is undefined, and Python would then miss an argument. */
export function valuesFor(language: Target['language'], values: JsonObject): JsonObject {
  if (language === 'python') for (const key in values) values[key] ??= null;
  return values;
}

/** Reads a boolean, a number, or an object with `score` or `pass`. `subject` names the code. */
export function readResult(result: unknown, rawScale: RawScale, subject: string): Outcome {
  const parts: JsonObject = isObject(result) ? result : { score: result };
  const { pass = parts.pass_ ?? parts.passed, justification: reason = parts.reason } = parts;
  const given = pass === false ? pass : (parts.score ?? pass);
  const justification =
    typeof reason === 'string' && reason ? clip(reason, MAX_JUSTIFICATION_LENGTH) : `${subject} gave ${given}`;
  if (pass === false) return { unusable: justification };
  if (pass !== undefined && pass !== true) {
    return { unscored: `${subject} gave ${describeValue(pass)} as \`pass\`, not true or false` };
  }
  const score = typeof given === 'boolean' && rawScale !== '1-5' ? Number(given) : given;
  if (typeof score === 'number' && isOnScale(score, rawScale)) return { score, justification };
  if (given === undefined && isObject(result)) {
    return { unscored: `${subject} gave an object with no \`score\` or \`pass\`` };
  }
  const hint = given === undefined ? '; is a `return` missing?' : '';
  return { unscored: `${subject} gave ${describeValue(given)}, not a score on its ${rawScale} scale${hint}` };
}
