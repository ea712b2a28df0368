import { asStatus, expectedStatusOf } from '../core/item.js';
import type { Metric, Sample } from '../core/metric.js';
import type { Answer } from '../core/prediction.js';
import { MAX_SCORE } from '../core/scale.js';
import { clip, valueAt } from '../core/values.js';
import { findAnswer } from '../evaluators/answer.js';
import { outputField } from '../evaluators/fields.js';
import { scorerOf } from '../evaluators/prepare.js';
import { type Extract, jsonSource, readJson, type Shape } from '../evaluators/structured/json.js';
import { JsonSchema } from '../evaluators/structured/json-schema.js';
import { shapeOfSchema } from '../evaluators/structured/schema.js';
import { shortHash } from './fingerprint.js';

export interface OutputContract {
  statuses?: string[] | undefined;
  schema?: unknown;
  /** Gives an output's faults against the schema in words, or null. */
  validate: ((output: unknown) => string | null) | undefined;
}

const quoted = (status: string | null): string => (status === null ? 'none' : `"${clip(status, 80)}"`);

/** Text that is not JSON stays text, which a contract may allow. */
function structureOf({ output }: Answer, shape: Shape, extract: Extract): unknown {
  const source = jsonSource(output, shape);
  return (readJson(source, extract) ?? { value: findAnswer(source) }).value;
}

function emittedStatus(answer: Answer): string | null {
  return asStatus(valueAt(structureOf(answer, [], 'anywhere'), 'status') ?? outputField(answer, 'status'));
}

function undeclared(which: string, status: string | null, { statuses }: OutputContract): string | null {
  if (statuses === undefined || (status !== null && statuses.includes(status))) return null;
  return `the ${which} status is ${quoted(status)}, and the contract allows ${statuses.join(', ')}`;
}

/** The two checks that `expected_status` and `output_contract` stand for. */
export function outputChecks(contract: OutputContract): Record<'status' | 'contract', Metric> {
  const shape = shapeOfSchema(contract.schema);

  function check(
    role: Metric['role'],
    name: string,
    holds: string,
    faultOf: (sample: Sample) => string | null,
  ): Metric {
    const score = (sample: Sample) => {
      const fault = faultOf(sample);
      return { score: fault === null ? 1 : 0, justification: fault ?? holds };
    };
    const id = shortHash([
      role,
      JsonSchema.revision,
      contract.statuses?.toSorted(),
      role === 'contract' && contract.schema,
    ]);
    const direction = 'higher_is_better';
    const scorer = scorerOf(name, { rawScale: 'binary', score }, direction);
    return { id, name, role, fingerprint: id, threshold: MAX_SCORE, direction, ...scorer };
  }

  return {
    status: check('status', 'expected_status', 'the status is the expected one', ({ item, prediction }) => {
      const expected = expectedStatusOf(item);
      const emitted = emittedStatus(prediction);
      if (expected !== emitted) return `expected the status ${quoted(expected)}, got ${quoted(emitted)}`;
      return undeclared('expected', expected, contract);
    }),
    contract: check('contract', 'output_contract', 'the output fits the contract', ({ item, prediction }) => {
      const expected = expectedStatusOf(item);
      return (
        (expected === null ? null : undeclared('expected', expected, contract)) ??
        undeclared('emitted', emittedStatus(prediction), contract) ??
        contract.validate?.(structureOf(prediction, shape, 'fence')) ??
        null
      );
    }),
  };
}
