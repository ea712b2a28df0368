import * as z from 'zod';
import type { Sample } from '../../core/metric.js';
import { isEmpty } from '../../core/values.js';
import { findAnswer } from '../answer.js';
import { defineEvaluator, type Evaluator } from '../evaluator.js';
import {
  answerOf,
  contextIn,
  contextOf,
  expectedOf,
  FIELD_PARAMS,
  type FieldParams,
  noAnswer,
  noExpected,
  outputField,
} from '../fields.js';
import { describeLevels, gradeBy, type Material, type Selection } from './grading.js';

export interface StandardRubric {
  name: string;
  description: string;
  /** The judge sees these parts and no others. */
  shows: Partial<Record<keyof Material, 'required' | 'optional'>>;
  criteria: string;
  levels: readonly [string, string, string, string, string];
}

const Params = z.strictObject(FIELD_PARAMS);

function retrievedNothing({ prediction }: Sample): boolean {
  const reported = outputField(prediction, 'context') ?? outputField(prediction, 'retrieval_context');
  return reported !== undefined && contextIn(prediction.output, prediction.fields) === undefined;
}

function select(sample: Sample, { shows }: StandardRubric, params: FieldParams): Selection {
  const shown = (part: keyof Material, value: unknown) => (shows[part] && !isEmpty(value) ? value : undefined);
  const material = {
    input: shown('input', sample.item.input),
    context: shown('context', contextOf(sample)),
    expected_output: shown('expected_output', findAnswer(expectedOf(sample, params))),
    output: shown('output', answerOf(sample, params)),
  };
  const lacks = (part: keyof Material) => shows[part] === 'required' && material[part] === undefined;

  if (lacks('input')) return { unscored: 'the item has no input' };
  if (lacks('expected_output')) return noExpected(params);
  // Where the retrieval is what is graded, the item's own context must not stand in for an empty one.
  if (!shows.output && retrievedNothing(sample)) return { unusable: 'nothing was retrieved' };
  if (lacks('context')) return { unscored: 'neither the prediction nor the item has a `context`' };
  return lacks('output') ? noAnswer(sample, params) : { material };
}

export function standardEvaluator(rubric: StandardRubric): Evaluator {
  const { name, description, criteria, levels } = rubric;
  return defineEvaluator({
    framework: 'llm_judge',
    name,
    description,
    revision: 2,
    scope: 'default',
    rawScale: '1-5',
    params: Params,
    create: (params, resources) =>
      gradeBy({ criteria, scale: describeLevels(levels) }, (sample) => select(sample, rubric, params), resources),
  });
}
