import { expect } from 'vitest';
import { Sources } from '../../src/config/source.js';
import { repeatsOf } from '../../src/core/case.js';
import { isAnswer, NO_PREDICTION } from '../../src/core/prediction.js';
import { loadDataset } from '../../src/datasets/load.js';
import { InputError } from '../../src/errors.js';
import { workingTree } from '../../src/files/working-tree.js';
import { itemToWire } from '../../src/wire/convert.js';
import { packValue } from '../../src/wire/values.js';
import { project } from './project.js';

/** A plan whose sources are written as in a run file. */
export function planOf({ items, predictions = 'inline', ...rest }) {
  return {
    items: Sources.parse(items),
    predictions: predictions === 'inline' || predictions === 'predictor' ? predictions : Sources.parse(predictions),
    repeats: null,
    defaultScope: 'main',
    metadataColumns: [],
    predictionFields: [],
    ...rest,
  };
}

/** Loads these files. The first holds the items, unless the plan says otherwise. */
export const load = (files, plan = {}) =>
  loadDataset(workingTree(project(files).dir), planOf({ items: Object.keys(files)[0], ...plan }));

/** The message of the InputError that the work ends in. */
export async function refusal(work) {
  const error = await work.then(
    () => undefined,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(InputError);
  return error.message;
}

/** In their wire form, which shows a value and its fields in one object. */
export const itemsOf = (dataset) => dataset.items.map(itemToWire);
export const idsOf = (dataset) => dataset.items.map(({ id }) => id);

export const predictionsOf = (dataset) =>
  dataset.items.map((item) => repeatsOf(dataset.repeats ?? 1).map((repeat) => dataset.predict({ ...item, repeat })));

const wireForm = (one) => (isAnswer(one) ? packValue(one.output, one.fields) : one);

/** For each item and repeat: the prediction in its wire form, its failure, or undefined. */
export const outputsOf = (dataset) =>
  predictionsOf(dataset).map((repeats) => repeats.map((one) => (one === NO_PREDICTION ? undefined : wireForm(one))));
