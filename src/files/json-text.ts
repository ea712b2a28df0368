/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Python writes NaN and Infinity into JSON, most often for a value that is missing. */
export function notFiniteAsNull(json: string): string {
  return /NaN|Infinity/.test(json) ? replaceOutsideText(json, /\\.|"|\bNaN\b|-?\bInfinity\b/g, () => 'null') : json;
}

/** Also takes what Python's `json` writes. Undefined for any other text. */
export function parseLenientJson(text: string): unknown {
  return parseJson(text) ?? parseJson(notFiniteAsNull(text));
}

export function numbersAsText(json: string): string {
  return replaceOutsideText(json, /\\.|"|-?\d[\d.eE+-]*/g, (number) => `"${number}"`);
}

/** `tokens` must also match every escape and quote, so that strings can be skipped. */
function replaceOutsideText(json: string, tokens: RegExp, replace: (token: string) => string): string {
  let inText = false;
  return json.replace(tokens, (token) => {
    if (token === '"') inText = !inText;
    return inText || token === '"' || token.startsWith('\\') ? token : replace(token);
  });
}
