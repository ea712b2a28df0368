import { asStructure } from '../core/values.js';
import { parseJson } from '../files/json-text.js';

/** What NumPy puts around a value: `array([…], dtype=object)` and `np.str_('a')`. */
const NUMPY_WRAPPER = String.raw`(?:array|np\.\w+)\(|dtype=(?:\w+|'[^']*')|\)`;
const TEXT = String.raw`'[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*"`;
const TOKEN = new RegExp(String.raw`[\s,]*(?:${NUMPY_WRAPPER}|(${TEXT}|[[\]{}:]|[\w.+-]+))`, 'gy');
const ESCAPE = /\\(x[\da-f]{2}|u[\da-f]{4}|U00(?:0[\da-f]|10)[\da-f]{4}|.)/g;
const ESCAPED: Record<string, string> = { n: '\n', r: '\r', t: '\t', '\\': '\\', "'": "'", '"': '"' };
const WORDS = new Map([
  ['True', 'true'],
  ['False', 'false'],
  ['None', 'null'],
  ['nan', 'null'],
]);

/**
 * The list or dict that Python printed as this text, which is how pandas writes one into a cell. Undefined for
 * anything else, JSON included. Commas are optional, since NumPy prints none.
 */
export function parsePythonLiteral(cell: unknown): unknown {
  if (typeof cell !== 'string' || !/^[[{]/.test(cell) || !/['"]/.test(cell) || parseJson(cell)) return undefined;
  let json = '';
  let length = 0;
  let isAfterValue = false;
  try {
    for (const [written, token] of cell.matchAll(TOKEN)) {
      length += written.length;
      if (token === undefined) continue;
      json += isAfterValue && !']}:'.includes(token) ? `,${jsonOf(token)}` : jsonOf(token);
      isAfterValue = !'[{:'.includes(token);
    }
  } catch {
    // One text with millions of escapes overflows the pattern's stack.
    return undefined;
  }
  return length === cell.trimEnd().length ? parseJson(json) : undefined;
}

/** Parses text that holds a list or an object, as JSON or as Python prints it. Anything else comes back as it is. */
export function parseStructure(value: unknown): unknown {
  return parsePythonLiteral(value) ?? asStructure(value);
}

function jsonOf(token: string): string {
  if (!/^['"]/.test(token)) return WORDS.get(token) ?? token;
  const text = token
    .slice(1, -1)
    .replace(ESCAPE, (written, code: string) =>
      code.length > 1 ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : (ESCAPED[code] ?? written),
    );
  return JSON.stringify(text);
}
