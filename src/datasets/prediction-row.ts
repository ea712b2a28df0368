import type { Case } from '../core/case.js';
import { isAnswer, NO_USAGE, type Prediction } from '../core/prediction.js';
import { RowFault } from '../core/problems.js';
import { asText, isEmpty, isObject, type JsonObject, VALUE_KEY } from '../core/values.js';
import { isTooDeep, TOO_DEEP } from '../files/limits.js';
import { packValue, unpackValue } from '../wire/values.js';
import { readingOf } from './assign.js';
import { isAbsent, isBlank, nameOf, structureOf } from './cells.js';
import { gather, wholeColumn } from './columns.js';
import { type Layout, layoutOf, predictionParts } from './layout.js';
import { PREDICTION_ROLES, roleOf } from './roles.js';
import { countToolCalls, usageOf } from './usage.js';

/** What holds for all the rows of a file. */
export interface PredictionStyle {
  /** No row has a prediction column, so the other columns together are the prediction. */
  isColumns: boolean;
  predictionFields: readonly string[];
}

/** Marks a saved row that is no longer what the application answered. */
export const MASKED_KEY = 'secret_masked';
const MASKED = `a secret was masked in this saved prediction, which could change its score; predict again, or delete "${MASKED_KEY}" to score it as it stands`;

/** How JSON, pandas and spreadsheets write that there was no error. */
const NO_ERROR = /^\s*(false|0(\.0)?|null|none|nan|n\/?a|\[\]|\{\})\s*$/i;

/** Undefined for a row that holds no prediction. An error outweighs any output, which is then only an apology. */
export function predictionIn(row: JsonObject, layout: Layout, style: PredictionStyle): Prediction | undefined {
  const { roles, joins } = layout;
  const error = layout.error?.read(row);
  if (!isEmpty(error) && !NO_ERROR.test(asText(error))) return { error: asText(error) };
  if (row[MASKED_KEY] === true) throw new RowFault(MASKED);
  const { usage, rest } = usageOf(row, layout);
  const value = roles.prediction?.read(row);
  const columns = gather(joins.prediction, row);
  // Saved beside the output, this key would be read back in its place.
  if (columns && VALUE_KEY in columns && !isAbsent(value)) delete columns[VALUE_KEY];
  const others = normalizeFields(columns, rest);
  const [output, fields] = isAbsent(value)
    ? unpackValue(columnsAsPrediction(others, layout, style))
    : unpackValue(value, others);
  if (output === undefined) return undefined;
  const toolCalls = usage.tool_calls ?? countToolCalls(output, fields);
  if (toolCalls !== undefined) usage.tool_calls = toolCalls;
  const predictorName = nameOf(roles.predictor_name?.read(row), 'predictor_name');
  const traceId = nameOf(roles.trace_id?.read(row), 'trace_id');
  return { output, fields, usage: Object.keys(usage).length > 0 ? usage : NO_USAGE, predictorName, traceId };
}

/** Tool calls become a list, and a `trace` keeps only what is not a measurement. */
function normalizeFields(fields: JsonObject | undefined, restOfTrace: unknown): JsonObject | undefined {
  if (fields === undefined) return undefined;
  if (fields.tool_calls !== undefined) fields.tool_calls = structureOf(fields.tool_calls);
  if (restOfTrace !== undefined) fields.trace = restOfTrace;
  else if ('trace' in fields) delete fields.trace;
  return Object.keys(fields).length > 0 ? fields : undefined;
}

/** The prediction of a row that has none in a column: the other columns, where they can stand for one. */
function columnsAsPrediction(fields: JsonObject | undefined, layout: Layout, style: PredictionStyle) {
  if (fields === undefined) return undefined;
  // A model that only calls tools answers with null for its text.
  if (layout.roles.prediction) return countToolCalls(fields, undefined) ? fields : undefined;
  const parts = style.isColumns ? layout.joins.prediction : predictionParts(layout, style.predictionFields);
  return parts.some(({ key }) => key !== 'error' && !isBlank(fields[key])) ? fields : undefined;
}

/** The keys of a command's request, which its answer may repeat. */
const REQUEST_KEYS = ['item_id', 'scope', 'repeat', 'input'];

/** In an answer that names no output, a key such as `id`, `query` or `reference` is part of the output. */
function isOutputPart(key: string): boolean {
  const role = roleOf(key);
  return role !== undefined && !PREDICTION_ROLES.some((one) => one === role) && !REQUEST_KEYS.includes(key);
}

function answerLayout(keys: string[]): Layout {
  const columns = keys.filter((key) => roleOf(key) !== 'input' && roleOf(key) !== 'item_id');
  const reading = { ...readingOf(columns, 'prediction', {}), metadataColumns: [], predictionFields: [] };
  const layout = layoutOf(columns, { ...reading, holdsPredictions: true });
  const parts = layout.roles.prediction ? [] : keys.filter(isOutputPart);
  layout.joins.prediction.unshift(...parts.map((key) => ({ ...wholeColumn(key), key })));
  return layout;
}

/** Reads an application's answers. Nothing in one can change its item, such as the id or the expected output. */
export function answerReader(): (row: JsonObject) => Prediction {
  const style = { isColumns: true, predictionFields: [] };
  // Answers nearly always have the columns of the one before.
  let last: { columns: string; layout: Layout } | undefined;

  function layoutFor(row: JsonObject): Layout {
    const keys = Object.keys(row);
    const columns = JSON.stringify(keys);
    if (last?.columns !== columns) last = { columns, layout: answerLayout(keys) };
    return last.layout;
  }

  return (answer) => {
    // In a result of Vercel AI's generateObject, `response` is only metadata.
    const row = 'finishReason' in answer && 'object' in answer ? { output: answer } : answer;
    try {
      if (isTooDeep(row)) throw new RowFault(TOO_DEEP);
      return (
        predictionIn(row, layoutFor(row), style) ?? {
          error: 'the answer holds no prediction; answer with {"output": …}',
        }
      );
    } catch (error) {
      if (!(error instanceof RowFault)) throw error;
      return { error: `the answer cannot be used: ${error.message}` };
    }
  };
}

/** A line of predictions.jsonl, which loads as the same prediction again. */
export function predictionRow({ item, repeat, prediction }: Pick<Case, 'item' | 'repeat' | 'prediction'>): JsonObject {
  const row: JsonObject = { item_id: item.id, scope: item.scope, ...(repeat !== null && { repeat }) };
  if (!isAnswer(prediction)) return { ...row, error: prediction.error };
  const { output, fields, usage, predictorName, traceId } = prediction;
  row.prediction = fields || isAbsent(output) || isObject(output) ? packValue(output, fields) : output;
  if (predictorName !== null) row.predictor_name = predictorName;
  if (traceId !== null) row.trace_id = traceId;
  if (Object.keys(usage).length > 0) row.trace = usage;
  return row;
}
