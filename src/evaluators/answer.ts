import { MAY_HOLD_REASONING, withoutReasoning } from '../core/reasoning.js';
import { asStructure, isEmpty, isObject } from '../core/values.js';
import { parseJson } from '../files/json-text.js';
import { lastWords } from './conversation.js';
import { memoizeLastTwo } from './memoize.js';
import { unwrapReply } from './reply-shapes.js';

const ANSWER_KEYS = [
  'answer',
  'result',
  'text',
  'final_answer',
  'final_output',
  'output',
  'output_text',
  'generated_text',
  'response',
  'reply',
  'completion',
  'content',
];
/** What an application returns beside its answer: the question, what it retrieved, and its reasoning. */
export const BESIDE_ANSWER = /^(?:query|question|input|(?:\w+_)?(?:contexts?|documents|sources)|reasoning|thinking)$/;
const ANSWER_TAG = /<(answer|final_answer)>((?:(?!<\1>)[\s\S])*?)<\/\1>/gi;
/** Models put prose around JSON, and break it with raw line ends and LaTeX, so this does not parse the whole. */
const ANSWER_ENTRY = /[{,]\s*"(?:final_)?answer"\s*:\s*(".{0,2000}?(?<!\\)"|-?[\d.]+)\s*(?:\}|,\s*")/g;
const OPENS_OBJECT = /^ *\{\s*"/m;
const CUT_OFF_IN_REASONING = /^ *\{\s*"(?:reasoning|thinking)"\s*:\s*"[^"]*(?![\s\S])/m;
const FENCED_OBJECT = /^\s*```\w*\s*(\{[\s\S]*\})\s*```\s*$/;

/**
 * How far to look into what the model or the application wrote:
 * - `whole` leaves it whole, for evaluators of JSON.
 * - `shown` takes the answer out of the application's object, but leaves JSON text and tags as a reader sees them.
 * - `bare` takes it out of those too, to compare it with an expected text.
 */
export type Depth = 'whole' | 'shown' | 'bare';

export const isStructure = (value: unknown): value is object => typeof value === 'object' && value !== null;

const MAY_HOLD_MORE = new RegExp(`[[{]|${MAY_HOLD_REASONING.source}`);
const mayHoldMore = memoizeLastTwo((text) => MAY_HOLD_MORE.test(text));

/** Text that is its own answer. This is the usual case, and one cheap test tells it. */
export const isPlainAnswer = (value: unknown): value is string => typeof value === 'string' && !mayHoldMore(value);

/** Undefined where an object has no answer, or several that differ. */
function answerPart(value: unknown): unknown {
  if (!isObject(value)) return undefined;
  const parts = ANSWER_KEYS.filter((key) => Object.hasOwn(value, key)).map((key) => value[key] ?? '');
  const filled = new Set(parts.filter((part) => !isEmpty(part)));
  // An empty `answer` is the answer: nothing beside it stands in.
  if (parts.length > 0 && (filled.size === 0 || ('answer' in value && isEmpty(value.answer)))) return '';
  return filled.size === 1 ? [...filled][0] : undefined;
}

/** The object in a text that is one code fence and nothing else. Any other value comes back as it is. */
export function unfenced(value: unknown): unknown {
  const structure = typeof value === 'string' ? asStructure(FENCED_OBJECT.exec(value)?.[1]) : undefined;
  return isObject(structure) ? structure : value;
}

function answerEntry(text: string): unknown {
  if (CUT_OFF_IN_REASONING.test(text)) return '';
  const written = OPENS_OBJECT.test(text) ? [...text.matchAll(ANSWER_ENTRY)].at(-1)?.[1] : undefined;
  return written?.startsWith('"') ? (parseJson(written) ?? written.slice(1, -1)) : written;
}

/** What a text marks as its answer, by a tag or as a key of JSON; else the whole text. */
function markedPart(text: string): unknown {
  return answerPart(unfenced(text)) ?? [...text.matchAll(ANSWER_TAG)].at(-1)?.[2]?.trim() ?? answerEntry(text) ?? text;
}

/**
 * The answer in an output: without reasoning, and out of any API's reply or conversation. It is empty where the
 * model only reasoned. A value with nothing to take out comes back as it is.
 */
export function findAnswer(output: unknown, depth: Depth = 'whole'): unknown {
  if (isPlainAnswer(output)) return output;
  const structure = asStructure(output);
  if (!isStructure(structure)) {
    if (typeof output !== 'string') return output;
    const text = withoutReasoning(output);
    const answer = depth === 'bare' ? markedPart(text) : text;
    return answer === output ? output : findAnswer(answer, depth);
  }
  const reply = unwrapReply(structure) ?? lastWords(structure);
  if (reply !== undefined) return findAnswer(reply, depth);
  const isWrapper = () => structure === output || Object.keys(structure).some((key) => BESIDE_ANSWER.test(key));
  const part = depth === 'bare' || (depth === 'shown' && isWrapper()) ? answerPart(structure) : undefined;
  return part === undefined ? output : findAnswer(part, depth);
}
