import { MAX_SCORE } from '../core/scale.js';
import { asText, clip, fieldOf, mainValue, valueAt } from '../core/values.js';
import type { Metric } from '../engine/metric.js';
import type { Sample } from '../evaluators/evaluator.js';
import { readJson } from '../evaluators/structured/json.js';
import { CONTRACT_CHECK, STATUS_CHECK } from '../gate/case.js';
import type { EvaluationItem, PredictionRecord } from '../wire/request.js';

export interface OutputContract {
  statuses: string[] | undefined;
  /** Gives an output's faults in words, or null. */
  validate: ((output: unknown) => string | null) | undefined;
}

const asStatus = (value: unknown): string | null =>
  value === undefined || value === null ? null : asText(value).trim();
const quoted = (status: string | null): string => (status === null ? 'none' : `"${clip(status, 80)}"`);

export const expectedStatus = (item: EvaluationItem): string | null => asStatus(item.expected_output?.expected_status);

function outputOf({ prediction }: PredictionRecord): unknown {
  const output = mainValue(prediction);
  return (readJson(output) ?? { value: output }).value;
}

function emittedStatus(record: PredictionRecord): string | null {
  return asStatus(valueAt(outputOf(record), 'status') ?? fieldOf(record.prediction, 'status'));
}

function undeclared(which: string, status: string | null, { statuses }: OutputContract): string | null {
  if (statuses === undefined || (status !== null && statuses.includes(status))) return null;
  return `the ${which} status is ${quoted(status)}, and the contract allows ${statuses.join(', ')}`;
}

function check(name: string, holds: string, faultOf: (sample: Sample) => string | null): Metric {
  const score = (sample: Sample) => {
    const fault = faultOf(sample);
    return { score: fault === null ? 1 : 0, justification: fault ?? holds };
  };
  return { name, threshold: MAX_SCORE, direction: 'higher_is_better', scoring: { rawScale: 'binary', score } };
}

export function statusCheck(contract: OutputContract): Metric {
  return check(STATUS_CHECK, 'the status is the expected one', ({ item, prediction }) => {
    const [expected, emitted] = [expectedStatus(item), emittedStatus(prediction)];
    if (expected !== emitted) return `expected the status ${quoted(expected)}, got ${quoted(emitted)}`;
    return undeclared('expected', expected, contract);
  });
}

export function contractCheck(contract: OutputContract): Metric {
  return check(CONTRACT_CHECK, 'the output fits the contract', ({ item, prediction }) => {
    const expected = expectedStatus(item);
    return (
      (expected === null ? null : undeclared('expected', expected, contract)) ??
      undeclared('emitted', emittedStatus(prediction), contract) ??
      contract.validate?.(outputOf(prediction)) ??
      null
    );
  });
}
