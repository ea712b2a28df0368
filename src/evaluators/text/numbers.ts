import { CURRENCY, SCALE, SCALE_OR_UNIT, scaleNamed } from './scales.js';

// The zero of the Arabic, Persian, Indic, South-East Asian and full-width digits; the other nine follow each.
const ZEROS = '٠۰०০੦૦୦௦౦೦൦๐໐༠၀០０';
const VARIANTS = new Map([
  ...[...ZEROS].flatMap((zero) =>
    Array.from({ length: 10 }, (_, digit) => [String.fromCharCode(zero.charCodeAt(0) + digit), `${digit}`] as const),
  ),
  ...Object.entries({ '−': '-', '–': '-', '‑': '-', '－': '-', '．': '.', '٫': '.', '٬': ',' }),
]);
const VARIANT = new RegExp(`[${[...VARIANTS.keys()].join('')}]`, 'g');

// After a word, a digit or a closing bracket, a dash is a hyphen, a range or a subtraction.
const SIGN = String.raw`(?<![\w%)\]\u00c0-\u052f-])-(?:\\?${CURRENCY})?`;
const THOUSANDS = String.raw`[1-9]\d{0,2}(?:,\d\d){0,6}(?:(?:,|\{,\}|\\,|[\u00a0\u2009\u202f])\d{3})+(?!\d)`;
const DIGITS = String.raw`(?:${THOUSANDS}|\d+)(?:\.\d+)?|(?<![\w.%)\]\u00c0-\uffff])\.\d+`;
const EXPONENT = String.raw`[eE]([+-]?\d{1,3})(?!\d)`;
const NUMBER = new RegExp(`(?:(${SIGN})|${CURRENCY})?(${DIGITS})(?:${EXPONENT})?(${SCALE}| ${SCALE_OR_UNIT})?`, 'g');

/** The digits and signs of every script as ASCII, one character for one. */
export function plainDigits(text: string): string {
  return text.replace(VARIANT, (character) => VARIANTS.get(character) ?? character);
}

/** The numbers of a text as models write them. Each match lies where the number does in the original. */
export function findNumbers(text: string): RegExpExecArray[] {
  return [...plainDigits(text).matchAll(NUMBER)];
}

/** What follows a number and multiplies it, if anything. */
export const scaleIn = ({ 4: name }: RegExpExecArray): bigint | undefined => (name ? scaleNamed(name) : undefined);

/** The exact value of a number's digits times `scale`. Equal values have equal keys. */
export function valueKey([, sign, written = '', power = '0']: RegExpExecArray, scale = 1n): string {
  const [whole, fraction = ''] = written.replace(/[^\d.]/g, '').split('.');
  const padded = (scale === 1n ? `${whole}${fraction}` : `${BigInt(`${whole}${fraction}`) * scale}`).replace(/^0+/, '');
  const digits = padded.replace(/(?<!0)0+$/, '');
  if (digits === '') return '0';
  return `${sign === undefined ? '' : '-'}${digits}e${Number(power) - fraction.length + padded.length - digits.length}`;
}
