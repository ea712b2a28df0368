import * as z from 'zod';
import type { Sample } from '../../core/metric.js';
import { asStructure, isEmpty } from '../../core/values.js';
import type { ToolCall } from '../../datasets/replies/call.js';
import { defineEvaluator, type Outcome } from '../evaluator.js';
import { answerOf, FIELD_PARAMS, noAnswer, noExpected, noPrediction, predictionOf } from '../fields.js';
import { quote } from '../wording.js';
import { compareCalls } from './tool-calls/compare.js';
import { expectedCallsOf, expectedValueOf, madeCallsOf } from './tool-calls/sides.js';

const toolNames = z.array(z.string().min(1)).default([]);

const Params = z.strictObject({
  order: z.enum(['strict', 'any']).default('strict').describe('Whether the calls must come in the expected order.'),
  args: z
    .enum(['exact', 'subset', 'ignore'])
    .default('exact')
    .describe('Whether the arguments must equal the expected ones, include them, or do not matter.'),
  extra: z.enum(['fail', 'allow']).default('fail').describe('Whether a call that was not expected fails the case.'),
  ignore_tools: toolNames.describe('Tools whose calls are left out on both sides, such as look-ups.'),
  forbidden: toolNames.describe('Tools that must never be called.'),
  ...FIELD_PARAMS,
});
type Params = z.output<typeof Params>;

/** The expected calls, or why there are none to compare with. */
function wantedCalls({ item }: Sample, params: Params): ToolCall[] | { unscored: string } {
  const expected = expectedCallsOf(item, params);
  if (expected !== undefined && expected.unreadable === undefined) return expected.calls;
  const hasBans = params.forbidden.length > 0;
  if (expected === undefined && hasBans && params.expected_field === undefined) {
    if (params.extra === 'allow') return [];
    return { unscored: 'the item has no expected tool calls; to check only the forbidden tools, set extra: allow' };
  }
  if (expected === undefined && isEmpty(expectedValueOf(item, params))) return noExpected(params);
  return { unscored: 'the expected tool calls are not a list of { name, args }' };
}

/** Text in which nothing looked like a call. A structure of an unknown shape might still hold one. */
const isProse = ({ prediction }: Sample, params: Params): boolean =>
  params.prediction_field === undefined && typeof asStructure(prediction.output) === 'string';

function score(sample: Sample, params: Params): Outcome {
  const made = madeCallsOf(sample.prediction, params);
  const banned = made?.calls.find(({ name }) => params.forbidden.includes(name));
  if (made && banned) {
    return { score: 0, justification: `call ${made.calls.indexOf(banned) + 1}: ${quote(banned.name)} is forbidden` };
  }
  const wanted = wantedCalls(sample, params);
  if (!Array.isArray(wanted)) return wanted;

  const remedy = `list the calls as { name, args } at "${params.prediction_field ?? 'tool_calls'}"`;
  if (made === undefined) {
    if (isEmpty(predictionOf(sample, params))) return noPrediction(params);
    const reason = `the prediction does not say which tools were called; ${remedy}, or [] for none`;
    const needsCall = wanted.some(({ name }) => !params.ignore_tools.includes(name));
    if (needsCall) return { unusable: reason };
    if (!isProse(sample, params)) return { unscored: reason };
    return isEmpty(answerOf(sample, params)) ? noAnswer(sample, params) : compareCalls(wanted, [], params);
  }
  if (made.unreadable !== undefined) {
    return { unscored: `the prediction may hold a call that cannot be read, in ${made.unreadable}; ${remedy}` };
  }
  return compareCalls(wanted, made.calls, params);
}

export const ToolCallMatch = defineEvaluator({
  framework: 'builtin_deterministic',
  name: 'ToolCallMatch',
  revision: 2,
  description: 'The tools called, over the whole conversation, are the expected ones.',
  scope: 'default',
  rawScale: 'binary',
  params: Params,
  create: (params) => ({ rawScale: 'binary', score: (sample) => score(sample, params) }),
});
