import { asStructure, isEmpty, isObject } from '../../core/values.js';
import { callsInConversation } from '../messages.js';

export interface ToolCall {
  name: string;
  /** Undefined for a bare name, which says nothing of them. Text where a model wrote invalid JSON. */
  args: unknown;
}

const ARGUMENT_KEYS = ['args', 'arguments', 'input', 'inputParameters', 'input_parameters', 'parameters', 'params'];

function readCall(entry: unknown): ToolCall | undefined {
  if (typeof entry === 'string') return { name: entry, args: undefined };
  if (!isObject(entry)) return undefined;
  const nested = entry.function ?? entry.tool_call;
  if (isObject(nested)) return readCall(nested);
  if (typeof entry.name !== 'string') return undefined;
  const args = ARGUMENT_KEYS.map((key) => entry[key]).find((value) => (value ?? '') !== '');
  return { name: entry.name, args: asStructure(args) ?? {} };
}

/** The calls in a list of them, a single one or a conversation, or JSON text of any. Undefined for another shape. */
export function readCalls(value: unknown): ToolCall[] | undefined {
  const structure = asStructure(value);
  if (typeof structure !== 'object' || structure === null) return isEmpty(structure) ? [] : undefined;
  const entries = [structure].flat();
  const calls = entries.map(readCall);
  // A message can have a name too.
  const isPlainList = calls.every(isCall) && !entries.some((entry) => isObject(entry) && 'role' in entry);
  const found = isPlainList ? calls : callsInConversation(structure)?.map(readCall);
  return found?.every(isCall) ? found : undefined;
}

const isCall = (call: ToolCall | undefined) => call !== undefined;
