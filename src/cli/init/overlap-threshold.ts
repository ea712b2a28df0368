import { fMeasure } from '../../evaluators/text/similarity.js';
import { commonSubsequence } from '../../evaluators/text/subsequence.js';
import { words } from '../../evaluators/text/tokens.js';

const USUAL_PERCENT = 40;
const MARGIN_PERCENT = 15;
const MAX_TEXTS = 100;
const MAX_WORDS = 500;

/** Answers of one pattern, such as SQL queries, share many words. Another item's answer must still fall short. */
export function overlapThreshold(answers: string[]): number {
  const texts = [...new Set(answers)].slice(0, MAX_TEXTS).map((text) => words(text).slice(0, MAX_WORDS));
  const overlaps = texts.slice(1).map((text, index) => {
    const before = texts[index] ?? [];
    return fMeasure(commonSubsequence(text, before).length, text.length, before.length, 'words').score;
  });
  const byChance = overlaps.reduce((sum, overlap) => sum + overlap / overlaps.length, 0);
  return Math.min(100, Math.max(USUAL_PERCENT, Math.round(100 * byChance) + MARGIN_PERCENT));
}
