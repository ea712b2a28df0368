import * as z from 'zod';
import { counted } from '../../core/format.js';
import type { Sample } from '../../core/metric.js';
import { isEmpty } from '../../core/values.js';
import { defineEvaluator, type Outcome } from '../evaluator.js';
import {
  expectedField,
  expectedOf,
  FIELD_PARAMS,
  type FieldParams,
  noExpected,
  outputField,
  predictionOf,
} from '../fields.js';
import { quote } from '../wording.js';
import { compareLeaves } from './leaves.js';
import { readCalls, type ToolCall } from './tool-calls.js';

const MAX_CALLS = 500;
const MATCH = { score: 1, justification: 'the tool calls match' };

const Params = z.strictObject({
  order: z.enum(['strict', 'any']).default('strict').describe('Whether the calls must come in the expected order.'),
  args: z
    .enum(['exact', 'subset', 'ignore'])
    .default('exact')
    .describe('Whether the arguments must equal the expected ones, include them, or do not matter.'),
  ...FIELD_PARAMS,
});
type Params = z.output<typeof Params>;

/** Undefined when the call is the one wanted. */
function differenceOf(wanted: ToolCall, made: ToolCall, args: Params['args']): string | undefined {
  if (wanted.name !== made.name) return `expected a call to ${quote(wanted.name)}, got ${quote(made.name)}`;
  if (args === 'ignore' || wanted.args === undefined) return undefined;
  const { firstDifference } = compareLeaves(wanted.args, made.args ?? {}, args === 'subset' ? 'ignore' : 'count');
  return firstDifference && `in the arguments of ${quote(wanted.name)}, ${firstDifference}`;
}

/**
 * Reorders the calls made so that as many as possible stand opposite an expected call that they fit. Taking the first
 * fit is not enough: a loose expectation may take the only call that a stricter one fits, and must then give it up.
 */
function align(wanted: ToolCall[], made: ToolCall[], args: Params['args']): (ToolCall | undefined)[] {
  const fits = new Map(wanted.map((one) => [one, made.filter((call) => !differenceOf(one, call, args))]));
  const takenBy = new Map<ToolCall, ToolCall>();
  const assign = (one: ToolCall, tried: Set<ToolCall>): boolean =>
    (fits.get(one) ?? []).some((call) => {
      if (tried.has(call)) return false;
      const rival = takenBy.get(call);
      if (rival !== undefined && !assign(rival, tried.add(call))) return false;
      takenBy.set(call, one);
      return true;
    });
  for (const one of wanted) assign(one, new Set());

  const paired = new Map([...takenBy].map(([call, one]) => [one, call]));
  const spare = made.filter((call) => !takenBy.has(call));
  return [...wanted.map((one) => paired.get(one) ?? spare.find(({ name }) => name === one.name)), ...spare];
}

function compare(wanted: ToolCall[], made: ToolCall[], { order, args }: Params): Outcome {
  if (order === 'any' && wanted.length > MAX_CALLS) {
    return { unscored: `${counted(wanted.length, 'expected call')} is past the limit of ${MAX_CALLS} for order: any` };
  }
  const calls = order === 'any' ? align(wanted, made.slice(0, MAX_CALLS + 1), args) : made;
  for (const [index, one] of wanted.entries()) {
    const call = calls[index];
    const fault = call === undefined ? `the call to ${quote(one.name)} is missing` : differenceOf(one, call, args);
    if (fault !== undefined) return { score: 0, justification: fault };
  }
  const extra = calls[wanted.length];
  return extra === undefined ? MATCH : { score: 0, justification: `the call to ${quote(extra.name)} was not expected` };
}

function expectedCalls(sample: Sample, params: FieldParams): unknown {
  if (params.expected_field !== undefined) return expectedOf(sample, params);
  const { item } = sample;
  return expectedField(item, 'expected_tools') ?? expectedField(item, 'tool_calls') ?? expectedOf(sample, params);
}

/** A field that is there and blank means that no call was made. Without the field there is no knowing. */
function madeCalls(sample: Sample, params: FieldParams): ToolCall[] | undefined {
  const names = params.prediction_field === undefined ? ['tool_calls', 'tools_called'] : [params.prediction_field];
  const field = names.map((name) => outputField(sample.prediction, name)).find((value) => value !== undefined);
  if (field !== undefined) return readCalls(field);
  const output = predictionOf(sample, params);
  return isEmpty(output) && !Array.isArray(output) ? undefined : readCalls(output);
}

export const ToolCallMatch = defineEvaluator({
  framework: 'builtin_deterministic',
  name: 'ToolCallMatch',
  description: 'The tools called are the expected ones, with none missing and none extra.',
  scope: 'default',
  rawScale: 'binary',
  params: Params,
  create: (params) => ({
    rawScale: 'binary',
    score(sample) {
      const expected = expectedCalls(sample, params);
      if (isEmpty(expected) && !Array.isArray(expected)) return noExpected(params);
      const wanted = readCalls(expected);
      if (wanted === undefined) return { unscored: 'the expected tool calls are not a list of { name, args }' };
      const made = madeCalls(sample, params);
      if (made !== undefined) return compare(wanted, made, params);
      const field = params.prediction_field ?? 'tool_calls';
      return {
        unusable: `the prediction has no list of { name, args } at "${field}"; give [] when no tool was called`,
      };
    },
  }),
});
