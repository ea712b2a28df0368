import { withCommas } from '../core/format.js';
import { InputError } from '../errors.js';
import { MAX_JSON_LINES_BYTES, MAX_RECORD_LENGTH } from './limits.js';
import { streamText } from './read.js';
import type { FileTree } from './tree.js';

/**
 * Calls `onLine` with each line that is not blank, trimmed, and its number. The file may be longer than the longest
 * string. node:readline would not do: it has no limit on a line, and newer versions also split at U+2028.
 */
export async function forEachLine(
  tree: FileTree,
  file: string,
  onLine: (text: string, line: number) => void,
  { maxBytes = MAX_JSON_LINES_BYTES, maxLength = MAX_RECORD_LENGTH } = {},
): Promise<void> {
  let line = 0;
  function take(text: string): void {
    line++;
    if (text.length > maxLength) {
      const message = `the record is longer than ${withCommas(maxLength)} characters; keep large content in other files`;
      throw new InputError({ file, line, message });
    }
    const trimmed = text.trim();
    if (trimmed !== '') onLine(trimmed, line);
  }

  let rest = '';
  let endedInReturn = false;
  for await (const piece of streamText(tree, file, maxBytes)) {
    const texts = piece.split(piece.includes('\r') ? /\r\n?|\n/ : '\n');
    if (endedInReturn && piece.startsWith('\n')) texts.shift();
    endedInReturn = piece.endsWith('\r');
    texts[0] = rest + texts[0];
    rest = texts.pop() ?? '';
    for (const text of texts) take(text);
    if (rest.length > maxLength) take(rest);
  }
  take(rest);
}
