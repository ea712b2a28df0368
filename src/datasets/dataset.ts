import type { Source } from '../config/source.js';
import type { TraceMetric } from '../core/prediction.js';
import type { EvaluationItem, PredictionRecord } from '../wire/request.js';

export type Trace = Partial<Record<TraceMetric, number>>;

export interface Prediction {
  record: PredictionRecord;
  /** What the row says of time, tokens, cost and the number of tool calls. */
  trace: Trace;
}

/** A prediction that was tried and not made. */
export interface FailedPrediction {
  record: null;
  error: string;
}

export interface DatasetItem {
  /** `metadata.must_pass`, where present, is a boolean. `expected_output.checks`, where present, is a list. */
  item: EvaluationItem;
  file: string;
  line: number | null;
  /** Whether the id was made from the input, for want of one in the row. */
  generatedId: boolean;
  /** One slot a repeat; undefined where the files hold none. */
  predictions: (Prediction | FailedPrediction | undefined)[];
}

export interface Dataset {
  /** In file order, and in every scope, selected or not. */
  items: DatasetItem[];
  /** The run file's, else the highest that the predictions name. Null when neither speaks of repeats. */
  repeats: number | null;
  itemFiles: string[];
  /** The item files, when their rows hold the predictions too. */
  predictionFiles: string[];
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
}
