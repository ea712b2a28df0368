import type { JsonObject } from '../core/values.js';
import { asText, isObject, VALUE_KEY } from '../core/values.js';
import { isTooDeep, TOO_DEEP } from '../files/limits.js';
import type { EvaluationItem } from '../wire/request.js';
import { readingOf } from './assign.js';
import { isAbsent, isBlank, nameOf, structureOf, wireOf } from './cells.js';
import { gather } from './columns.js';
import type { FailedPrediction, Prediction } from './dataset.js';
import { isPredictionPart, type Layout, layoutOf } from './layout.js';
import { RowFault } from './problems.js';
import { roleOf } from './roles.js';
import { countToolCalls, traceOf } from './trace.js';

/** What holds for all the rows of a file. */
export interface PredictionStyle {
  textOnly: boolean;
  /** No row has a prediction column, so the other columns together are the prediction. */
  isColumns: boolean;
  predictionFields: readonly string[];
}

const LOG_KEYS = /^(debug|log|logger|levelname|severity|msg|event|progress|info|warn|warning)$/i;
const LOG_LEVELS = /^(trace|debug|info|warn|warning|error|critical|fatal)$/i;

/** Undefined for a row that holds no prediction. */
export function predictionIn(
  row: JsonObject,
  layout: Layout,
  style: PredictionStyle,
  item: EvaluationItem,
  repeat: number | null,
): Prediction | FailedPrediction | undefined {
  const { roles, joins } = layout;
  const value = roles.prediction?.read(row);
  const error = layout.error?.read(row);
  if (!isBlank(error) && error !== false && (style.textOnly ? isBlank(value) : isAbsent(value))) {
    return { record: null, error: asText(error) };
  }
  const { trace, rest } = traceOf(row, layout);
  const joining = tidied(gather(joins.prediction, row), rest);
  const prediction = isAbsent(value) ? columnsAsPrediction(joining, layout, style) : wireOf(value, joining);
  if (prediction === undefined) return undefined;
  const toolCalls = trace.tool_calls ?? countToolCalls(prediction);
  if (toolCalls !== undefined) trace.tool_calls = toolCalls;
  const record = {
    item_id: item.item_id,
    scope: item.scope,
    dataset_name: item.dataset_name,
    predictor_name: nameOf(roles.predictor_name?.read(row), 'predictor_name'),
    input: item.input,
    expected_output: item.expected_output,
    prediction,
    repeat,
    trace_id: nameOf(roles.trace_id?.read(row), 'trace_id'),
  };
  return { record, trace };
}

/** Tool calls are a list on the wire. The measurements of a `trace`, and an `error` that is none, say nothing more. */
function tidied(joining: JsonObject | undefined, restOfTrace: unknown): JsonObject | undefined {
  if (joining === undefined) return undefined;
  if (joining.tool_calls !== undefined) joining.tool_calls = structureOf(joining.tool_calls);
  if (restOfTrace !== undefined) joining.trace = restOfTrace;
  else if ('trace' in joining) delete joining.trace;
  return Object.keys(joining).length > 0 ? joining : undefined;
}

/** The prediction of a row that has none in a column: the other columns, where they can stand for one. */
function columnsAsPrediction(joining: JsonObject | undefined, { roles, joins }: Layout, style: PredictionStyle) {
  if (joining === undefined) return undefined;
  // A model that only calls tools answers with null for its text.
  if (roles.prediction) return countToolCalls(joining) ? joining : undefined;
  const parts = joins.prediction.filter((field) => style.isColumns || isPredictionPart(field, style.predictionFields));
  return parts.some(({ key }) => key !== 'error' && !isBlank(joining[key])) ? joining : undefined;
}

/** A predictor's answer. Whatever it says of the id, scope, repeat or expected output is not read. */
export function predictionFromRow(
  row: JsonObject,
  item: EvaluationItem,
  repeat: number | null,
): Prediction | FailedPrediction {
  if (isTooDeep(row)) return { record: null, error: `the answer cannot be used: ${TOO_DEEP}` };
  try {
    const style = { textOnly: false, isColumns: true, predictionFields: [] };
    const prediction = predictionIn(row, answerLayout(row), style, item, repeat);
    return prediction ?? { record: null, error: 'the answer holds no prediction; answer with {"output": …}' };
  } catch (error) {
    if (!(error instanceof RowFault)) throw error;
    return { record: null, error: `the answer cannot be used: ${error.message}` };
  }
}

let lastAnswer: { columns: string; layout: Layout } | undefined;

/** A predictor's answers nearly always have the columns of the one before. */
function answerLayout(row: JsonObject): Layout {
  const names = Object.keys(row).filter((name) => roleOf(name) !== 'input' && roleOf(name) !== 'item_id');
  const columns = JSON.stringify(names);
  if (lastAnswer?.columns !== columns) {
    const reading = { ...readingOf(names, 'prediction', {}), metadataColumns: [], predictionFields: [] };
    lastAnswer = { columns, layout: layoutOf(names, { ...reading, holdsPredictions: true }) };
  }
  return lastAnswer.layout;
}

/** Tells a predictor's answer from a line of its JSON log. */
export function isPredictionRow(row: JsonObject): boolean {
  const names = Object.keys(row);
  if (names.some((name) => LOG_KEYS.test(name)) || LOG_LEVELS.test(asText(row.level))) {
    return !('level' in row || 'levelname' in row || 'severity' in row) && names.some(holdsPrediction);
  }
  return names.some((name) => holdsPrediction(name) || roleOf(name) === undefined);
}

const holdsPrediction = (name: string) => roleOf(name) === 'prediction' || roleOf(name) === 'answer';

/** A line of predictions.jsonl, which loads as the same prediction again. */
export function rowFromPrediction(
  { item_id, scope }: EvaluationItem,
  repeat: number | null,
  made: Prediction | FailedPrediction,
): JsonObject {
  const row: JsonObject = repeat === null ? { item_id, scope } : { item_id, scope, repeat };
  if (made.record === null) {
    row.error = isBlank(made.error) ? 'no prediction was made' : made.error;
    return row;
  }
  const { prediction, predictor_name, trace_id } = made.record;
  const value = prediction[VALUE_KEY];
  row.prediction = isAbsent(value) || isObject(value) || Object.keys(prediction).length > 1 ? prediction : value;
  if (predictor_name !== null) row.predictor_name = predictor_name;
  if (trace_id !== null) row.trace_id = trace_id;
  if (Object.keys(made.trace).length > 0) row.trace = made.trace;
  return row;
}
