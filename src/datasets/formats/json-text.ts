// Strings are matched only to be stepped over. The closing quote is optional, so that an open string is passed once.
const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"?`;
const NOT_FINITE = new RegExp(String.raw`${STRING}|(\bNaN\b|-?\bInfinity\b)`, 'g');
const NUMBER = new RegExp(String.raw`${STRING}|(-?\d[\d.eE+-]*)`, 'g');

/** Python writes NaN and Infinity into JSON, most often for a value that is missing. */
export function notFiniteAsNull(json: string): string {
  return /NaN|Infinity/.test(json) ? json.replace(NOT_FINITE, (token, number) => (number ? 'null' : token)) : json;
}

export function numbersAsText(json: string): string {
  return json.replace(NUMBER, (token, number) => (number ? `"${number}"` : token));
}
