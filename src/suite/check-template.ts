import type { Check } from '../config/checks.js';
import { SHORT_CHECKS, type Spelling } from '../config/short-checks.js';
import type { Item } from '../core/item.js';
import { asText, isEmpty, isObject, type JsonObject } from '../core/values.js';
import { compileValue } from '../templates/compile.js';
import { namesOf, type Part, toText, toValue } from '../templates/template.js';

/** Stricter than a prompt's test: `not_contains: "{{"` and the pattern `[{%#]` are no templates. */
const TAG = /\{\{-?\s*[\w'([]|\{\{\s*"[^"]*"\s*[|~}]|\{%-?\s*[a-z]/;

function hasTag(value: unknown): boolean {
  if (typeof value === 'string') return TAG.test(value);
  return (Array.isArray(value) || isObject(value)) && Object.values(value).some(hasTag);
}

const escaped = (value: unknown): string => asText(value).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** A value matches as the text that it is, and a list as any of its texts. */
const toPattern = (parts: Part[]): string =>
  parts.map((part) => (typeof part === 'string' ? part : `(?:${[part.value].flat().map(escaped).join('|')})`)).join('');

const FINISH = { text: toText, value: toValue, pattern: toPattern };
const BLANK = Symbol('blank');

const isBlank = (value: unknown): boolean => isEmpty(value) || (Array.isArray(value) && value.some(isEmpty));

function holdsBlank(value: unknown): boolean {
  return value === BLANK || (typeof value === 'object' && value !== null && Object.values(value).some(holdsBlank));
}

/** Gives an item's params, or undefined where the template leaves a gap. Throws a TemplateError. */
export type FillParams = (item: Item) => JsonObject | undefined;

/** Undefined for a check that has no template. */
export async function compileParams({ kind, setting }: Check): Promise<FillParams | undefined> {
  const spelling: Spelling | undefined = kind && SHORT_CHECKS[kind];
  if (!spelling?.template || !hasTag(setting.evaluator_params[spelling.param])) return undefined;
  const { param, template } = spelling;
  const render = await compileValue(setting.evaluator_params[param], (parts) => {
    const hasGap = parts.some((part) => typeof part !== 'string' && isBlank(part.value));
    return hasGap || isEmpty(toText(parts)) ? BLANK : FINISH[template](parts);
  });
  return (item) => {
    const filled = render({ ...namesOf(item), expected: item.expected, metadata: item.metadata });
    // Among texts to look for, a list stands for its texts. One alternative less cannot help a check pass.
    const texts = Array.isArray(filled) && kind !== 'equals' ? filled.flat() : undefined;
    const value = (kind === 'contains_any' ? texts?.filter((text) => text !== BLANK) : texts) ?? filled;
    return holdsBlank(value) || isEmpty(value) ? undefined : { ...setting.evaluator_params, [param]: value };
  };
}
