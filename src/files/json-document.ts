import { printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from '../errors.js';
import { MAX_NESTING, TOO_DEEP } from './limits.js';
import { memoryWatch } from './memory.js';
import { duplicateKey, isRounded, type Outline, type ParsedDocument } from './outline.js';
import { limitEntries } from './record-count.js';

const MESSAGES: Record<ReturnType<typeof printParseErrorCode>, string> = {
  InvalidSymbol: 'a word or character is out of place; put text in straight double quotes',
  InvalidNumberFormat: 'a number is malformed',
  UnexpectedEndOfNumber: 'a number is malformed',
  PropertyNameExpected: 'a key is missing; delete a trailing comma',
  ValueExpected: 'a value is missing; add it, or delete a trailing comma',
  ColonExpected: 'a colon is missing after a key',
  CommaExpected: 'a comma is missing',
  CloseBraceExpected: 'a closing } is missing; the file may be cut short',
  CloseBracketExpected: 'a closing ] is missing; the file may be cut short',
  EndOfFileExpected: 'more follows its end; for one record a line, name the file .jsonl or set "format: jsonl"',
  InvalidCommentToken: 'JSON allows no comments; delete it',
  UnexpectedEndOfComment: 'JSON allows no comments; delete it',
  UnexpectedEndOfString: 'a text has no closing quote; write a line break in a text as \\n',
  InvalidUnicode: 'a \\u escape is malformed',
  InvalidEscapeCharacter: 'a backslash starts no escape; write it as \\\\',
  InvalidCharacter: 'a text holds a tab or another control character; escape it, as in \\t',
  '<unknown ParseErrorCode>': 'check its syntax',
};
const UNQUOTED_TEMPLATE = 'put quotes around a value that starts with {{, as in "{{ input }}"';

export function parseJsonDocument(text: string, file: string): ParsedDocument {
  limitEntries(text, { file });
  const errorAt = (line: number, message: string) => new InputError({ file, line, message });
  const outline: Outline = { line: 1 };
  const open: Map<string, Outline>[] = [];
  const watchMemory = memoryWatch(file, 100_000);
  let keyed: Outline | null = outline;

  /** The place of the value that starts here: under the key just read, or next in its list. */
  function place(row: number): Outline {
    watchMemory();
    const found = keyed ?? { line: row + 1 };
    const list = open.at(-1);
    if (keyed === null) list?.set(String(list.size), found);
    keyed = null;
    return found;
  }

  function begin(_offset: number, _length: number, row: number): void {
    if (open.length === MAX_NESTING) throw errorAt(row + 1, TOO_DEEP);
    const children = new Map<string, Outline>();
    place(row).children = children;
    open.push(children);
  }

  const end = () => void open.pop();
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(key, _offset, _length, row) {
        const earlier = open.at(-1)?.get(key);
        if (earlier) throw errorAt(row + 1, duplicateKey(key, earlier.line));
        keyed = { line: row + 1 };
        open.at(-1)?.set(key, keyed);
      },
      onLiteralValue(value, offset, length, row) {
        const found = place(row);
        if (isRounded(value)) found.spelling = text.slice(offset, offset + length);
      },
      onError(code, offset, _length, row) {
        const cause = text.startsWith('{{', offset - 1) ? UNQUOTED_TEMPLATE : MESSAGES[printParseErrorCode(code)];
        throw errorAt(row + 1, `this is not valid JSON: ${cause}`);
      },
    },
    { disallowComments: true },
  );
  return { value: JSON.parse(text), outline };
}
