import type { MetricDirection } from '../core/scale.js';
import type { Interval } from '../core/verdict.js';

/** One labelled output. Scores are on the 1-to-5 scale. */
export interface LabelledResult {
  scope: string;
  item_id: string;
  /** Null without repeats, or where one label stands for all of them. */
  repeat: number | null;
  /** Of the label. */
  file: string;
  line: number | null;
  label: string;
  people_pass: boolean;
  /** Null when unscored, like `score`. */
  metric_passes: boolean | null;
  score: number | null;
  justification: string | null;
  input: string | null;
  expected: string | null;
  output: string | null;
}

/** What `scoregate calibrate --json` prints. Thresholds are on the 1-to-5 scale. */
export interface Calibration {
  metric_name: string;
  labelled_count: number;
  /** A share of `labelled_count`: a result that is unscored never agrees. */
  agreement: number;
  /** Over the scored results. Null when every label and every result is the same. */
  kappa: number | null;
  kappa_interval: Interval | null;
  both_pass: number;
  both_fail: number;
  only_metric_passes: number;
  only_people_pass: number;
  /** Null for a binary metric, and when the labels hold only passes or only failures. */
  suggested_threshold: number | null;
  suggested_agreement: number | null;
  /** The score at which a result was taken to pass. */
  threshold: number;
  /** The metric has no threshold, so the one that agrees best was used. */
  threshold_is_fitted: boolean;
  /** The rating at which a label was taken to pass. Null for labels of pass and fail. */
  label_threshold: number | null;
  direction: MetricDirection;
  raw_scale: string | null;
  /** The metric's false passes first, and of each kind the furthest from the threshold. */
  disagreements: LabelledResult[];
  unscored: LabelledResult[];
}
