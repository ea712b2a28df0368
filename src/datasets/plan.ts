import { floorAttributes } from '../config/floors.js';
import { metricsIn } from '../config/load.js';
import type { RunFile } from '../config/run-file.js';
import type { DatasetPlan } from './dataset.js';

export function groupingColumns({ aggregate_by, agreement }: RunFile): string[] {
  return agreement?.per === undefined ? aggregate_by : [...aggregate_by, agreement.per];
}

function predictionFields(settings: RunFile): string[] {
  const named = metricsIn(settings).map(({ setting: { evaluator_params: params } }) => [
    params.prediction_field,
    params.output_fields,
  ]);
  return [named, settings.agreement?.field, settings.output_contract && 'status']
    .flat(3)
    .filter((field) => typeof field === 'string');
}

export function datasetPlan(settings: RunFile & Pick<DatasetPlan, 'labelColumn'>): DatasetPlan {
  const [only, ...more] = Object.keys(settings.evaluators);
  return {
    items: settings.items,
    predictions: settings.predictions ?? (settings.predict ? 'predictor' : 'inline'),
    repeats: settings.repeats ?? null,
    defaultScope: only !== undefined && more.length === 0 ? only : 'default',
    metadataColumns: [...groupingColumns(settings), ...floorAttributes(metricsIn(settings))],
    predictionFields: predictionFields(settings),
    labelColumn: settings.labelColumn,
  };
}
