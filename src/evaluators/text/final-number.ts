import { ANSWER, IS, OR } from './languages.js';
import { plainNotation } from './notation.js';
import { findNumerals, type Numeral } from './numerals.js';
import { hasWholeNumbers } from './occurrence.js';
import { SCALE_OR_UNIT } from './scales.js';

const MAY_BE_MARKED = new RegExp(String.raw`answer|\\boxed|\\fbox|####|${ANSWER}`, 'i');
/** The last of these is the answer. Four hashes also open a Markdown heading, which has a title. */
const FINAL_MARK =
  /\\(?:boxed|fbox) ?\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}|#### *(?=[-$€£]*\d[\d,./]*(?<!\.)%?(?: [a-z]+)?\.?[ *]*$)|\bfinal answer\b[*_ ]*(?:is\b[*_ ]*:?|[:=]|$)/gim;
/** The last of these is, where there is none of the above. */
const MARK = new RegExp(
  [
    String.raw`(?<!\b(?:if|whether|wrong|incorrect) (?:the )?)\banswer(?: to (?:the|this|your) (?:question|problem))?[*_"]*(?: is\b:?| would be\b| ?[:=]| - )`,
    `答案[是为]?:?|(?:${ANSWER})[*_]* ?(?::|(?:${IS})(?![a-z]):?)`,
  ].join('|'),
  'gi',
);
/** What may stand between a mark and a number that is stated outright. */
const LEAD_IN = /^(?:[\s*_$€£¥₹:~≈"'`{([]|about|approximately|roughly|exactly|between|USD|[a-z] ?=)*$/i;
/** A number that goes on into a calculation or a numbered step is not stated outright. */
const GOES_ON = /^(?:[ a-z%]{0,20}(?:[=+×÷]| [-*/x] [$\d])|[.)] +\**[A-Z].*\n+2[.)])/;

/** A number that a sentence sets in bold. At the start of a line, bold is a heading. */
const IN_BOLD = /(?<=\w:? )\*\*\\?[$€£¥₹]?-?\d[^*=]*\*\*/g;
const ALTERNATIVE = new RegExp(String.raw`^\**,? ?(?:or|${OR}) ?\**(?:[a-z] ?= ?)?\$?$`);

const isDenied = (line: string, { start }: Numeral) => /\bnot \$?$/.test(line.slice(Math.max(0, start - 6), start));

/** As in "8 × 9 = 72. It takes 72 minutes to cook the 9 potatoes": the last result, among numbers that are not new. */
function restatedResult(line: string, numerals: Numeral[], whole: string): Numeral | undefined {
  const equals = numerals.length > 1 && !line.includes('=') ? whole.lastIndexOf('=') : -1;
  if (equals === -1) return undefined;
  const [result] = findNumerals(whole.slice(equals).split('\n', 1)[0] ?? '');
  const restated = numerals.findLast(({ written }) => written === result?.written);
  if (!restated || /[.!?] |。/.test(line.slice(restated.end, numerals.at(-1)?.start))) return undefined;
  const later = new Set(numerals.slice(numerals.indexOf(restated) + 1).map(({ written }) => written));
  return [...later].every((written) => hasWholeNumbers(whole.slice(0, equals), written)) ? restated : undefined;
}

/** The answer of a line: its one number in bold, unless a calculation follows, else a restated result, else its last. */
function numeralOfLine(line: string, whole: string): string | undefined {
  const [bold, another] = line.includes('**') ? line.matchAll(IN_BOLD) : [];
  const part = bold && !another && !line.includes('=', bold.index) ? bold[0] : line;
  const numerals = findNumerals(part).filter((numeral) => !isDenied(part, numeral));
  return withHedge(part, numerals.at(-2), numerals.at(-1), restatedResult(part, numerals, whole));
}

/** Only the last lines are read, since an output may be long and its number is near the end. */
function lastNumeral(text: string, whole = text): string | undefined {
  for (let end = text.length; end > 0; ) {
    const start = text.lastIndexOf('\n', end - 1) + 1;
    const numeral = numeralOfLine(text.slice(start, end), whole);
    if (numeral !== undefined) return numeral;
    end = start - 1;
  }
  return undefined;
}

/** "5 or 6" is one answer, and neither number. A second form of the same one, as in "0.5 or 50%", is no hedge. */
function withHedge(text: string, first: Numeral | undefined, second: Numeral | undefined, usual = second) {
  if (!first || !second || !ALTERNATIVE.test(text.slice(first.end, second.start))) return usual?.written;
  const both = text.slice(first.start, second.end);
  const isRestated = /[/^]|[a-z]$/.test(both) || text.charAt(second.end) === '%';
  return isRestated ? usual?.written : both;
}

/** A box holds one answer, so several numbers in it are one expression. */
function boxedNumeral(content: string): string | undefined {
  const result = content.split(/[=≈]/).at(-1) ?? '';
  const numerals = findNumerals(result);
  return numerals.length > 1 ? result.trim() : numerals[0]?.written;
}

const after = (text: string, mark: RegExpExecArray) => text.slice(mark.index + mark[0].length).replace(/^[\s*:]+/, '');
const firstParagraph = (text: string) => text.split('\n\n', 1)[0] ?? '';

/** The number that the text after a mark opens with. */
function statedNumeral(rest: string): string | undefined {
  const paragraph = firstParagraph(rest);
  const [first, second] = findNumerals(paragraph);
  if (!first || !LEAD_IN.test(paragraph.slice(0, first.start)) || GOES_ON.test(rest.slice(first.end))) return undefined;
  return withHedge(paragraph, first, second, first);
}

/** Where a sentence follows the mark: its number in bold, else its last. */
function describedNumeral(text: string, mark: RegExpExecArray): string | undefined {
  const rest = after(text, mark);
  // A mark that opens the text introduces the whole working.
  const statement = /[a-z\d]/i.test(text.slice(0, mark.index)) ? firstParagraph(rest) : rest;
  const bold = statement.match(/\*\*[^*\n\d]*\d[^*\n]*\*\*/g);
  return lastNumeral(bold?.length === 1 ? bold[0] : statement, text);
}

/** The number that a text gives as its answer, as it is written: the marked one, else the last. */
function finalNumeral(text: string): string | undefined {
  if (!MAY_BE_MARKED.test(text)) return lastNumeral(text);
  const finals = [...text.matchAll(FINAL_MARK)];
  const mark = finals.at(-1) ?? [...text.matchAll(MARK)].at(-1);
  if (!mark) return lastNumeral(text);
  const stated = mark[1] === undefined ? statedNumeral(after(text, mark)) : undefined;
  if (stated !== undefined) return stated;
  const box = finals.findLast(([, content]) => content !== undefined)?.[1];
  return box === undefined ? (describedNumeral(text, mark) ?? lastNumeral(text)) : boxedNumeral(box);
}

const SPACE_BEFORE_LETTER = new RegExp(String.raw`(?<=\d) (?=${SCALE_OR_UNIT})`, 'g');
/** "3, 5" is one answer, and neither number. */
const NUMBER_LIST = /^-?[\d.]+(?:, -?[\d.]+)+$/;

/** The two differ where the answer is such as "5 M": they are then "5" and "5M". */
export interface Readings {
  asUnit: string;
  asScale: string;
}

export function readFinalNumeral(written: string): Readings | undefined {
  if (/^\d+$/.test(written)) return { asUnit: written, asScale: written };
  const text = plainNotation(written);
  const asUnit = NUMBER_LIST.test(text) ? text : finalNumeral(text);
  if (asUnit === undefined) return undefined;
  const joined = text.replace(SPACE_BEFORE_LETTER, '');
  return { asUnit, asScale: joined === text ? asUnit : (finalNumeral(joined) ?? asUnit) };
}
