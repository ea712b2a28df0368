import * as z from 'zod';
import { counted } from '../../core/format.js';
import { asStructure, isEmpty, isObject } from '../../core/values.js';
import { defineEvaluator } from '../evaluator.js';
import { answerOf, contextOf, FIELD_PARAMS, noAnswer } from '../fields.js';
import { readJson } from '../structured/json.js';
import { andMore, QUOTE_LENGTH, quote } from '../wording.js';
import type { Claim } from './claims.js';
import { textOf, valuesText } from './texts.js';
import { plainText } from './typography.js';

/** Claims times the characters of the input and context, which each may have to be searched for in. */
const MAX_SEARCH = 2_000_000_000;
const SUPPORTED = { score: 1, justification: 'every claim is in the input or context' };

/** Every key and value, JSON text included, so that no escape hides a word. */
function sourceText(value: unknown): string {
  const structure = asStructure(value);
  if (Array.isArray(structure)) return structure.map(sourceText).join('\n');
  return isObject(structure) ? sourceText(Object.entries(structure)) : String(structure ?? '');
}

/** Of JSON, only the values: its strings are no quotations, and a `status` word is the application's own. */
function claimedText(output: unknown): string | undefined {
  const text = typeof output === 'string' ? output.trim() : '';
  const fenced = text.startsWith('```') && text.endsWith('```') ? readJson(text) : undefined;
  return textOf(fenced?.value ?? asStructure(output), (structure) =>
    valuesText(
      isObject(structure) && typeof structure.status === 'string' ? { ...structure, status: null } : structure,
    ),
  );
}

/** A claim with whatever it is joined to, since a piece of a secret could not be recognised and cleared. */
function wholeWords(text: string, { start, end }: Claim): string {
  const isJoined = (at: number) => /[\w+/=~$%&@#!-]/.test(text.charAt(at));
  let from = start;
  let to = end;
  while (isJoined(from - 1)) from--;
  while (to - from <= QUOTE_LENGTH && isJoined(to)) to++;
  return text.slice(from, to);
}

export const NoUnsupportedClaims = defineEvaluator({
  framework: 'builtin_deterministic',
  name: 'NoUnsupportedClaims',
  description: 'Every number, date, URL, identifier and quotation in the output occurs in the input or context.',
  revision: 2,
  scope: 'default',
  rawScale: 'binary',
  params: z.strictObject({ prediction_field: FIELD_PARAMS.prediction_field }),
  async create(params) {
    const { findClaims, supportIn } = await import('./claims.js');
    return {
      rawScale: 'binary',
      score(sample) {
        const sources = [sample.item.input, sample.item.inputFields, contextOf(sample)];
        if (isEmpty(sources)) return { unscored: 'the item has no input or context to check claims against' };
        const output = claimedText(answerOf(sample, params));
        if (output === undefined) return noAnswer(sample, params);
        const text = plainText(output);
        const claims = findClaims(text);
        if (claims.length === 0) return SUPPORTED;

        const source = plainText(sourceText(sources));
        if (claims.length * source.length > MAX_SEARCH) {
          const size = `${counted(claims.length, 'claim')} against ${counted(source.length, 'character')}`;
          return { unscored: `${size} is past the limit; check a part of the output with prediction_field` };
        }
        const isSupported = supportIn(source);
        const unsupported = claims.filter(({ kind, start, end }) => !isSupported(kind, text.slice(start, end)));
        const [first] = unsupported;
        if (first === undefined) return SUPPORTED;
        const shown = first.kind === 'quotation' ? text.slice(first.start + 1, first.end - 1) : wholeWords(text, first);
        const claim = `the ${first.kind} ${quote(shown)}${andMore(unsupported.length)}`;
        return { score: 0, justification: `${claim} is not in the input or context` };
      },
    };
  },
});
