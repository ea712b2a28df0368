import * as z from 'zod';
import type { Sample } from '../../core/metric.js';
import { withoutReasoning } from '../../core/reasoning.js';
import { fieldAt, isEmpty, type JsonObject, VALUE_KEY } from '../../core/values.js';
import { InputError } from '../../errors.js';
import { defineEvaluator } from '../evaluator.js';
import { answerOf, contextIn, expectedOf, FIELD_PARAMS, noAnswer, noExpected, noPrediction } from '../fields.js';
import { describeLevels, gradeBy, type Selection } from './grading.js';

/** Worded for criteria that describe a fault too, which a `lower_is_better` metric counts. */
const DEFAULT_LEVELS = [
  'The criteria do not hold for the output at all.',
  'They hold in small part; for the most part they do not.',
  'They hold in part, with at least one important exception.',
  'They hold, with only minor exceptions.',
  'They hold fully. A high score says that they hold, whether they describe a merit or a fault.',
];

const text = z.string().trim().min(1);
const paths = z.union([text, z.array(text)]).optional();

const Params = z.strictObject({
  criteria: text.describe('What the judge should look for, in your own words.'),
  scale: z
    .union([
      text,
      z.array(text).length(5, 'must describe five levels, from 1 to 5'),
      z.strictObject({ 1: text, 2: text.optional(), 3: text.optional(), 4: text.optional(), 5: text }),
    ])
    .optional()
    .describe('What the scores 1 to 5 mean: a map, a list of five, or free text.'),
  input_fields: paths.describe('The dotted paths of the input to show the judge.'),
  output_fields: paths.describe('The dotted paths of the prediction to show the judge.'),
  expected_output_fields: paths.describe('The dotted paths of the expected output to show the judge.'),
  ...FIELD_PARAMS,
});
type Params = z.output<typeof Params>;

function describeScale(scale: Params['scale'] = DEFAULT_LEVELS): string {
  if (Array.isArray(scale)) return describeLevels(scale);
  if (typeof scale !== 'string') {
    return describeLevels(([1, 2, 3, 4, 5] as const).map((score) => scale[score] ?? 'Between the levels around it.'));
  }
  const range = /^(\d+) ?(?:[-–]|to|\.\.) ?(\d+)$/.exec(scale);
  if (range === null) return scale;
  if (range[1] === '1' && range[2] === '5') return describeLevels(DEFAULT_LEVELS);
  throw new InputError({ message: `a judge scores from 1 to 5, not "${scale}"; let \`scale\` describe those levels` });
}

function refuseConflicts(params: Params): void {
  for (const [many, one] of [
    ['output_fields', 'prediction_field'],
    ['expected_output_fields', 'expected_field'],
  ] as const) {
    if (params[many] && params[one]) throw new InputError({ message: `give \`${many}\` or \`${one}\`, not both` });
  }
  if (params.output_fields?.length === 0) {
    throw new InputError({ message: '`output_fields` is empty, which leaves the judge nothing to grade' });
  }
}

/** The named fields by their names, or the first one that is absent. Without names, the usual value. */
function pick(value: unknown, fields: JsonObject | undefined, names: Params['input_fields'], usual: unknown) {
  if (names === undefined) return { value: isEmpty(usual) ? undefined : usual };
  const entries = [names].flat().map((name) => [name, fieldAt(value, fields, name)] as const);
  return {
    value: entries.length > 0 ? Object.fromEntries(entries) : undefined,
    absent: entries.find(([, found]) => found === undefined)?.[0],
  };
}

function select(sample: Sample, params: Params): Selection {
  const { item, prediction } = sample;
  const input = pick(item.input, item.inputFields, params.input_fields, item.input);
  if (input.absent) return { unscored: `the input has nothing at "${input.absent}"; its main value is "${VALUE_KEY}"` };

  const expected = pick(item.expected, item.expectedFields, params.expected_output_fields, expectedOf(sample, params));
  const expected_field = expected.value === undefined ? params.expected_field : expected.absent;
  if (expected_field) return noExpected({ expected_field });

  const answer = answerOf(sample, params);
  // A named field is shown as it is, a whole conversation too, but a text is still shown without its reasoning.
  const named = typeof prediction.output === 'string' ? withoutReasoning(prediction.output) : prediction.output;
  const output = pick(named, prediction.fields, params.output_fields, answer);
  if (output.absent) return noPrediction({ prediction_field: output.absent });
  if (isEmpty(output.value)) return noAnswer(sample, params);

  // Context that lies inside the input, or inside an output that is shown whole, is shown with it already.
  const hidden = answer === prediction.output ? undefined : prediction.output;
  const beside = contextIn(hidden, prediction.fields) ?? contextIn(undefined, item.inputFields);
  const context = (params.input_fields ?? params.output_fields) ? undefined : beside;
  return { material: { input: input.value, context, expected_output: expected.value, output: output.value } };
}

export const inline = defineEvaluator({
  framework: 'custom_rubric',
  name: 'inline',
  description: 'A judge grades the output by your own criteria.',
  revision: 2,
  scope: 'default',
  rawScale: '1-5',
  params: Params,
  create(params, resources) {
    refuseConflicts(params);
    const rubric = { criteria: params.criteria, scale: describeScale(params.scale) };
    return gradeBy(rubric, (sample) => select(sample, params), resources);
  },
});
