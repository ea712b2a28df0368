import type { Usage } from '../core/prediction.js';
import { asStructure, fieldAt, isObject, type JsonObject } from '../core/values.js';
import { isBlank, measureOf, structureOf } from './cells.js';
import type { Layout } from './layout.js';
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

/** Undefined where the prediction says nothing of tool calls. A blank cell says that there were none. */
export function countToolCalls(output: unknown, fields: JsonObject | undefined): number | undefined {
  // Most predictions are text that need not be parsed to know that it holds no calls.
  const mayHoldCalls = isObject(output) || (typeof output === 'string' && output.includes('"tool_calls"'));
  if (!mayHoldCalls && fields === undefined) return undefined;
  const named = ['tool_calls', 'tools_called'].map((name) => fieldAt(mayHoldCalls ? output : undefined, fields, name));
  const calls = asStructure(named.find((value) => value !== undefined));
  if (calls === undefined) return undefined;
  if (isBlank(calls)) return 0;
  if (Array.isArray(calls)) return calls.length;
  if (isObject(calls)) return 1;
  return /^\d+$/.test(String(calls).trim()) ? Number(calls) : undefined;
}
