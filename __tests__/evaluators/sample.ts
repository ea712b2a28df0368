import { findEvaluator } from '../../src/evaluators/catalogue.js';
import { itemFromWire, predictionFromWire } from '../../src/wire/convert.js';

export async function create(name, params = {}) {
  const evaluator = findEvaluator(null, name);
  return evaluator.create(evaluator.params.parse(params), {});
}

/** Scores wire objects as they are. */
export async function scoreWire(name, params, { prediction, expected_output = null, input = {}, metadata = {} }) {
  const item = { item_id: '1', scope: 'default', input, expected_output, metadata };
  return (await create(name, params)).score({
    item: itemFromWire(item),
    prediction: predictionFromWire({ prediction }),
    repeat: null,
  });
}

export const outcome = (name, output, expected, params = {}) =>
  scoreWire(name, params, { prediction: { _value: output }, expected_output: { _value: expected } });

/** The raw score, or `unusable` or `unscored`. */
export const kindOf = (result) => result.score ?? Object.keys(result)[0];

export const score = async (...args) => kindOf(await outcome(...args));
