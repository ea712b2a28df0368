import { splitOnSpace } from './tokens.js';

// SQuAD drops ASCII punctuation. Its counterparts in Arabic, Indic and East Asian text go with it.
const PUNCTUATION = /[!-/:-@[-`{-~،؛؟۔।॥、。〈-】！（），．：；？]/g;
const ARTICLES = /(?<![\p{L}\p{N}])(?:an?|the)(?![\p{L}\p{N}])/gu;

/**
 * The tokens of SQuAD v1.1's normalised answer. A step that would leave nothing is skipped:
 * otherwise "A", "the" and "?" would all be the same answer.
 */
export function squadTokens(text: string): string[] {
  const lower = text.toLowerCase();
  const bare = lower.replace(PUNCTUATION, '');
  return splitOnSpace(bare.replace(ARTICLES, ' ').trim() || bare.trim() || lower);
}
