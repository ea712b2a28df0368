import { plainText } from './typography.js';

const MARKUP = /\\(?:text(?:bf|rm|it)?|math(?:bf|rm|sf))\b|\\[()[\]]|<\/?[a-z]{1,6}>|[*_`$"]/g;
const OPEN = String.raw`[([{'（【]{0,3} ?`;
const CLOSE = String.raw`[)\]}'）】]{0,3}`;
const NOUN = '(?:[Oo]ption|OPTION|[Cc]hoice|[Ll]etter|[Aa]nswer)';
/** A capital that is no word: not the article in "A cat", the pronoun in "I think", or part of "D.C." or "B-cell". */
const CAPITAL = String.raw`(?:[B-HJ]|A(?! (?!(?:is|was|because|since|as|and|or|but|with|which|for|here|seems|would)\b)[a-z\d])|I(?! [a-z]))(?![\w+#À-ɏ]|['.-]\w)`;
/** A small letter counts only where nothing but punctuation follows it. */
const SMALL = String.raw`[a-j](?=[)\]}]|[.,:;!]?(?:\n|$)|[.,:] | or \w\b)`;
const LETTER = String.raw`(?:${NOUN}:? )?${OPEN}(?<![\w'])(${CAPITAL}|${SMALL})${CLOSE}`;
/** A second letter that is offered with the first, as in "A or C" and "A, C". */
const HEDGE = String.raw`(?:(?: ?[,/&] ?|,? (?:or|and) (?:maybe |possibly )?)${LETTER}(?! (?:is|are|was|were|does|has|would)\b))?`;

const anyCase = (words: string) => words.replace(/\\.|[a-z]/g, (it) => (it[1] ? it : `[${it}${it.toUpperCase()}]`));
const NOT_MEANT = anyCase(String.raw`(?<!\b(?:if|whether|suppose|not|incorrect|wrong) (?:the )?(?:correct )?)`);
const LINK = String.raw`(?:,? (?:is|was|(?:would|should|must|will|seems to|appears to) be|therefore|thus|then|still|actually|clearly|definitely|probably|most likely|likely|here),?){1,3}:?`;

/** Ways to state a choice, from the most deliberate. The last statement of the first way that occurs is the choice. */
const STATEMENTS = [
  [
    String.raw`\\boxed ?\{+ ?${LETTER}${HEDGE}`,
    String.raw`${NOT_MEANT}${anyCase(String.raw`\b(?:answer|(?:correct|best|right|final|my|appropriate|accurate|likely) (?:option|choice|letter|one|response|statement))(?: to (?:this|the|your) question)?(?:${LINK}| ?[:=-])`)}\s{0,8}${LETTER}${HEDGE}`,
    String.raw`${anyCase(String.raw`\b(?:i|we)(?:'d|'ll| would| will)? (?:choose|pick|select|go with|say)|\b(?:go|going) with|\bchange my answer to|\b(?:actually|wait|no),? it(?:'s| is)`).replace(/^.*$/, '(?:$&)')}:? ${LETTER}${HEDGE}`,
    String.raw`(?:答案|正确选项|正解|答え|정답|故选|[Aa]ntwort|[Rr]espuesta|[Rr]éponse|[Rr]esposta|[Rr]isposta|[Оо]твет)(?: correc?t[ae]| corretta)? ?(?:是|为|は|은|ist|lautet|est|es|é|è)? ?[:：]?\s{0,4}${LETTER}${HEDGE}`,
    String.raw`(?<!\b(?:if|[Nn]or|or|and|[Nn]either|that) (?:[Oo]ption )?\(?)${LETTER} (?:is|seems|would be) (?:the (?:(?:correct|right|best|final|only correct) (?:answer|choice|option|one)|answer)|(?:correct|right)(?=[.!\n]|$| because))`,
  ],
  [
    String.raw`(?:^|\n) ?${LETTER}${HEDGE}\.?\s*$`,
    String.raw`${anyCase(String.raw`\b(?:so|thus|hence|therefore|leaves|leaving|it's|it is|it must be|(?:corresponds to|matches|which is)(?= option| choice| \()|(?:option|choice|letter|solution):)`)},? ${LETTER}${HEDGE}(?! (?:is|are|was|can|cannot|does|must)\b| ?[=<>+])`,
  ],
].map((ways) => new RegExp(ways.join('|'), 'g'));

const LINE_LABEL = new RegExp(
  String.raw`^[ #>-]{0,6}${LETTER}${HEDGE}(?:(?<=[)\]])|[.:,]| -| ?$| (?=because|since|\())`,
  'gm',
);
const MENTION = new RegExp(
  String.raw`(?:(?<!\w)\(([A-J])\)|\b${NOUN} ${LETTER}|(?<= |^)(${CAPITAL})\)|\b(?:is|be):? (${CAPITAL})(?=[.:]|$))${HEDGE}`,
  'g',
);
const REJECTED_BEFORE = /(?:\bnot|n't|\bnor|rule out|eliminate|except|than)(?: be| option)? ?$/i;
const REJECTED_AFTER = /^[^.\n]{0,40}?\b(?:is|are|was) ?(?:not|n't|also wrong|wrong|incorrect|false|a trap|ruled out)/;

const lettersOf = (matches: RegExpMatchArray[]) => [
  ...new Set(matches.flatMap((match) => match.slice(1).flatMap((letter) => letter?.toUpperCase() ?? []))),
];

function isRejected(text: string, { index, 0: match }: RegExpExecArray): boolean {
  const end = index + match.length;
  return (
    REJECTED_BEFORE.test(text.slice(Math.max(0, index - 20), index)) || REJECTED_AFTER.test(text.slice(end, end + 60))
  );
}

/** The option letters that an output settles on: one, unless it names none or hedges. */
export function chosenLetters(output: string): string[] {
  if (/^[A-Z]$/.test(output)) return [output];
  const text = plainText(output).replace(MARKUP, '').trim();
  const last = (pattern: RegExp | undefined) => (pattern ? [...text.matchAll(pattern)].slice(-1) : []);
  const stated = last(STATEMENTS[0]);
  if (stated.length > 0) return lettersOf(stated);
  const concluded = last(STATEMENTS[1]);
  if (concluded.length > 0) return lettersOf(concluded);
  const standing = (pattern: RegExp) => [...text.matchAll(pattern)].filter((match) => !isRejected(text, match));
  const labels = standing(LINE_LABEL);
  return lettersOf(labels[0]?.index === 0 ? labels : [...labels, ...standing(MENTION)]);
}

/** The letter of an expected value such as `B`, `(b)`, `B. Mars` or `Answer: B`. */
export function optionLetter(expected: string): string | undefined {
  const [, letter] =
    /^\(?([A-Z])(?:\)|[.:]?$|[.:] )/i.exec(expected.trim()) ??
    /answer(?: is|:) \(?([A-Z])\)?\.?\s*$/i.exec(expected) ??
    [];
  return letter?.toUpperCase();
}
