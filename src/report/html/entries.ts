import { counted } from '../../core/format.js';
import { asStructure, asText, ELLIPSIS, isEmpty, isObject, type JsonObject } from '../../core/values.js';
import { readCalls } from '../../datasets/replies/read-calls.js';
import { lastWords } from '../../evaluators/conversation.js';
import { callLines } from '../items/texts.js';
import type { Quote } from '../quote.js';
import type { Entry } from './page-data.js';

export type Part = [label: string, value: unknown];

const SHORTEST_ENTRY = 200;

/** Indents an object or a list, so that a difference falls on lines of its own. Text stays as it was written. */
export function readable(value: unknown): string | undefined {
  if (value === undefined) return undefined;
  return typeof value === 'object' && asText(value).length > 60 ? JSON.stringify(value, null, 2) : asText(value);
}

const speakerOf = (message: unknown): unknown => isObject(message) && (message.role ?? message.from);

function turnOf(message: unknown): Part {
  if (!isObject(message) || !speakerOf(message)) return ['', message];
  const content = message.content ?? message.parts ?? message.value;
  const words = typeof content === 'string' ? content : lastWords({ role: 'assistant', content });
  const said = [words, ...(callLines(readCalls([message], 'data')) ?? []).map((call) => `→ ${call}`)];
  const label = [speakerOf(message), message.name].filter(Boolean).map(asText).join(' · ');
  return [label, said.filter(Boolean).join('\n') || content];
}

/** A part for each message of a conversation. Undefined for anything else. */
export function turnsOf(value: unknown): Part[] | undefined {
  const structure = asStructure(value);
  const messages = isObject(structure) && Object.keys(structure).length === 1 ? structure.messages : structure;
  return Array.isArray(messages) && messages.some(speakerOf) ? messages.map(turnOf) : undefined;
}

export function passagesOf(context: unknown): Part[] {
  const list = asStructure(context);
  return Array.isArray(list) ? list.map((passage, index) => [`${index + 1}`, passage]) : [['', context]];
}

export const attributesOf = (object: JsonObject | undefined): Part[] => Object.entries(object ?? {});

/** The parts, within about `length` characters together. Too many of them lose those in the middle. */
export function entriesOf(parts: readonly Part[], length: number, quote: Quote): Entry[] | undefined {
  if (parts.length === 0) return undefined;
  const texts = parts.flatMap(([label, value]) => {
    const text = isEmpty(value) ? null : quote(readable(value));
    return text === null ? [] : { label, text };
  });
  const total = texts.reduce((sum, { text }) => sum + text.length, 0);
  if (total <= length) return texts.length > 0 ? texts : undefined;
  const half = Math.ceil(length / SHORTEST_ENTRY / 2);
  const surplus = texts.length - 2 * half;
  if (surplus > 1)
    texts.splice(half, surplus, { label: ELLIPSIS, text: `${counted(surplus, 'entry', 'entries')} left out` });
  const share = Math.max(SHORTEST_ENTRY, Math.floor(length / texts.length));
  return texts.map(({ label, text }) => ({ label, text: quote(text, share) ?? '' }));
}
