import { plus, power, type Ratio, ratioOf, times, whole } from './ratio.js';
import { SCALES } from './scales.js';

/** Ways to write a decimal, each with its whole part and its fraction. The first wins, so 1,234 is above a thousand. */
const DECIMALS = [
  /^(\d*)(?:\.(\d+))?$/,
  /^([1-9]\d{0,2}(?:,\d\d)*(?:,\d{3})+)(?:\.(\d+))?$/,
  /^([1-9]\d{0,2}(?:[ '_]\d{3})+)(?:[.,](\d+))?$/,
  /^([1-9]\d{0,2}(?:\.\d{3})+|\d+)(?:,(\d+))?$/,
];

function decimalValue(written: string): Ratio | undefined {
  const [digits = '', exponent] = written.split(/e/i);
  for (const spelling of DECIMALS) {
    const [, integer, fraction = ''] = spelling.exec(digits) ?? [];
    if (integer !== undefined) return ratioOf(`${integer.replace(/\D/g, '')}.${fraction}e${exponent ?? 0}`);
  }
  return undefined;
}

const DECIMAL = String.raw`((?:[\d.,'_]| (?=\d{3}(?![\d/])))+(?:e[+-]?\d{1,3})?)`;
const EXPONENT = String.raw`\^[{(]?([+-]?\d{1,3})[})]?`;

const inverse = (value: Ratio | undefined) => (value?.over ? { over: value.under, under: value.over } : undefined);
const product = (a: Ratio | undefined, b: Ratio | undefined) => a && b && times(a, b);

/** The forms that have one exact value. */
const FORMS: [string, (...parts: string[]) => Ratio | undefined][] = [
  [DECIMAL, decimalValue],
  [`${DECIMAL} ?/ ?${DECIMAL}`, (over, under) => product(decimalValue(over), inverse(decimalValue(under)))],
  [
    String.raw`${DECIMAL}(?: and | |-)(\d+/\d+)`,
    (integer, fraction) => {
      const a = decimalValue(integer);
      const b = sizeOf(fraction);
      return a && b && b.over < b.under ? plus(a, b) : undefined;
    },
  ],
  [
    `${DECIMAL} ?[×x*] ?10${EXPONENT}`,
    (digits, exponent) => product(decimalValue(digits), power(10n, Number(exponent))),
  ],
  [String.raw`([1-9]\d{0,5})${EXPONENT}`, (base, exponent) => power(BigInt(base), Number(exponent))],
  [
    `(.{1,60}?)[ -]?(${[...SCALES.keys()].join('|')})s?`,
    (number, scale) => product(sizeOf(number), whole(SCALES.get(scale.toLowerCase()) ?? 1n)),
  ],
];
const PATTERNS = FORMS.map(([source, read]) => ({ pattern: new RegExp(`^${source}$`, 'i'), read }));

function sizeOf(numeral: string): Ratio | undefined {
  if (/^\d+$/.test(numeral)) return whole(BigInt(numeral));
  for (const { pattern, read } of PATTERNS) {
    const parts = pattern.exec(numeral);
    if (parts) return read(...parts.slice(1));
  }
  return undefined;
}

/** Undefined for a numeral that has no one exact value, such as a time, a range or a root. */
export function valueOfNumeral(numeral: string): Ratio | undefined {
  const unsigned = numeral.replace(/^(?:- ?|negative |minus )[$€£¥₹]?/i, '');
  const size = sizeOf(unsigned);
  return size && unsigned !== numeral ? { over: -size.over, under: size.under } : size;
}
