import { RE2JS } from 're2js';
import { withCommas } from '../../core/format.js';
import { messageOf, ScoregateError } from '../../errors.js';
import { quote } from '../wording.js';

const MAX_PATTERN_LENGTH = 10_000;
const MAX_PROGRAM_SIZE = 20_000;
/** Matching is linear in the text, but each character may visit every instruction of the pattern. */
const MAX_STEPS = 100_000_000;

export interface Pattern {
  test(text: string): boolean;
}

function remedyFor(source: string): string {
  if (/\(\?[=!]/.test(source)) {
    return 'lookahead cannot run in linear time, so write it as two patterns, negating one if needed';
  }
  if (/\\[1-9k]|\(\?P=/.test(source)) {
    return 'back-references cannot run in linear time, so spell out the alternatives or use a module';
  }
  return source.includes('\\Z') ? 'write \\z for the end of the text' : 'patterns use RE2 syntax';
}

function compile(source: string): RE2JS {
  try {
    // The translation would read these as plain letters, and the pattern would quietly never match.
    const unknown = source.match(/\\./gs)?.find((pair) => /[eghijlmoqyCF-ORTUVXYZ]/.test(pair));
    if (unknown !== undefined) throw new SyntaxError(`unknown escape ${unknown}`);
    return RE2JS.compile(RE2JS.translateRegExp(source), RE2JS.LOOKBEHINDS);
  } catch (error) {
    const cause = messageOf(error).replace('error parsing regexp: ', '');
    throw new ScoregateError(`the pattern ${quote(source)} cannot be used (${cause}); ${remedyFor(source)}`);
  }
}

/** A user's regular expression, on an engine that never backtracks. */
export function compilePattern(source: string): Pattern {
  const size = source.length <= MAX_PATTERN_LENGTH ? compile(source).programSize() : Number.POSITIVE_INFINITY;
  if (size > MAX_PROGRAM_SIZE) {
    throw new ScoregateError(`the pattern ${quote(source)} is too large; split it, or lower its repeat counts`);
  }
  const longest = Math.floor(MAX_STEPS / size);
  // A program takes 15 KB or more, and every item may have its own. So it is kept only from its second use.
  let isUsed = false;
  let kept: RE2JS | undefined;
  function program(): RE2JS {
    if (isUsed) kept ??= compile(source);
    isUsed = true;
    return kept ?? compile(source);
  }
  return {
    test(text) {
      if (text.length <= longest) return program().test(text);
      throw new ScoregateError(
        `${withCommas(text.length)} characters is past the limit of ${withCommas(longest)} for the pattern ${quote(source)}; a smaller pattern can read more`,
      );
    },
  };
}
