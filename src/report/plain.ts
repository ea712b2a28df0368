import { ELLIPSIS } from '../core/values.js';

// biome-ignore lint/suspicious/noControlCharactersInRegex: the escape that starts a terminal's colour code
const COLOUR_CODES = /\u001b\[[\d;]*m/g;
const CONTROLS = /[\p{Cc}\u2028\u2029]+/gu;
const BIDI_CONTROLS = /\p{Bidi_Control}/gu;
const NON_CHARACTERS = /[\p{Cs}\uFFFE\uFFFF]/gu;
// A runner compares text by culture, which ignores invisible characters, so only a real space stops a command.
const COMMAND_ANYWHERE = /#\p{DI}*#(?=\p{DI}*(?:vso)?\[)/gu;
const COMMAND_AT_START = /^[\s\p{DI}]*:(?=\p{DI}*:)/u;
/** Stands where the middle of a text was cut. */
export const GAP = ` ${ELLIPSIS} `;

/** Text that is safe for a terminal or a runner's log: one line, with nothing in it that either would obey. */
export function plainLine(text: string): string {
  return text
    .replace(COLOUR_CODES, '')
    .replace(CONTROLS, ' ')
    .replace(BIDI_CONTROLS, '')
    .replace(NON_CHARACTERS, '\uFFFD')
    .replace(COMMAND_ANYWHERE, '$& ')
    .replace(COMMAND_AT_START, '$& ');
}

/**
 * A plain line with single spaces, of at most `length` characters. The middle is cut, because the end of a
 * text often holds the answer, or a predictor's error.
 */
export function excerpt(text: string, length = Number.POSITIVE_INFINITY): string {
  const line = plainLine(text).replace(/\s+/g, ' ').trim();
  if (line.length <= length) return line;
  const room = Math.max(0, length - GAP.length);
  const head = line.slice(0, Math.floor(room * 0.4));
  const tail = line.slice(line.length - room + head.length);
  // A cut may have split a word, or a surrogate pair.
  return (head.replace(/ \S{0,12}$/, '') + GAP + tail.replace(/^\S{0,12} /, '')).replace(NON_CHARACTERS, '');
}
