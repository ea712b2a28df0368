/** Some line readers, Node's among them, end a line at these, which JSON leaves unescaped. */
const UNICODE_LINE_ENDS = /[\u0085\u2028\u2029]/g;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** A request to another process, as JSON that is one line to any reader. */
export function requestLine(request: object): string {
  return `${JSON.stringify(request).replace(UNICODE_LINE_ENDS, escaped)}\n`;
}
