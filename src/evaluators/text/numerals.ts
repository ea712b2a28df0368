import { DATE } from './dates.js';
import { CURRENCY, SCALE, SCALE_SIGNS } from './scales.js';

// After a word, a digit or a closing bracket, a dash is a hyphen, a range or a subtraction.
const SIGN = String.raw`(?<![\w%)\]}\u00c0-\u052f-])(?:-|±|(?<== )- |[Nn]egative |(?<=^|(?:is|[=:]) )[Mm]inus )${CURRENCY}?`;
const INTEGER = String.raw`[1-9]\d{0,2}(?: \d{3}(?![\d/:]))+|\d+|(?<![\w.%)\]\u00c0-\uffff])(?=\.\d)`;
const DIGITS = String.raw`(?:${INTEGER})(?:[.,'_]\d+)*(?:[eE][+-]?\d+)?`;
const GROUP = String.raw`(?:\{(?:[^{}]|\{[^{}]{0,40}\}){0,80}\}|\([^()]{1,40}\))`;
const SYMBOL = String.raw`π|(?:√(?:\[\d\])?|sqrt)(?:${GROUP}|\d+)|\\frac${GROUP}${GROUP}`;
const POWER = String.raw`\^(?:${GROUP}|[+-]?\d+(?:\.\d+)?|[a-z])`;

const TERM = `(?:${DIGITS}|${SYMBOL})(?: ?(?:${SYMBOL}))*(?:${POWER})?(?:${SCALE})*`;

/** What joins two terms into one numeral, which must not be read by its last term alone. */
const JOINTS = [
  ':|/-?| / ',
  `%?[-~〜～]${CURRENCY}?`,
  String.raw`(?<=[Bb]etween [$\d.,]{1,20}) and \$?|(?<!\b(?:[Ff]rom|by) [$\d.,]{1,20}) to \$?`,
  ' ?[×*+±] ?| ?x ?(?=\\d)| - | bis | times (?=10\\^)| out of ',
  String.raw` (?:and )?(?=\d+/\d)`,
  // 2 hours 30 minutes, 5'11", 3 million 200 thousand
  String.raw` ?(?:h|hours?|hrs?|minutes?|min|days?|years?|feet|foot|ft|lbs?|pounds?|dollars?|euros?|['°]),? ?(?:and )?(?=\d+ ?(?:m\b|min|s\b|sec|h\b|hour|month|in\b|inch|oz|ounce|cent|['"]))|h(?=\d\d\b)`,
  // 9 Uhr 30, 2 horas 5 minutos, 9時30分
  String.raw` Uhr (?=\d\d\b)| (?:Stunden?|heures?|horas?) (?:(?:und|et|y|e) )?(?=\d+ [Mm]in)|(?:小时|時間|[時时点])(?=\d+分)`,
  String.raw`(?<=illion|thousand|hundred) (?=\d)|(?<=[${SCALE_SIGNS}])`,
];
// These join a number to its variables, so that `x + 1` and `4y^2` equal none of their numbers.
const VARIABLES_BEFORE = String.raw`(?:\d{0,9}(?<![A-Za-z'\\À-ԯ])[a-z](?:${POWER})?(?: [+-] |\+)){1,9}`;
const VARIABLE_AFTER = String.raw`[xyz]${POWER}| [+-] [nxyz]\b`;
const TUPLE = String.raw`\(-?[\d./]{1,20}(?:, -?[\d./]{1,20})+\)`;
const TIMESTAMP = String.raw`\d{4}-\d\d-\d\d[T ]\d\d:[\d:.+-]*\d`;
const MERIDIEM = String.raw`(?: ?(?:[ap]\.m\.|[ap]m\b|[AP]\.M\.|[AP]M\b))?`;

/** Digits that are part of something else. Each is matched so that it can be stepped over. */
const NO_NUMBERS = [
  String.raw`https?://\S+`,
  // Citation marks, which follow a sentence's words
  String.raw`(?<=[^\s:=] ?)(?<!\b(?:is|are) )\[\^?\d{1,3}(?:(?:, ?|-)\d{1,3})*\]|\[(?:[Ss]ource|[Dd]oc|[Rr]ef|[Cc]ite)[^\]]{0,40}\]|【[^】]{0,40}】`,
  String.raw`\((?:(?:[Ss]ee|[Ss]ource:|pp?\.|[Pp]age) [^()]{1,40}|[A-Z][a-z]+(?: et al\.| (?:&|and) [A-Z][a-z]+), \d{4})\)`,
  // An entry of a list of sources
  String.raw`(?<=^|\n)\[\d{1,3}\]:? [A-Z"].*`,
  // Names such as Q3, H2O, GPT-4, x_1 and f(0); not a currency code before its amount
  String.raw`(?<=[A-Za-z])(?<!\b(?:USD|EUR|GBP|INR|JPY|CHF|Rs|RM))(?:[_-]?\d\w*(?:\.\d+)*|_\{\d+\}|(?<=\b[a-z])\(-?\d+\))`,
  // The exponent of a unit or a variable
  POWER,
];

export const NUMERAL = new RegExp(
  `${NO_NUMBERS.join('|')}|(${TUPLE}|${TIMESTAMP}|${DATE.source}|(?:${SIGN}|${VARIABLES_BEFORE})?${TERM}(?:(?:${JOINTS.join('|')})${TERM})*(?:${VARIABLE_AFTER})?${MERIDIEM})`,
  'g',
);

/** Every match of NUMERAL has one of these, at most `MAX_LEAD` characters in, as in "September, 2024". */
const ANCHOR = /[\d^[(【π√\\]|sqrt|:\/\//g;
const MAX_LEAD = 12;

/** The large pattern is slow over prose, so a small one skips to where it can match. */
function nextMatch(text: string, from: number): RegExpExecArray | null {
  ANCHOR.lastIndex = from;
  const anchor = ANCHOR.exec(text);
  if (anchor === null) return null;
  NUMERAL.lastIndex = Math.max(from, anchor.index - MAX_LEAD);
  return NUMERAL.exec(text);
}

/** A number as it is written, whole: `1 234,5`, `2 1/2`, `3 million`, `9:30`. */
export interface Numeral {
  written: string;
  start: number;
  end: number;
}

/** The numerals of a text in plain notation. */
export function findNumerals(text: string): Numeral[] {
  const numerals: Numeral[] = [];
  for (let match = nextMatch(text, 0); match; match = nextMatch(text, NUMERAL.lastIndex)) {
    if (match[1]) numerals.push({ written: match[1], start: match.index, end: NUMERAL.lastIndex });
  }
  return numerals;
}
