import { SCALE } from './scales.js';
import { lazyRegExp, UNSPACED } from './tokens.js';

// Korean has spaces, but writes its particles onto the word.
const spacedLetter = lazyRegExp(String.raw`^(?![${UNSPACED}\p{sc=Hangul}])[\p{L}\p{Nd}\p{M}]`, 'u');
const isDigit = (character: string) => character >= '0' && character <= '9';

function isLetter(character: string): boolean {
  if (character > '\x7f') return spacedLetter().test(character);
  return isDigit(character) || (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

/** Each pattern sees the two sides of a cut, with a NUL between them, and matches where the cut is inside a number. */
const INSIDE_NUMBER = [
  /\d[.,:]\0\d/,
  /\d\0[,:/]\d/,
  /\d\/\0\d{1,3}(?!\d)/,
  // Zeros after the point change nothing.
  /\d\0\.(?!0+(?!\d|\.\d))\d/,
  /(?<![\d.,])\d{1,3}(?: \0|\0 )\d{3}(?!\d)/,
  /(?:^|[\s(=])\.\0\d/,
];
/** Commas that cannot be part of one number, as in 1,2,3. */
const LIST = /\d\0?,\0?\d\d?(?:\0?,\0?\d\d?(?![\d\0]?\d))+/g;
const SCALED = new RegExp(SCALE, 'y');
/** Only the start of a match can lose a sign. */
const AFTER_SIGN = /(?:^|[\s(=:*$])-\0[$€£¥₹]?\d/;
/** As in snake_case, C++ and "can't". Any other apostrophe ends a word, as in "Paris's". */
const INSIDE_WORD = /[a-z\d]_\0[a-z\d]|[a-z\d]\0_[a-z\d]|[a-z]\0\+\+|n\0't\b/i;
const REACH = 12;

const around = (text: string, at: number) =>
  `${text.slice(Math.max(0, at - REACH), at)}\0${text.slice(at, at + REACH)}`;

function cutsNumber(text: string, at: number): boolean {
  const before = text.charAt(at - 1);
  const after = text.charAt(at);
  SCALED.lastIndex = at;
  if (isDigit(before) && SCALED.test(text)) return true;
  if (!isDigit(after) && !(isDigit(before) && isDigit(text.charAt(at + 1)))) return false;
  if (isDigit(before) && isDigit(after)) return true;
  if (!isDigit(before) && before !== '.' && !isDigit(text.charAt(at - 2))) return false;
  const cut = around(text, at).replace(LIST, (list) => list.replaceAll(',', ';'));
  return INSIDE_NUMBER.some((pattern) => pattern.test(cut));
}

function cutsWord(text: string, at: number): boolean {
  const before = text.charAt(at - 1);
  const after = text.charAt(at);
  if (isLetter(before) && isLetter(after)) return true;
  return (before === '_' || after === '_' || after === "'" || after === '+') && INSIDE_WORD.test(around(text, at));
}

function occurs(text: string, value: string, cuts: (text: string, at: number) => boolean): boolean {
  for (let at = text.indexOf(value); at !== -1 && at < text.length; at = text.indexOf(value, at + 1)) {
    const losesSign = text.charAt(at - 1) === '-' && AFTER_SIGN.test(around(text, at));
    if (!losesSign && !cuts(text, at) && !cuts(text, at + value.length)) return true;
  }
  return false;
}

const cutsEither = (text: string, at: number) => cutsWord(text, at) || cutsNumber(text, at);

/** Whether the value occurs other than inside a longer number. */
export const hasWholeNumbers = (text: string, value: string): boolean => occurs(text, value, cutsNumber);

/** Whether the value occurs other than inside a longer word or number. */
export const hasWholeWords = (text: string, value: string): boolean => occurs(text, value, cutsEither);
