import { isDeepStrictEqual } from 'node:util';
import type { JsonObject } from '../core/values.js';
import { asText } from '../core/values.js';
import { notFiniteAsNull } from '../files/json-text.js';

export interface Task {
  item_id: string;
  scope: string;
  repeat: number;
  input: unknown;
}

/** The first answer of a process waits for the process to start, and `seconds` cannot leave that out. */
export type Answer = { row: JsonObject; seconds: number; includesStart?: boolean } | { error: string };

/** Some line readers end a line at these, which JSON leaves unescaped. */
const UNICODE_LINE_ENDS = /[\u0085\u2028\u2029]/g;

export function requestLine({ item_id, scope, repeat, input }: Task): string {
  const json = JSON.stringify({ item_id, scope, repeat, input: input ?? null });
  return `${json.replace(UNICODE_LINE_ENDS, (end) => `\\u${end.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`;
}

/** Whether the row is the request itself, printed back. */
export function isEcho(row: JsonObject, task: Task): boolean {
  return 'input' in row && isDeepStrictEqual(row, JSON.parse(requestLine(task)));
}

/** Whether the row may answer the task: it names no item, or names this one. */
export function mayAnswer(row: JsonObject, task: Task): boolean {
  const agrees = (key: keyof Task) => asText(row[key] ?? task[key]) === asText(task[key]);
  return (row.item_id ?? null) === null || (agrees('item_id') && agrees('scope') && agrees('repeat'));
}

/** Bounds the work on a long line that is full of braces. */
const MAX_BRACES_TRIED = 16;

/** The JSON object that ends a line, and the text before it. */
export interface PrintedRow {
  prefix: string;
  row: JsonObject;
}

export function trailingObject(line: string): PrintedRow | undefined {
  const text = line.trim();
  if (!text.endsWith('}')) return undefined;
  let start = text.indexOf('{');
  for (let tries = 0; start !== -1 && tries < MAX_BRACES_TRIED; tries++) {
    const json = text.slice(start);
    const row = parseObject(json) ?? parseObject(notFiniteAsNull(json));
    if (row !== undefined) return { prefix: text.slice(0, start), row };
    start = text.indexOf('{', start + 1);
  }
  return undefined;
}

function parseObject(json: string): JsonObject | undefined {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
