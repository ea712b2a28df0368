import type { JsonObject } from '../core/values.js';
import { asStructure, fieldOf, isObject, VALUE_KEY } from '../core/values.js';
import { isBlank, measureOf, structureOf } from './cells.js';
import type { Trace } from './dataset.js';
import type { Layout } from './layout.js';
import { roleOf, TRACE_ROLES } from './roles.js';

/** The measurements in a row's own columns, else in its `trace`. `rest` is whatever else its `trace` holds. */
export function traceOf(row: JsonObject, layout: Layout): { trace: Trace; rest: unknown } {
  const trace: Trace = {};
  let rest = layout.trace && structureOf(layout.trace.read(row));
  if (isObject(rest)) {
    const others = Object.entries(rest).filter(([key, value]) => {
      const name =
        key === 'tool_calls' && !Array.isArray(value) ? key : TRACE_ROLES.find((role) => role === roleOf(key));
      if (name) measure(trace, name, value);
      else if (key === 'tool_calls' && Array.isArray(value)) trace.tool_calls = value.length;
      return name === undefined;
    });
    rest = others.length > 0 ? Object.fromEntries(others) : undefined;
  }
  for (const role of TRACE_ROLES) measure(trace, role, layout.roles[role]?.read(row));
  return { trace, rest: isBlank(rest) ? undefined : rest };
}

function measure(trace: Trace, name: keyof Trace, value: unknown): void {
  const measured = measureOf(value, name);
  if (measured !== undefined) trace[name] = measured;
}

/** Undefined where the prediction says nothing of tool calls. A blank cell says that there were none. */
export function countToolCalls(prediction: JsonObject): number | undefined {
  const value = prediction[VALUE_KEY];
  // Most predictions are text that need not be parsed to know that it holds no calls.
  const inside = isObject(value) || (typeof value === 'string' && value.includes('"tool_calls"'));
  const own = inside ? fieldOf(prediction, 'tool_calls') : prediction.tool_calls;
  const calls = asStructure(own === undefined ? prediction.tools_called : own);
  if (calls === undefined) return undefined;
  if (isBlank(calls)) return 0;
  if (Array.isArray(calls)) return calls.length;
  if (isObject(calls)) return 1;
  return /^\d+$/.test(String(calls).trim()) ? Number(calls) : undefined;
}
