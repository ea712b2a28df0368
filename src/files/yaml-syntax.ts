import { Composer, type CST, type ErrorCode, Lexer, LineCounter, Parser, type YAMLError } from 'yaml';
import { withCommas } from '../core/format.js';
import { InputError } from '../errors.js';
import { MAX_NESTING, MAX_YAML_TOKENS, TOO_DEEP } from './limits.js';
import { memoryWatch } from './memory.js';

const MESSAGES: Partial<Record<ErrorCode, string>> = {
  BAD_DQ_ESCAPE: 'a backslash in double quotes starts no escape; use single quotes',
  BAD_SCALAR_START: 'a text starts with a character that YAML reserves; put it in quotes',
  BLOCK_AS_IMPLICIT_KEY: 'a key follows another; check the indentation, and put a text that holds ": " in quotes',
  TAG_RESOLVE_FAILED: 'a text that starts with ! is taken for a tag; put it in quotes',
};
const TAB = 'the line is indented with a tab; use spaces';
const SECOND_DOCUMENT = 'a second document starts here; delete the --- line, and write records as one list';
const TOO_MANY = `the document has more than ${withCommas(MAX_YAML_TOKENS)} YAML tokens; split it up, or use JSON Lines`;
const NO_BREAK_SPACE = /^[ \w-]*:\u00a0|^ *-?\u00a0/m;

/** The syntax tree of one document. Throws for a syntax error. */
export function parseYamlSyntax(written: string, file: string) {
  const text = written.replace(/\r\n?/g, '\n');
  if (hasTooManyTokens(text)) throw new InputError({ file, message: TOO_MANY });
  const lines = new LineCounter();
  const lineAt = (offset: number) => lines.linePos(offset).line;
  const errorAt = (offset: number, message: string) => new InputError({ file, line: lineAt(offset), message });

  /** Drives the parser by hand, to stop it as soon as a limit is passed. */
  function* tokens(): Generator<CST.Token> {
    const parser = new Parser(lines.addNewLine);
    const watchMemory = memoryWatch(file, 100_000);
    lines.addNewLine(0);
    for (const lexeme of new Lexer().lex(text)) {
      watchMemory();
      if (parser.stack.length > 2 * MAX_NESTING) throw errorAt(parser.offset, TOO_DEEP);
      yield* parser.next(lexeme);
    }
    yield* parser.end();
  }

  /** YAML reads a no-break space as a letter, so one that was meant as a space changes the structure. */
  function checkSpaces(start: number, end: number): void {
    const found = NO_BREAK_SPACE.exec(text.slice(start, end));
    if (found) throw errorAt(start + found.index, 'a no-break space stands where YAML needs a plain one; retype it');
  }

  const composer = new Composer({ schema: 'core', resolveKnownTags: false, uniqueKeys: false });
  const [document, second] = composer.compose(tokens(), true, text.length);
  const error = document?.errors[0] ?? document?.warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
  if (error) {
    const [offset] = error.pos;
    checkSpaces(0, text.length);
    const hasTab = /^ *\t/.test(text.slice(lines.lineStarts[lineAt(offset) - 1]));
    throw errorAt(offset, `this is not valid YAML: ${hasTab ? TAB : describeError(error)}`);
  }
  if (second && /[^\s.-]/.test(text.slice(second.range[0]))) throw errorAt(second.range[0], SECOND_DOCUMENT);
  return { root: document?.contents ?? null, lineAt, errorAt, checkSpaces };
}

/** The lexer alone is several times faster than the parser. No character makes more than two tokens. */
function hasTooManyTokens(text: string): boolean {
  if (2 * text.length < MAX_YAML_TOKENS) return false;
  let count = 0;
  for (const _ of new Lexer().lex(text)) if (++count > MAX_YAML_TOKENS) return true;
  return false;
}

/** The library's messages quote the document after a colon. */
function describeError({ code, message }: YAMLError): string {
  return MESSAGES[code] ?? message.replace(/(?<! ): .*/s, '').replace(/^./, (letter) => letter.toLowerCase());
}
