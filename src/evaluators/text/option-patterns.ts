import { ANSWER, NOT, OR, IS as TRANSLATED_IS } from './languages.js';

// Case tells the letter A from the article, so these patterns cannot ignore it as a whole.
const anyCase = (words: string) => words.replace(/\\.|[a-zа-яđ]/g, (it) => (it[1] ? it : `[${it}${it.toUpperCase()}]`));
const oneOf = (...phrases: string[]) => `(?:${anyCase(phrases.join('|'))})`;
const anyOf = (...patterns: string[]) => new RegExp(patterns.join('|'), 'gm');

const OPTION = oneOf('option|choice|letter|answer');
const VERB = '(?:is|are|was|were|can|cannot|does|has|must|would|seems)\\b';

/**
 * A capital that is no word: not the article in "A cat", the pronoun in "I think", or part of "D.C." or "B-cell".
 * The letters end before X, which stands for the answer where an output repeats its instructions.
 */
const NO_ARTICLE = String.raw`(?<=[a-z] )A|A(?! (?!${VERB}|(?:because|since|as|and|or|but)\b)[a-z\d])`;
const CAPITAL = String.raw`(?:[B-HJ-W]|${NO_ARTICLE}|I(?! (?!is\b)[a-z]))(?![\w+#{À-ɏ]|['.-]\w| ?[=^])`;
/** A small letter counts only where nothing but punctuation follows it. */
const SMALL = String.raw`[a-j](?=[)\]}]|[.,:;!]?$|[.,:] | or \w\b)`;
const LETTER = String.raw`(?:${OPTION}:? )?(?:[([{'【]{1,3} ?)?(?<!\w|\w')(${CAPITAL}|${SMALL})[)\]}'】]{0,3}`;
/** A second letter that is offered with the first, as in "A or C", "A, C" and "(A) Venus or (C) Mars". */
const OPTION_TEXT = String.raw`(?<=\))(?: [^\s().:;,]{1,30}){1,5}(?:,|,? or) (?=\([A-Z]\))`;
const HEDGE = `(?:(?:${OPTION_TEXT}| ?[,/&、和] ?|,? \\(?(?:or|and) (?:maybe |possibly |perhaps )?| ?(?:${OR}) ?)${LETTER}(?![)\\]]? ${VERB}))?`;
const PICK = `${LETTER}${HEDGE}`;

const BEST = oneOf('correct|best|right|final|my|appropriate|accurate|likely|closest');
const THE_ANSWER = String.raw`\b(?:${oneOf('answer')}|${BEST} ${oneOf('option|choice|letter|one|response|statement')})`;
const IS = oneOf(
  'is|was|(?:would|should|must|will|seems to|appears to) be',
  'therefore|thus|then|still|actually|clearly|definitely|probably|(?:most )?likely|here|to (?:this|the|your) question',
);
const SUPPOSED = String.raw`\b${oneOf('if|whether|suppose|not|incorrect|wrong')} (?:the )?(?:correct )?`;
const I_PICK = oneOf(
  "(?:i|we)(?:'d|'ll| would| will)? (?:choose|pick|select|say)",
  '(?:go|going) with|change my answer to',
  "(?:actually|wait),? it(?:'s| is| should be| must be)",
);
const TRANSLATED_ANSWER = oneOf(
  ANSWER,
  '正确选项|故选|所以选|^选|選|(?<!nicht )richtig(?= ist)|(?:alternativa|opción|opção)(?= cor)',
);
/** As in "la respuesta es la opción B". */
const TRANSLATED_OPTION = '(?:(?:la|a) )?(?:(?:opción|opção|opzione|letra|lettre|lettera|alternativa) )?';
const TRANSLATED_DENIAL = String.raw`\)? ?(?:(?:${TRANSLATED_IS}) ?)?(?:(?:${NOT})(?![a-z])|n'est|falsch|fausse|incorre|errad|sbagliat|错)`;

/** The output says outright which option it picks. */
export const STATEMENT = anyOf(
  String.raw`\\boxed ?\{+ ?${PICK}`,
  String.raw`(?=${THE_ANSWER})(?<!${SUPPOSED})${THE_ANSWER}(?:(?:,? ${IS},?){1,4} ?:?| ?[:=-])\s{0,8}${PICK}`,
  String.raw`\b${I_PICK}:? ${PICK}`,
  // After "Q:" in a prompt, "A:" stands for the answer.
  String.raw`^A: (?=\(?[A-Z](?:[).:]|$))${PICK}`,
  String.raw`${TRANSLATED_ANSWER}(?: cor\w+)? ?(?:${TRANSLATED_IS})? ?[:—]?\s{0,4}${TRANSLATED_OPTION}${PICK}(?!${TRANSLATED_DENIAL})`,
);

/** As in "B is correct". Weaker than a statement, since an output that weighs each option may say so of several. */
export const APPROVAL = anyOf(
  String.raw`(?<!\b${oneOf('if|nor|neither')} (?:${OPTION} )?\(?)${PICK} (?:is|seems|would be) (?:(?:the|my) (?:only |most )?(?:${BEST} (?:answer|choice|option|one)|answer)|(?:correct|right)(?=[.!:]|$| because))`,
);

/** As in "so (B)", or a letter alone as the last sentence. */
export const CONCLUSION = anyOf(
  String.raw`(?:^ ?|[.!?] )${PICK}\.?(?![\s\S])`,
  String.raw`\b${oneOf("i think|so|thus|hence|therefore|leaves|leaving|it(?:'s| is| must be)(?: actually| clearly)?|definitely|probably|(?:option|choice|letter|solution|correct):")},? ${PICK}(?![)\]]? ${VERB}| ?[<>+])`,
);

/** A letter that opens a line, as in "B) Mars". */
export const LINE_LABEL = anyOf(String.raw`^[ #>-]{0,6}${PICK}(?:(?<=[)\]])|[.:,]| [-–—]| ?$| (?=because|since|\())`);

export const MENTION = anyOf(
  String.raw`(?:(?<!\w)\(([A-Z])\)|\b${OPTION} ${LETTER}|(?<=[^+=/-] )([A-J])\)|\b(?:is|be):? ([A-J])(?=[.:](?!\w)|$))${HEDGE}`,
);

export const DENIAL_BEFORE = /(?:\bnot|n't|\bnor|rule out|eliminate|except|than)(?: be| option)? ?$/i;
export const DENIAL_AFTER =
  /^(?:(?!because|since|\b[A-J]\b)[^.\n]){0,40}?\b(?:is|are|was) ?(?:not|n't|also wrong|wrong|incorrect|false|a trap|ruled out)/;
