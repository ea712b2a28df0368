import { plainNotation } from './notation.js';
import { findNumerals, type Numeral } from './numerals.js';

const MAY_BE_MARKED = /answer|\\boxed|\\fbox|####|答案/i;
/** The last of these is the answer. Four hashes also open a Markdown heading, which has words. */
const FINAL_MARK =
  /\\(?:boxed|fbox) ?\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}|#### *(?=[-$€£]*\d[\d,./]*(?<!\.)%?\.?[ *]*$)|\bfinal answer\b[*_ ]*(?:is\b[*_ ]*:?|[:=]|$)/gim;
/** The last of these is, where there is none of the above. */
const MARK =
  /(?<!\b(?:if|whether|wrong|incorrect) (?:the )?)\banswer[*_]*(?: is\b:?| would be\b| ?[:=])|答案[是为]?:?/gi;
/** What may stand between a mark and a number that is stated outright. */
const LEAD_IN = /^(?:[\s*_$€£¥₹:~≈"'`{([]|about|approximately|roughly|exactly|between|USD|[a-z] ?=)*$/i;
/** A number that goes on into a calculation or a numbered step is not stated outright. */
const GOES_ON = /^(?:[ a-z%]{0,20}(?:[=+×÷]| [-*/x] [$\d])|[.)] +\**[A-Z].*\n+2[.)]|(?: [a-z]+){3}[^(\n]*=)/;

/** Only the last lines are read, since an output may be long and its number is near the end. */
function lastNumeral(text: string): string | undefined {
  for (let end = text.length; end > 0; ) {
    const start = text.lastIndexOf('\n', end - 1) + 1;
    const line = text.slice(start, end);
    const numerals = findNumerals(line);
    if (numerals.length > 0) return withHedge(line, numerals.at(-2), numerals.at(-1));
    end = start - 1;
  }
  return undefined;
}

/** "5 or 6" is one answer, and neither number. A second form of the same one, as in "0.5 or 50%", is no hedge. */
function withHedge(text: string, first: Numeral | undefined, second: Numeral | undefined, usual = second) {
  if (!first || !second || !/^,? or \$?$/.test(text.slice(first.end, second.start))) return usual?.written;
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

/** The number stated right after a mark, else the one in bold or the last one of the paragraph that follows. */
function markedNumeral(text: string, mark: RegExpExecArray): string | undefined {
  const rest = text.slice(mark.index + mark[0].length).replace(/^[\s*:]+/, '');
  const [paragraph = ''] = rest.split('\n\n', 1);
  const [first, second] = findNumerals(paragraph);
  if (!first) return lastNumeral(rest);
  if (LEAD_IN.test(paragraph.slice(0, first.start)) && !GOES_ON.test(rest.slice(first.end, first.end + 400))) {
    return withHedge(paragraph, first, second, first);
  }
  // A mark that opens the text introduces the whole working.
  const statement = /[a-z\d]/i.test(text.slice(0, mark.index)) ? paragraph : rest;
  const bold = statement.match(/\*\*[^*\n]*\d[^*\n]*\*\*/g);
  return lastNumeral(bold?.length === 1 ? bold[0] : statement);
}

/** The number that a text gives as its answer, as it is written: the marked one, else the last. */
export function finalNumeral(written: string): string | undefined {
  if (/^\d+$/.test(written)) return written;
  const text = plainNotation(written);
  if (!MAY_BE_MARKED.test(text)) return lastNumeral(text);
  const mark = [...text.matchAll(FINAL_MARK)].at(-1) ?? [...text.matchAll(MARK)].at(-1);
  if (mark?.[1] !== undefined) return boxedNumeral(mark[1]);
  return (mark && markedNumeral(text, mark)) ?? lastNumeral(text);
}
