import type { Usage } from '../core/prediction.js';
import { asStructure, fieldAt, isObject, type JsonObject, mayBeJson } from '../core/values.js';
import { isBlank, measureOf, structureOf } from './cells.js';
import type { Layout } from './layout.js';
import { readCalls, TRANSCRIPT_FIELDS } from './replies/read-calls.js';
import { roleOf, TRACE_ROLES } from './roles.js';

/** The measurements in a row's own columns, else in its `trace`. `rest` is whatever else its `trace` holds. */
export function usageOf(row: JsonObject, layout: Layout): { usage: Usage; rest: unknown } {
  const usage: Usage = {};
  let rest = layout.trace && structureOf(layout.trace.read(row));
  if (isObject(rest)) {
    const others = Object.entries(rest).filter(([key, value]) => {
      const name =
        key === 'tool_calls' && !Array.isArray(value) ? key : TRACE_ROLES.find((role) => role === roleOf(key));
      if (name) measure(usage, name, value);
      else if (key === 'tool_calls' && Array.isArray(value)) usage.tool_calls = value.length;
      return name === undefined;
    });
    rest = others.length > 0 ? Object.fromEntries(others) : undefined;
  }
  for (const role of TRACE_ROLES) measure(usage, role, layout.roles[role]?.read(row));
  return { usage, rest: isBlank(rest) ? undefined : rest };
}

function measure(usage: Usage, name: keyof Usage, value: unknown): void {
  const measured = measureOf(value, name);
  if (measured !== undefined) usage[name] = measured;
}

/** Only text that is JSON and has one of these words is worth parsing. */
const MAY_BE_CONVERSATION = /^\s*[[{].*?"(?:role|type|messages|tool|function)/s;

function callsInConversation(value: unknown): number | undefined {
  const isWorthReading = typeof value === 'string' ? MAY_BE_CONVERSATION.test(value) : typeof value === 'object';
  const record = isWorthReading ? readCalls(asStructure(value), 'data') : undefined;
  return record?.unreadable === undefined ? record?.calls.length : undefined;
}

/** Undefined where the prediction says nothing of tool calls. A blank cell says that there were none. */
export function countToolCalls(output: unknown, fields: JsonObject | undefined): number | undefined {
  if (fields === undefined && typeof output === 'string' && !mayBeJson(output)) return undefined;
  const mayListCalls = isObject(output) || (typeof output === 'string' && output.includes('"tool_calls"'));
  const listed = (name: string) => fieldAt(mayListCalls ? output : undefined, fields, name);
  const named = mayListCalls || fields ? [listed('tool_calls'), listed('tools_called')] : [];
  const calls = asStructure(named.find((value) => value !== undefined));
  if (calls === undefined) {
    const inTranscript = TRANSCRIPT_FIELDS.map((name) => fields?.[name]).find((value) => value !== undefined);
    const count = callsInConversation(inTranscript);
    return count || (callsInConversation(output) ?? count);
  }
  if (isBlank(calls)) return 0;
  if (Array.isArray(calls)) return calls.length;
  if (isObject(calls)) return 1;
  return /^\d+$/.test(String(calls).trim()) ? Number(calls) : undefined;
}
