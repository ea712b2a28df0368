import { Environment, Interpreter } from '@huggingface/jinja';
import { suggestName } from '../core/names.js';
import { asText, type JsonObject } from '../core/values.js';
import { messageOf } from '../errors.js';
import { filterOf, lineAt, type Node, ODD_KEY, parseTemplate, pathOf } from './syntax.js';
import { type Part, type Template, TemplateError, urlEncoded } from './template.js';

type Value = ReturnType<Interpreter['evaluate']>;

const MAX_STEPS = 1_000_000;
/** Handling this many characters or list entries counts as one step. */
const LENGTH_PER_STEP = 64;
const TOO_MUCH = 'the template takes too many steps, or makes too much text; simplify it';
const NOTHING = new Environment().lookupVariable('');

function range(first: number, second?: number, step = 1): number[] {
  const [start, stop] = second === undefined ? [0, first] : [first, second];
  const length = Math.max(0, Math.ceil((stop - start) / step));
  if (!(length <= MAX_STEPS / 10)) throw new TemplateError(TOO_MUCH);
  return Array.from({ length }, (_, index) => start + index * step);
}

/** As in Nunjucks, the ending does not count towards the length. */
function truncate(text: string, length: unknown = 255, cutsWords: unknown = false, ending: unknown = '...'): string {
  const characters = [...text];
  if (characters.length <= Number(length)) return text;
  const lastSpace = cutsWords ? -1 : characters.lastIndexOf(' ', Number(length));
  return characters.slice(0, lastSpace === -1 ? Number(length) : lastSpace).join('') + asText(ending);
}

/** The library lacks these. People write `urlencode` in a URL out of habit. */
const ADDED_FILTERS = new Map<unknown, (text: string, ...args: unknown[]) => string>([
  ['urlencode', urlEncoded],
  ['truncate', truncate],
]);

const GLOBALS = new Environment();
const CONSTANTS = { true: true, True: true, false: false, False: false, none: null, None: null, range };
for (const [name, value] of Object.entries(CONSTANTS)) GLOBALS.set(name, value);

/** Adds to the library: undefined names are errors, work is bounded, and values stay apart from the text. */
class Renderer extends Interpreter {
  readonly parts: Part[] = [];
  #steps = 0;

  constructor(
    private readonly source: string,
    private readonly names: JsonObject,
  ) {
    super(GLOBALS);
  }

  override evaluate(node: Node | undefined, scope: Environment): Value {
    if (node?.printed && node.facts) {
      const value = this.#plain(this.evaluate(node.printed, scope));
      this.parts.push(node.printed.type === 'StringLiteral' ? String(value) : { value, ...node.facts });
      return NOTHING;
    }
    const filter = node && ADDED_FILTERS.get(filterOf(node)?.value);
    if (filter && node.operand) {
      const [text, ...args] = [node.operand, ...(node.filter?.args ?? [])].map((part) =>
        this.#plain(this.evaluate(part, scope)),
      );
      return new Environment().set('filtered', filter(asText(text ?? ''), ...args));
    }
    const result = super.evaluate(node, scope);
    this.#spend(result);
    const isLookup = node?.type === 'Identifier' || node?.type === 'MemberExpression';
    if (isLookup && !node.isOptional && result.type === 'UndefinedValue') throw this.#undefinedName(pathOf(node));
    return result;
  }

  #spend({ value }: Value): void {
    // Each entry of a list may be a turn of a loop that evaluates nothing.
    if (Array.isArray(value)) this.#steps += value.length;
    this.#steps += 1 + (typeof value === 'string' ? value.length / LENGTH_PER_STEP : 0);
    if (this.#steps > MAX_STEPS) throw new TemplateError(TOO_MUCH);
  }

  #plain(held: Value): unknown {
    this.#spend(held);
    const { value } = held;
    if (typeof value === 'function') throw new TemplateError('a method was not called; for a key, write x["key"]');
    if (Array.isArray(value)) return value.map((entry) => this.#plain(entry));
    if (!(value instanceof Map)) return value;
    return Object.fromEntries([...value].map(([key, entry]) => [key, this.#plain(entry)]));
  }

  #undefinedName(path: string[]): TemplateError {
    const [root = ''] = path;
    const known = Object.keys(this.names).filter((name) => this.names[name] !== undefined);
    // `first-name` is read as a subtraction.
    const ofUnknown = known.some((name) => name.startsWith(`${root}-`)) ? ODD_KEY : suggestName(root, known);
    const remedy = Object.hasOwn(this.names, root) ? 'give it a value, or add `| default("")`' : ofUnknown;
    const inTag = new RegExp(`\\{[{%][^{}]*\\b${path.map((key) => key.replace(/\W/g, '.')).join('\\W+')}\\b`);
    const at = this.source.search(inTag);
    const line = at === -1 ? undefined : lineAt(this.source, at);
    return new TemplateError(`\`${path.join('.')}\` is not defined; ${remedy}`, line);
  }
}

export function compileJinja(source: string): Template {
  const { program, names: used } = parseTemplate(source);
  // Once is enough to refuse the run, and each further item would take as long to find it out.
  let overrun: TemplateError | undefined;
  return (names) => {
    if (overrun) throw overrun;
    const renderer = new Renderer(source, names);
    const scope = new Environment(GLOBALS);
    // Every scope starts with this function, which would hide a key of the same name.
    if (Object.hasOwn(names, 'namespace')) scope.variables.delete('namespace');
    try {
      for (const name of used) if (Object.hasOwn(names, name)) scope.set(name, names[name]);
      renderer.evaluate(program, scope);
      return renderer.parts;
    } catch (error) {
      if (error instanceof TemplateError && error.message === TOO_MUCH) overrun = error;
      throw error instanceof TemplateError ? error : new TemplateError(`the template failed: ${messageOf(error)}`);
    }
  };
}
