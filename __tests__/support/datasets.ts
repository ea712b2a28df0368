import { expect } from 'vitest';
import { Sources } from '../../src/config/source.js';
import { loadDataset } from '../../src/datasets/load.js';
import { InputError } from '../../src/errors.js';
import { workingTree } from '../../src/files/working-tree.js';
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

export const itemsOf = (dataset) => dataset.items.map(({ item }) => item);
export const idsOf = (dataset) => itemsOf(dataset).map(({ item_id }) => item_id);

/** For each item and repeat: the prediction, its failure, or undefined. */
export const outputsOf = (dataset) =>
  dataset.items.map(({ predictions }) => predictions.map((one) => one?.record?.prediction ?? one));
