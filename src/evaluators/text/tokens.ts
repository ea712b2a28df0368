import { BEYOND_LATIN, isAscii } from '../../core/values.js';

// Built on first use: Unicode property classes take milliseconds to parse, and English needs none.
export const lazyRegExp = (source: string, flags = 'gu') => {
  let pattern: RegExp | undefined;
  return () => (pattern ??= new RegExp(source, flags));
};
const SCRIPTS = ['Han', 'Hiragana', 'Katakana', 'Thai', 'Lao', 'Khmer', 'Myanmar', 'Tibetan'];
/** The inside of a character class for the scripts that put no spaces between words. */
export const UNSPACED = `${SCRIPTS.map((name) => `\\p{sc=${name}}`).join('')}ー`;
const unspacedCharacter = lazyRegExp(`[${UNSPACED}、。，！？]\\p{M}*`);
// The two marks left out turn a digit into an emoji.
const word = lazyRegExp(String.raw`[\p{L}\p{Nd}](?:(?![\ufe0f\u20e3])[\p{L}\p{Nd}\p{M}])*`);
const symbol = lazyRegExp(String.raw`\S\p{M}*`);

/** In scripts that put no spaces between words, each character with its marks stands for a word. */
export function addSpaces(text: string): string {
  return BEYOND_LATIN.test(text) ? text.replace(unspacedCharacter(), ' $& ') : text;
}

export function splitOnSpace(text: string): string[] {
  return addSpaces(text).match(/\S+/g) ?? [];
}

/** Lower-case runs of letters and digits. */
export function words(text: string): string[] {
  const lower = text.toLowerCase();
  return (isAscii(lower) ? lower.match(/[a-z0-9]+/g) : addSpaces(lower).match(word())) ?? [];
}

/** Each visible character, for a text that holds no word. */
export function symbols(text: string): string[] {
  return text.match(symbol()) ?? [];
}
