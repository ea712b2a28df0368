import { isAscii } from '../../core/values.js';
import { quote } from '../wording.js';
import type { LabelReader } from './classification.js';
import { NOT } from './languages.js';
import { addSpaces, lazyRegExp } from './tokens.js';
import { foldCase, plainText } from './typography.js';

/** Numbers keep their sign and decimals, and words the signs that tell C from C++ and A from A-. */
const tokenSource = (letter: string, symbol: string) =>
  String.raw`(?:(?<![\w-])-)?\d+(?:\.\d+)*(?!${letter})|${letter}+(?:[+#]+(?!\w)|-(?![\w-]| \w))?|[<>]=?(?= ?\d)${symbol}`;
const ASCII_TOKEN = new RegExp(tokenSource(String.raw`[a-z\d]`, ''), 'g');
const anyToken = lazyRegExp(tokenSource(String.raw`[\p{L}\p{N}\p{M}]`, String.raw`|\p{So}`));

const NEGATION = `not|never|neither|nor|nothing|hardly|far from|un|if|whether|不 是|${NOT}`;
const FILLER =
  'an?|the|be|is|it|this|that|as|at all|call|say|very|really|entirely|quite|exactly|necessarily|considered|es|é|è';
/** The text before a label that it denies or only supposes, as in "not at all" and "whether it is". */
const DENIAL = new RegExp(`(?<![a-zà-ԯ])(?:${NEGATION})(?: +(?:${FILLER})){0,4}[ *_"'\`-]+$`);
const DENIAL_REACH = 50;
/** In a sentence these are words, whatever the labels are. */
const COMMON_WORDS = new Set(['a', 'i']);
/** "No" as an answer, and not before a noun, as in "no idea". */
const SAYS_NO = /\bno\b(?! (?!(?:i|it|he|she|we|you|they|the|this|that|there|not|as|because|since)\b)[a-z])/i;
/** The rest of a sentence that states the answer, as in "Category: billing" and "So the answer is no." */
const STATEMENT =
  /(?<!\b(?:if|whether) the )\b(?:answer|label|category|class|classification|intent|sentiment|topic|verdict|prediction)[*_]*(?::| is\b:?)[\s*]*(.{1,200}?)(?:[.!]\**\s|$)/gim;

function normalized(text: string): string {
  const folded = foldCase(plainText(text)).replaceAll("n't", ' not').replaceAll('&', ' and ');
  return isAscii(folded) ? folded : addSpaces(folded).replace(/ +/g, ' ');
}

const findTokens = (text: string) => [...text.matchAll(isAscii(text) ? ASCII_TOKEN : anyToken())];

// A CSV file may hold the label 1 as 1.0.
const spellingOf = ([token]: RegExpExecArray) => (token.endsWith('0') ? token.replace(/^(-?\d+)\.0+$/, '$1') : token);

/** Equal for two spellings of one label, such as `card_arrival` and "Card arrival". */
const labelKey = (text: string): string => findTokens(normalized(text)).map(spellingOf).join(' ') || text.trim();

/** A trie of the labels' words. */
interface Node {
  label?: string;
  next: Map<string, Node>;
}

function trieOf(spellings: Map<string, string>): Node {
  const root: Node = { next: new Map() };
  for (const [key, label] of spellings) {
    if (COMMON_WORDS.has(key)) continue;
    let node = root;
    for (const token of key.split(' ')) {
      const child = node.next.get(token) ?? { next: new Map() };
      node.next.set(token, child);
      node = child;
    }
    node.label = label;
  }
  return root;
}

/** A label inside a longer one is not named. A label that is only denied is no answer. */
function mentions(text: string, root: Node): string[] {
  const found = findTokens(text);
  const tokens = found.map(spellingOf);
  const named = new Set<string>();
  let covered = 0;
  let isAffirmed = false;
  for (let start = 0; start < tokens.length; start++) {
    let longest: string | undefined;
    let node = root.next.get(tokens[start] ?? '');
    for (let end = start + 1; node; node = node.next.get(tokens[end++] ?? '')) {
      if (node.label !== undefined && end > covered) {
        longest = node.label;
        covered = end;
      }
    }
    if (longest === undefined) continue;
    named.add(longest);
    const at = found[start]?.index ?? 0;
    isAffirmed ||= !DENIAL.test(text.slice(Math.max(0, at - DENIAL_REACH), at));
  }
  return isAffirmed ? [...named] : [];
}

/** Of labels that differ only in spelling, the first is the canonical one. */
export function labelReader(labels: readonly string[]): LabelReader {
  const spellings = new Map<string, string>();
  const add = (key: string, label: string) => spellings.set(key, spellings.get(key) ?? label);
  for (const label of labels) add(labelKey(label), label);
  for (const label of [...spellings.values()]) add(labelKey(label.replace(/([a-z])(?=[A-Z])/g, '$1 ')), label);
  const asWritten = new Map(labels.map((label) => [label, spellings.get(labelKey(label))]));
  const root = trieOf(spellings);
  const exactly = (text: string) => asWritten.get(text) ?? spellings.get(labelKey(text));

  return {
    noun: 'label',
    exactly,
    refusal: (expected) => `the expected output ${quote(expected)} is not among the labels; add it to \`labels\``,
    named(output) {
      const whole = exactly(output);
      if (whole !== undefined) return [whole];
      // The working around a stated answer may name other labels.
      const stated = [...output.matchAll(STATEMENT)].flatMap(([, rest = '']) => exactly(rest) ?? []);
      if (stated.length > 0) return [...new Set(stated)];
      return mentions(normalized(output), root).filter(
        (label) => label !== spellings.get('no') || SAYS_NO.test(output),
      );
    },
  };
}
