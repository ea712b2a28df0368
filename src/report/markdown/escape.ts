import { type Content, markup } from '../markup.js';
import { excerpt } from '../plain.js';

// GitHub finds mentions, references, emoji and math in the rendered text, so a backslash does not stop them. It does
// leave code alone. Each word that could mean something therefore goes in a code span, and the rest stays as written.

const SPECIAL_ON_GITHUB = new RegExp(
  [
    /[`*~\\[\]<>&|$@#]/, // Markdown, HTML, math, mentions and issues
    /(?<![a-z\d])_|_(?![a-z\d])/, // emphasis, which an underscore inside a word is not
    /:(?!\d+:)[\w+-]+:|:(?:100|1234):/, // emoji, which the line number in `file:12:` is not
    /:\/\/|www\.|\/(?:issues|pull|commit)\//, // addresses
    /(?<![a-z\d])(?:[a-f\d]{7,}(?![a-z\d])|(?:gh|cve|ghsa)-\w)/, // commits, issues and advisories
    /^\/scoregate/, // our own commands
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'i',
);
/** A phrase in backticks, as our own messages hold, counts as one word. */
const WORD = /[("]?`[^` ][^`]*`[)",.;:?]{0,3}(?= |$)|\S+/g;
const IN_BACKTICKS = /^`([^` ][^`]*)`$/;
const OPERATOR = /^[<>&*]$/;
const STARTS_A_BLOCK = /^(?:[-+=:<>*]+|\d+[.)])$/;
const WITHIN_PUNCTUATION = /^([("]?)(.+?)([)",.;:?]{0,3})$/;
const WORD_JOINER = '\u2060';

/** One line of text, with each special word passed through `asCode`. */
function wrapSpecialWords<Code>(text: string, asCode: (word: string) => Code): (string | Code)[] {
  const words = excerpt(text).match(WORD) ?? [];
  return words.flatMap((word, index) => {
    const space = index === 0 ? '' : ' ';
    const betweenWords = index > 0 && index < words.length - 1;
    if (index === 0 && STARTS_A_BLOCK.test(word)) return [asCode(word)];
    if (!SPECIAL_ON_GITHUB.test(word) || (betweenWords && OPERATOR.test(word))) return [space + word];
    const [, before = '', core = word, after = ''] = WITHIN_PUNCTUATION.exec(word) ?? [];
    return [space + before, asCode(core.replace(IN_BACKTICKS, '$1')), after];
  });
}

/** Any text as inert inline Markdown. */
export function prose(text: string): string {
  return wrapSpecialWords(text, code).join('');
}

/** The same for the inside of an HTML tag, where Markdown is not read. */
export function htmlProse(text: string): Content {
  return wrapSpecialWords(text, (word) => markup`<code>${word}</code>`);
}

/** Any text as one code span. An invisible joiner splits what would still be dangerous there. */
export function code(text: string): string {
  const inert = excerpt(text)
    .replace(/`(?=`)/g, `$&${WORD_JOINER}`) // no fence is long enough: GitHub ignores one of over 80 backticks
    .replace(/<(?=!--)|--(?=>)/g, `$&${WORD_JOINER}`) // a comment's marker is looked for in the raw text
    .replace(/\\(?=\|)/g, `$&${WORD_JOINER}`); // would undo the escape that a table needs
  if (inert === '') return '';
  return inert.includes('`') ? `\`\` ${inert} \`\`` : `\`${inert}\``;
}

/** `label` is Markdown already. Anything but a web address gives the label alone. */
export function link(label: string, url: string | null | undefined): string {
  if (!url || !/^https?:\/\//.test(url)) return label;
  const encode = (character: string) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  return `[${label}](${excerpt(url).replace(/[ ()<>[\]\\|`$]/g, encode)})`;
}
