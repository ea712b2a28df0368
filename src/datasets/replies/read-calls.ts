import { quote } from '../../core/format.js';
import { withoutReasoning } from '../../core/reasoning.js';
import { asStructure, isEmpty, isObject, type JsonObject } from '../../core/values.js';
import { parseJson } from '../../files/json-text.js';
import { bracketedIn } from './brackets.js';
import { type Fields, fieldsOf, type Place, readCall, textAt } from './call.js';
import {
  type CallRecord,
  called,
  combine,
  type Findings,
  hasAny,
  NO_CALLS,
  NOT_A_CALL,
  NOTHING,
  unreadable,
} from './findings.js';
import { isDefinitions, speakerOf, unwrapMessage } from './messages.js';
import {
  ALTERNATIVES_KEY,
  HOLDERS,
  INERT_KEY,
  INERT_TYPE,
  LIST_KEYS,
  plainKey,
  ROLE_KEYS,
  SUSPECT_NAME,
  TEXT_TYPE,
  TYPE_KEYS,
} from './shapes.js';
import { markedCalls, mayBeCall } from './written.js';

/** The columns that hold a run's steps. They are read only where no column lists its calls. */
export const TRANSCRIPT_FIELDS = ['predicted_trajectory', 'intermediate_steps', 'messages'];

const FRAMING = /```\w*|[\s;,]/g;
const BARE_NAME = /^[^\n(){}<>[\]]+$/;

function inText(written: string): Findings {
  const text = withoutReasoning(written).trim();
  const doubt = () => unreadable(`the text ${quote(text)}`);
  const marked = markedCalls(text);
  if (marked.length > 0) return combine(marked.map((call) => (call === undefined ? doubt() : inValue(call, 'list'))));
  const spans = bracketedIn(text);
  const found = combine(spans.map((span) => inValue(parseJson(span), 'data')));
  // Among other words, a call may be only talked about.
  const isAllJson = () => spans.join('').replace(FRAMING, '').length === text.replace(FRAMING, '').length;
  if (found.calls.length > 0) return isAllJson() ? found : doubt();
  return mayBeCall(text) ? doubt() : NOTHING;
}

const isAgentAction = (value: unknown) => isObject(value) && 'log' in unwrapMessage(value);

function inList(list: unknown[], place: Place): Findings {
  // LangChain's intermediate step is a pair of an action and what the tool returned.
  const isStep = list.length === 2 && isAgentAction(list[0]) && !isAgentAction(list[1]);
  const entries = isStep ? list.slice(0, 1) : list;
  const found = entries.map((entry) => {
    const isName = place === 'list' && typeof entry === 'string' && BARE_NAME.test(entry);
    if (isName) return called({ name: entry, args: undefined });
    const inEntry = inValue(entry, place);
    if (inEntry.isKnown || place === 'data') return inEntry;
    if (place === 'list') return unreadable('an entry with no tool name');
    return isObject(entry) && typeof entry.name === 'string' ? unreadable(`the part ${quote(entry.name)}`) : inEntry;
  });
  return place === 'list' && list.length === 0 ? NO_CALLS : combine(found);
}

function inHolder(key: string, value: unknown, place: Place): Findings {
  if (place === 'content') return inValue(ALTERNATIVES_KEY.test(key) && Array.isArray(value) ? value[0] : value, place);
  // Some servers write a call with a blank name where there is none.
  if (value === '' || value === 0 || (isObject(value) && value.name === '' && isEmpty(value))) return NO_CALLS;
  const found = inValue(value, place);
  return found.isRecord ? found : unreadable('a field of tool calls that is not a list of them');
}

/** A key that no shape names is searched too, but cannot show that no call was made. */
function inOtherKey(key: string, value: unknown): Findings {
  if (INERT_KEY.test(key) || isDefinitions(key, value)) return NOTHING;
  const found = typeof value === 'object' ? inValue(value, 'data') : NOTHING;
  if (hasAny(found)) return found;
  const isFilled = typeof value !== 'boolean' && typeof value !== 'number' && SUSPECT_NAME.test(key) && !isEmpty(value);
  return isFilled ? unreadable(`the key ${quote(key)}`) : NOTHING;
}

function inContainer(fields: Fields): Findings {
  const rest = new Map(fields);
  // The response of a Vercel AI step repeats the steps before it.
  if (fields.has('finishreason') && fields.has('content')) rest.delete('response');
  const seen: Findings[] = [];
  for (const { keys, holds } of HOLDERS) {
    const present = keys.filter((key) => rest.delete(key));
    if (present.length === 0) continue;
    const found = combine(present.map((key) => inHolder(key, fields.get(key), holds)));
    if (found.calls.length > 0) return found;
    seen.push(found);
  }
  return combine([...seen, ...[...rest].map(([key, value]) => inOtherKey(key, value))]);
}

function inObject(object: JsonObject, place: Place): Findings {
  const fields = fieldsOf(object);
  const speaker = speakerOf(fields);
  if (speaker === 'tool') return { ...NOT_A_CALL, results: 1 };
  const type = textAt(fields, TYPE_KEYS) ?? '';
  if (speaker === 'other' || INERT_TYPE.test(plainKey(type))) return NOT_A_CALL;
  // A message or an agent's run can have a name too.
  const holdsList = LIST_KEYS.some((key) => Array.isArray(fields.get(key)));
  const isTurn = speaker === 'assistant' || fields.has('messages');
  const call = holdsList ? undefined : readCall(object, fields, isTurn ? 'content' : place);
  if (call !== undefined) return called(call);
  const found = inContainer(fields);
  if (hasAny(found)) return found;
  const kind = textAt(fields, ROLE_KEYS) ?? type;
  if (SUSPECT_NAME.test(plainKey(kind))) return unreadable(`a part of type ${quote(kind)}`);
  return speaker === 'assistant' || TEXT_TYPE.test(type) ? combine([found, NO_CALLS]) : found;
}

function inValue(value: unknown, place: Place): Findings {
  if (typeof value === 'string') {
    const structure = asStructure(value);
    return structure === value ? inText(value) : inValue(structure, place === 'content' ? 'data' : place);
  }
  if (Array.isArray(value)) return inList(value, place);
  return isObject(value) ? inObject(unwrapMessage(value), place) : NOTHING;
}

/**
 * The calls in a list of them, a single one, a conversation, an API's response or a model's text. Undefined for a value
 * that says nothing of calls, such as prose.
 */
export function readCalls(value: unknown, place: Place = 'list'): CallRecord | undefined {
  const { calls, unreadable, isRecord, results } = inValue(value, place);
  if (results > calls.length) return { calls, unreadable: unreadable ?? "a tool's result whose call is not recorded" };
  return isRecord ? { calls, unreadable } : undefined;
}
