import type { Item } from '../../../core/item.js';
import type { Answer } from '../../../core/prediction.js';
import { valueAt } from '../../../core/values.js';
import { parsePythonLiteral } from '../../../datasets/python-literal.js';
import type { CallRecord } from '../../../datasets/replies/findings.js';
import { readCalls, TRANSCRIPT_FIELDS } from '../../../datasets/replies/read-calls.js';
import { expectedField, type FieldParams, outputField } from '../../fields.js';

const EXPECTED_FIELDS = ['expected_tools', 'tool_calls', 'reference_trajectory'];
const CALL_FIELDS = ['tool_calls', 'tools_called'];
/** Where the results of Vercel AI and Pydantic AI keep a run, beside its output. */
const RUN_PATHS = ['steps', '_state.message_history'];

/** A field that is there and blank means that no call was made. */
function inField(value: unknown): CallRecord | undefined {
  if (value === undefined) return undefined;
  const isBlank = value === null || (typeof value === 'string' && value.trim() === '');
  return readCalls(isBlank ? [] : (parsePythonLiteral(value) ?? value));
}

/** What the item's expected calls are written as. */
export function expectedValueOf(item: Item, { expected_field }: FieldParams): unknown {
  if (expected_field !== undefined) return expectedField(item, expected_field);
  return EXPECTED_FIELDS.map((name) => expectedField(item, name)).find((value) => value != null) ?? item.expected;
}

/** The calls that an item expects, in order. Undefined where it does not say. */
export function expectedCallsOf(item: Item, params: FieldParams = {}): CallRecord | undefined {
  const expected = expectedValueOf(item, params);
  return readCalls(parsePythonLiteral(expected) ?? expected);
}

/** The calls that an application made, in order. Undefined where its answer does not say. */
export function madeCallsOf(answer: Answer, { prediction_field }: FieldParams = {}): CallRecord | undefined {
  if (prediction_field !== undefined) return inField(outputField(answer, prediction_field));
  const { output, fields = {} } = answer;
  const fieldOf = (names: string[]) => names.map((name) => fields[name]).find((value) => value !== undefined);
  const listed = fieldOf(CALL_FIELDS);
  if (listed === undefined) {
    const runs = RUN_PATHS.map((path) => valueAt(fields, path));
    const inTranscript = inField(fieldOf(TRANSCRIPT_FIELDS)) ?? readCalls(runs, 'data');
    return inTranscript?.calls.length ? inTranscript : (readCalls(output) ?? inTranscript);
  }
  const record = inField(listed) ?? { calls: [], unreadable: 'a field of tool calls that is not a list of them' };
  // A server that fails to parse a call reports none, and leaves it in the text.
  return record.calls.length > 0 || record.unreadable ? record : (readCalls(output, 'data') ?? record);
}
