import { withUnixLineEnds } from '../../core/equality.js';
import { composed, isAscii } from '../../core/values.js';
import { memoizeLastTwo } from '../memoize.js';

/** Dashes are left out: they are not hyphens, and a ban on them must not catch one. */
const FORMS = {
  "'": '‘’‚‛ʼ',
  '"': '“”„‟',
  ' ': '\u00a0\u2002\u2003\u2007\u2009\u200a\u202f',
  '-': '\u2010\u2011\u2212',
  // The soft hyphen, and spaces with no width.
  '': '\u00ad\u200b\u2060\ufeff',
};
const PLAIN = new Map(Object.entries(FORMS).flatMap(([plain, forms]) => [...forms].map((form) => [form, plain])));
const TYPOGRAPHIC = new RegExp(`[${[...PLAIN.keys()].join('')}]`, 'g');
const ONLY_TYPOGRAPHIC = new RegExp(`^${TYPOGRAPHIC.source}+$`);
const mayDiffer = memoizeLastTwo((text) => !isAscii(text) || text.includes('\r'));

/** The same text however its file was saved: with composed accents and Unix line ends. */
export function canonicalText(text: string): string {
  return mayDiffer(text) ? composed(withUnixLineEnds(text)) : text;
}

/** The same text however it was typeset: also with plain quotes, spaces and hyphens. */
export function plainText(text: string): string {
  return mayDiffer(text) ? canonicalText(text.replace(TYPOGRAPHIC, (form) => PLAIN.get(form) ?? form)) : text;
}

/** A search for a curly quote or an invisible space alone is for that character, and not for its plain form. */
export const isOnlyTypography = (text: string): boolean => ONLY_TYPOGRAPHIC.test(text);

/** By way of upper case, so that ß equals SS. Lower case alone would spell a sigma by its place in the word. */
export function foldCase(text: string): string {
  return mayDiffer(text) ? composed(text.toUpperCase().toLowerCase().replaceAll('ς', 'σ')) : text.toLowerCase();
}
