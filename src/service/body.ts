import { messageOf } from '../errors.js';
import { HttpError } from './http-error.js';
import { MAX_BODY_NESTING, MAX_VALUES } from './limits.js';

// Parsed JSON takes up to thirty times its size. So a body is measured first, and its lists are parsed a piece at a time.

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');
const PIECE_BYTES = 256 * 1024;
const LIST_DEPTH = 2;

/** A list at the top level of a body: the offsets of its brackets and, between them, of some of its commas. */
type Cuts = number[];

function endOfString(body: Uint8Array, start: number): number {
  let at = start + 1;
  while (at < body.length && body[at] !== QUOTE) at += body[at] === BACKSLASH ? 2 : 1;
  return at;
}

function tooManyValues(isInList: boolean): HttpError {
  if (isInList) return new HttpError(413, `an item or prediction has more than ${MAX_VALUES.item} values; shorten it`);
  const limit = `more than ${MAX_VALUES.settings} values outside its lists`;
  return new HttpError(422, `the body has ${limit}; it must be an object with the lists \`items\` and \`predictions\``);
}

/** Refuses a body that is too deep or too dense. Its syntax is left to JSON.parse. */
function findLists(body: Uint8Array): Cuts[] {
  const lists: Cuts[] = [];
  let cuts: Cuts | undefined;
  let depth = 0;
  let settingValues = 0;
  let itemValues = 0;
  let nextCut = 0;
  for (let at = 0; at < body.length; at++) {
    const byte = body[at];
    if (byte === QUOTE) {
      at = endOfString(body, at);
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
      if (depth-- !== LIST_DEPTH || !cuts) continue;
      lists.push([...cuts, at]);
      cuts = undefined;
    } else if (byte === COMMA && cuts && depth === LIST_DEPTH) {
      itemValues = 0;
      if (at < nextCut) continue;
      cuts.push(at);
      nextCut = at + PIECE_BYTES;
    } else if (byte === COMMA || byte === OPEN_LIST || byte === OPEN_OBJECT) {
      if (cuts ? ++itemValues > MAX_VALUES.item : ++settingValues > MAX_VALUES.settings) throw tooManyValues(!!cuts);
      if (byte !== COMMA && ++depth > MAX_BODY_NESTING) {
        throw new HttpError(400, `the body is nested more than ${MAX_BODY_NESTING} deep; flatten its values`);
      }
      if (byte === OPEN_LIST && depth === LIST_DEPTH) {
        cuts = [at];
        itemValues = 0;
        nextCut = at + PIECE_BYTES;
      }
    }
  }
  if (cuts) throw notJson('it ends inside a list');
  return lists;
}

function notJson(cause: string): HttpError {
  return new HttpError(400, `the body is not JSON in UTF-8: ${cause}`);
}

function parseJson<Value>(text: () => string): Value {
  try {
    return JSON.parse(text());
  } catch (error) {
    throw notJson(messageOf(error));
  }
}

/** In `head`, each list at the top level holds only a number. `entriesOf` turns that into the list's entries. */
export function openBody(body: Uint8Array) {
  const lists = findLists(body);
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const textOf = (start?: number, end?: number) => decoder.decode(body.subarray(start, end));
  const textBefore = (list: number) => textOf(lists[list - 1]?.at(-1), lists[list]?.[0]);

  function* entriesOf(list: number): Generator<unknown> {
    const cuts = lists[list] ?? [];
    for (const [index, start] of cuts.slice(0, -1).entries()) {
      yield* parseJson<unknown[]>(() => `[${textOf(start + 1, cuts[index + 1])}]`);
    }
  }
  const head = parseJson(
    () => lists.map((_, list) => `${textBefore(list)}[${list}`).join('') + textBefore(lists.length),
  );
  return { head, entriesOf };
}
