import { DATE, readingsOf } from './dates.js';
import { findNumbers, scaleIn, valueKey } from './numbers.js';
import { scaleNamed } from './scales.js';
import { words } from './tokens.js';

export interface Claim {
  kind: 'quotation' | 'URL' | 'date' | 'identifier' | 'number';
  start: number;
  end: number;
}

const QUOTATION = /(?<!\w)"[^"\n]+"|“[^“”\n]+”|„[^„“”\n]+[“”]|«[^«»\n]+»|「[^「」\n]+」/g;
const URL = /\b(?:https?:\/\/|www\.)[^\s<>"'`()[\]{}|\u2018-\u201f\u3000-\uffff]+/gi;
const COMPOUND = /[a-z0-9]+(?:[-_.@+][a-z0-9]+)*/gi;
const LIST_MARKER = /^([ \t#*]{0,12})(\d{1,3})(?=[.)]\**[ \t]+\S)/gm;

/** Such as 1e3 and 9am-5pm. */
const QUANTITY = /^[\d.]+(?:e[-+]?\d+|[a-z]{0,2}-[\d.]+[a-z]{0,2})$/i;
const IDENTIFIER_SIGNS = [
  /[_@]/, // max_retries, a@b.com
  /[a-z][-.+]?\d/i, // ORD-1234, v2
  /\d\.\d+\.\d/, // 1.2.3
  /\d-\d+-\d|\d\.\d+-\d+[-.]\d/, // 555-123-4567, 1.2-3.4
];

const isIdentifier = (token: string) => !QUANTITY.test(token) && IDENTIFIER_SIGNS.some((sign) => sign.test(token));

const blank = (text: string) => ' '.repeat(text.length);

/** The numbers that count a list's entries claim nothing. */
function withoutListMarkers(text: string): string {
  const next = new Set([1]);
  return text.replace(LIST_MARKER, (marker, indent: string, number: string) => {
    if (!next.has(Number(number))) return marker;
    next.add(Number(number) + 1);
    return indent + blank(number);
  });
}

/** Each part of the text belongs to one claim at most, so the digits of a date are not also numbers. */
export function findClaims(text: string): Claim[] {
  const claims: Claim[] = [];
  let rest = withoutListMarkers(text);
  const take = (kind: Claim['kind'], pattern: RegExp, accept = (_match: string) => true) => {
    rest = rest.replace(pattern, (match, start: number) => {
      if (!accept(match)) return match;
      claims.push({ kind, start, end: start + match.length });
      return blank(match);
    });
  };
  take('quotation', QUOTATION);
  take('URL', URL);
  take('date', DATE);
  take('identifier', COMPOUND, isIdentifier);
  for (const { index, 0: match } of findNumbers(rest)) {
    claims.push({ kind: 'number', start: index, end: index + match.length });
  }
  return claims.sort((a, b) => a.start - b.start);
}

const phraseKey = (text: string) => ` ${words(text).join(' ')} `;

const urlKey = (url: string) => url.replace(/^(?:https?:\/\/)?(?:www\.)?|(?<![.,;:!?*/])[.,;:!?*/]+$/gi, '');

/** A word, or the letter of "7b". */
const MAY_NAME_SCALE = /\p{L}{3,}|(?<=\d)[a-z]\b/gu;

/** A number is stated by its value, or by its digits with its scale elsewhere, as in "5 to 10 million" and "in millions". */
function numbersIn(source: string): (number: RegExpExecArray) => boolean {
  const found = findNumbers(source);
  const keys = found.flatMap((one) => [valueKey(one), valueKey(one, scaleIn(one))]);
  // "-5" supports "fell by 5".
  const values = new Set(keys.flatMap((key) => [key, key.replace(/^-/, '')]));
  let scales: Set<bigint | undefined> | undefined;
  return (number) => {
    const scale = scaleIn(number);
    if (values.has(valueKey(number, scale))) return true;
    if (scale === undefined || !values.has(valueKey(number))) return false;
    scales ??= new Set(found.map(scaleIn).concat(source.match(MAY_NAME_SCALE)?.map(scaleNamed)));
    return scales.has(scale);
  };
}

/** Tells whether the source states a claim: numbers and dates by their value, the rest word for word. */
export function supportIn(source: string): (kind: Claim['kind'], written: string) => boolean {
  const phrases = phraseKey(source);
  const urls = new Set(source.match(URL)?.map(urlKey));
  const hasNumber = numbersIn(source);
  // A full date supports its month.
  const dates = new Set(
    source
      .match(DATE)
      ?.flatMap(readingsOf)
      .flatMap(([year, month, day]) => [`${year},${month},${day}`, `0,${month},${day}`, `${year},${month},0`]),
  );
  return (kind, written) => {
    if (kind === 'URL') return urls.has(urlKey(written));
    if (kind === 'number') return findNumbers(written).every(hasNumber);
    if (kind === 'date' && readingsOf(written).some((date) => dates.has(date.join()))) return true;
    const phrase = phraseKey(written);
    return phrase.trim() === '' || phrases.includes(phrase);
  };
}
