import { foldName } from '../core/names.js';
import { asText, isObject, type JsonObject } from '../core/values.js';
import { roleOf } from '../datasets/roles.js';
import { parseLenientJson } from '../files/json-text.js';

/** Bounds the work on a long line that is full of braces. */
const MAX_BRACES_TRIED = 16;

/** The JSON object that ends a line, and the text before it. */
export function trailingObject(line: string): { prefix: string; row: JsonObject } | undefined {
  const text = line.trim();
  if (!text.endsWith('}')) return undefined;
  let start = text.indexOf('{');
  for (let tries = 0; start !== -1 && tries < MAX_BRACES_TRIED; tries++) {
    const row = parseLenientJson(text.slice(start));
    if (isObject(row)) return { prefix: text.slice(0, start), row };
    start = text.indexOf('{', start + 1);
  }
  return undefined;
}

const LOG_KEY = /^(debug|log|logger|levelname|msg|event|progress|info|warn|warning)$/i;
const LOG_LEVEL = /^(trace|debug|info|warn|warning|error|critical|fatal|[1-6]0)$/i;

export const hasItemId = (row: JsonObject): boolean => (row.item_id ?? null) !== null;

/**
 * `output`: it has a key such as `output`. `marked`: it has `item_id`, `error` or `tool_calls`.
 * `bare`: nothing says that it is an answer, as in `{"label": "x"}`, and nothing says that it is not.
 */
export function kindOfRow(row: JsonObject): 'output' | 'marked' | 'bare' | 'debug' {
  const keys = Object.keys(row);
  const roles = keys.map(roleOf);
  if (roles.includes('prediction') || roles.includes('answer')) return 'output';
  const hasMessage = 'msg' in row || 'message' in row || 'event' in row;
  if (hasMessage && LOG_LEVEL.test(asText(row.level ?? row.levelname ?? row.severity))) return 'debug';
  const hasContent = roles.includes(undefined);
  // The request, printed back, has the item's id too.
  if (hasItemId(row)) return hasContent || !('input' in row) ? 'marked' : 'debug';
  if (keys.some((key) => LOG_KEY.test(key)) || LOG_LEVEL.test(asText(row.level))) return 'debug';
  if (keys.some((key) => /^(error|toolcalls)$/.test(foldName(key)))) return 'marked';
  return hasContent ? 'bare' : 'debug';
}
