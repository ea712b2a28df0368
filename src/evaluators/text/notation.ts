import { plainDigits } from './numbers.js';
import { plainText } from './typography.js';

const SUPERSCRIPTS = /[⁻⁺]?[⁰¹²³⁴-⁹]+/g;
const decomposed = (text: string) => text.normalize('NFKC').replace('−', '-').replace('⁄', '/');

type Rewrite = [RegExp, string | ((match: string) => string)];

/** In order. */
const LATEX: readonly Rewrite[] = [
  [/\f(?=rac)/g, '\\f'], // JSON takes the start of an unescaped \frac for a form feed
  [/\{([,.])\}|(,)\\!\s?/g, '$1$2'],
  [/\\(?:left|right|displaystyle)\b|\\[!()[\]]/g, ''],
  [/\\[,;: ]|\\q?quad\b/g, ' '],
  [/\\([$%])/g, '$1'],
  [/\\(?:text\w{0,2}|math\w\w|mbox) ?\{([^{}]*)\}/g, '$1'],
  [/\^\{?\\circ\}?/g, '°'],
  [/\\(?:times|cdot)(?![a-z])/g, '×'],
  [/\\pm(?![a-z])/g, '±'],
  [/\\approx(?![a-z])/g, '≈'],
  [/\\pi(?![a-z])/g, 'π'],
  [/\\sqrt ?/g, '√'],
  [/\\[dtc]?frac ?(?:(\d)|\{([^{}]*)\}) ?(?:(\d)|\{([^{}]*)\})/g, '\\frac{$1$2}{$3$4}'],
  [/\\[dtc]frac/g, '\\frac'],
  [/(?<=\d) ?(?=\\frac\{\d+\}\{\d+\})/g, ' '],
  [/\\frac\{(-?[\d.,]+)\}\{(-?[\d.,]+)\}/g, '$1/$2'],
];

const UNICODE: readonly Rewrite[] = [
  [SUPERSCRIPTS, (power) => `^${decomposed(power)}`],
  [/(?<=\d)(?=[¼-¾⅐-⅞])/g, ' '],
  [/[¼-¾⅐-⅞⁄：]/g, decomposed],
  [/·/g, '×'],
];

const rewrite = (text: string, rewrites: readonly Rewrite[]) =>
  rewrites.reduce((it, [from, to]) => (typeof to === 'string' ? it.replace(from, to) : it.replace(from, to)), text);

/** One spelling for what LaTeX and Unicode can write in several: `\frac12` and `½` are `1/2`, and `10⁸` is `10^8`. */
export function plainNotation(text: string): string {
  if (!/[\\{\r\u00a0-\uffff]/.test(text)) return text;
  return rewrite(rewrite(plainDigits(plainText(text)), UNICODE), LATEX);
}
