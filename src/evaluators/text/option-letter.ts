import {
  APPROVAL,
  CONCLUSION,
  DENIAL_AFTER,
  DENIAL_BEFORE,
  LINE_LABEL,
  MENTION,
  STATEMENT,
} from './option-patterns.js';
import { plainText } from './typography.js';

const MARKUP = /\\(?:text(?:bf|rm|it)?|math(?:bf|rm|sf))\b|\\[()[\]]|<\/?[a-z]{1,6}>|[*_`$"]/g;
const BOLD_LETTER = /\*\*([A-Z])\*\*/g;
const SECOND_THOUGHTS = /\b(?:wait|actually|on (?:reflection|second thought)|reconsider\w*|correction)\b/i;
/** In the middle of a long output, a letter that is not stated as the answer is a step on the way or a variable. */
const ENDS = { opening: 120, closing: 300 };
const DENIAL_REACH = 60;

const lettersOf = (matches: RegExpExecArray[]) => [
  ...new Set(matches.flatMap((match) => match.slice(1).flatMap((letter) => letter?.toUpperCase() ?? []))),
];

function isDenied(text: string, { index, 0: match }: RegExpExecArray): boolean {
  const end = index + match.length;
  const before = text.slice(Math.max(0, index - DENIAL_REACH), index);
  const after = text.slice(end, end + DENIAL_REACH);
  return DENIAL_BEFORE.test(before) || DENIAL_AFTER.test(after);
}

/** An output may open with its pick and then go through the others, or list them all and then repeat one. */
function pickAmong(labels: RegExpExecArray[]): RegExpExecArray[] {
  const [first, ...others] = labels;
  if (first?.index !== 0) return [];
  const [opening, next] = lettersOf(labels);
  if (opening !== 'A' || next !== 'B') return [first];
  return lettersOf(labels.slice(0, -1)).length === lettersOf(labels).length ? others.slice(-1) : labels;
}

/** The option letters that an output settles on: one, unless it names none or hedges. */
export function chosenLetters(output: string): string[] {
  if (/^[A-Z]$/.test(output)) return [output];
  const text = plainText(output).normalize('NFKC').replace(BOLD_LETTER, '($1)').replace(MARKUP, '').trim();
  const all = (pattern: RegExp) => [...text.matchAll(pattern)];
  const standing = (pattern: RegExp) => all(pattern).filter((match) => !isDenied(text, match));
  const isLong = text.length > ENDS.opening + ENDS.closing;
  const isCutOff = isLong && !/(?:[.!?)\]}。]|\b[A-Z])$/.test(text.slice(-8));
  const isAtEnds = ({ index }: RegExpExecArray) => index < ENDS.opening || index > text.length - ENDS.closing;
  const offhand = (matches: RegExpExecArray[]) => (isCutOff ? [] : matches.filter(isAtEnds));
  // In a long output, "(a)" opens the first part of a solution.
  const labels = () => standing(LINE_LABEL).filter(([, letter = '']) => !isLong || letter === letter.toUpperCase());

  const statement = all(STATEMENT).slice(-1);
  const overrules = ({ index }: RegExpExecArray) =>
    statement.some((stated) => SECOND_THOUGHTS.test(text.slice(stated.index, index)));

  // From the most deliberate to the least. The first that finds anything decides.
  const readings = [
    () => (SECOND_THOUGHTS.test(text) ? all(APPROVAL).slice(-1).filter(overrules) : []),
    () => statement,
    () => all(APPROVAL),
    () => offhand(standing(CONCLUSION)).slice(-1),
    () => pickAmong(labels()),
    () => [...(isCutOff ? [] : labels()), ...offhand(standing(MENTION))],
  ];
  for (const read of readings) {
    const letters = lettersOf(read());
    if (letters.length > 0) return letters;
  }
  return [];
}

/** The letter of an expected value such as `B`, `(b)`, `B. Mars` or `Answer: B`. */
export function optionLetter(expected: string): string | undefined {
  const match = /^\(?([A-Z])(?:\)|[.:]?$|[.:] )|answer(?: is|:) \(?([A-Z])\)?\.?$/i.exec(expected.trim());
  return (match?.[1] ?? match?.[2])?.toUpperCase();
}
