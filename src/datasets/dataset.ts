import type { Source } from '../config/source.js';
import type { Item } from '../core/item.js';
import type { Prediction, Task } from '../core/prediction.js';
import type { Place } from '../errors.js';

/** A filled cell of the plan's `labelColumn`, as it was written. */
export interface LabelCell {
  item: Item;
  /** From 1: the repeat whose prediction is in the same row. Null in a row that holds only the item. */
  repeat: number | null;
  value: unknown;
  place: Place;
}

export interface Dataset {
  /** In file order, and in every scope, selected or not. */
  items: Item[];
  /** The run file's, else the highest that the predictions name. Null when neither speaks of repeats. */
  repeats: number | null;
  itemFiles: string[];
  /** The item files, when their rows hold the predictions too. */
  predictionFiles: string[];
  labels: LabelCell[];
  /** Makes the files a predictor. */
  predict(task: Pick<Task, 'scope' | 'id' | 'repeat'>): Prediction;
}

/** Paths in the sources are paths of the FileTree already. */
export interface DatasetPlan {
  items: Source[];
  /** Files; or `inline` in the item rows; or made later by the `predictor`. */
  predictions: Source[] | 'inline' | 'predictor';
  repeats: number | null;
  /** The scope of a row when neither it nor its source names one. */
  defaultScope: string;
  /** Columns that stay metadata in a row that is both item and prediction, beside `must_pass` and `category`. */
  metadataColumns: string[];
  /**
   * The paths that the run reads in a prediction: every `prediction_field` and `output_fields`, and `agreement.field`.
   * Item rows with no prediction column hold a prediction only if they have one of these, tool calls or a status.
   */
  predictionFields: string[];
  /** Holds people's labels, which become no part of any item or prediction. */
  labelColumn?: string | undefined;
}
