// promptfoo's templates are Nunjucks. Ours are near enough to fill them, except that an undefined name is an error.
import { isObject, type JsonObject } from '../core/values.js';
import { hasTemplateSyntax } from '../templates/compile.js';
import { compileJinja } from '../templates/jinja.js';
import { type Template, TemplateError, toText } from '../templates/template.js';
import { Unconvertible } from './findings.js';
import { succeeds } from './succeeds.js';

const NOT_CODE = /\{%-?\s*raw\s*-?%\}.*?\{%-?\s*endraw\s*-?%\}|\{#.*?#\}/gs;
const TAG = /\{\{.*?\}\}|\{%.*?%\}/gs;
const OPENING = new RegExp(`${NOT_CODE.source}|${/\{\{(?:(?!\{\{).)*?\}\}|\{[{#]/.source}`, 'gs');
const MEANT_AS_TAG = /^\{\{-?\s*[\p{L}_(][^:]*\}\}$/u;
const KEY_INSERT = /\{\{-?\s*(\w+)((?:\.\w+)+)\s*-?\}\}/g;
const NAME = /(?<![\w.]|\|\s*|\bis\s+(?:not\s+)?)[A-Za-z_]\w*(?![\w(])/g;
const BINDING = /\b(?:for\s+([\w\s,]+?)\s+in\b|set\s+(\w+))/g;
const KEYWORD = /^(if|elif|else|endif|for|in|endfor|set|endset|and|or|not|is|true|false|none|loop)$/i;

/** The value with each text in it changed, at any depth. */
export const mapTexts = <Value>(value: Value, change: (text: string) => string): Value =>
  JSON.parse(JSON.stringify(value), (_key, part) => (typeof part === 'string' ? change(part) : part));

/** All the texts in a value, as one. */
export const textsIn = (value: unknown): string =>
  typeof value === 'string'
    ? value
    : Object.values(value ?? {})
        .map(textsIn)
        .join('\n');

/** What stands inside the tags, without quoted text. */
const codeOf = (template: string): string =>
  (template.replace(NOT_CODE, '').match(TAG) ?? []).join(' ').replace(/"[^"]*"|'[^']*'/g, '""');

/** The variables that a template reads. */
export function namesIn(template: string): string[] {
  const code = codeOf(template);
  const bound = [...code.matchAll(BINDING)].flatMap(([, loop, set]) => (loop ?? set ?? '').split(/[\s,]+/));
  return [...new Set(code.match(NAME))].filter((name) => !KEYWORD.test(name) && !bound.includes(name));
}

/** Empty values for the variables that the template needs and `vars` lacks, as Nunjucks treats them. */
export function blanksFor(template: string, vars: JsonObject): JsonObject {
  const code = codeOf(template);
  const isUsed = (pattern: string) => new RegExp(pattern).test(code);
  const lacking = namesIn(template).filter(
    (name) => vars[name] === undefined && !isUsed(`\\b${name}\\s*(\\|\\s*default|is\\s)`) && name !== 'env',
  );
  return Object.fromEntries(lacking.map((name) => [name, isUsed(`\\bin\\s+${name}\\b`) ? [] : '']));
}

/** The value with an empty text at the end of this path, where it has nothing there. */
function withBlank(value: unknown, [key, ...rest]: string[]): unknown {
  if (key === undefined) return value ?? '';
  const holder = value ?? {};
  return isObject(holder) ? { ...holder, [key]: withBlank(holder[key], rest) } : value;
}

/** The same for keys, as in `{{ user.city }}`. A variable that is also read in another way would show the new key. */
export function withBlankKeys(template: string, vars: JsonObject): JsonObject {
  const readOtherwise = ['env', 'loop', ...(codeOf(template).replace(KEY_INSERT, '').match(NAME) ?? [])];
  return [...codeOf(template).matchAll(KEY_INSERT)]
    .filter(([, name = '']) => !readOtherwise.includes(name))
    .reduce((filled, [, name, keys]) => withBlank(filled, `${name}${keys}`.split('.')) as JsonObject, vars);
}

const raw = (text: string): string => `{% raw %}${text}{% endraw %}`;
const compiles = (template: string): boolean => succeeds(() => compileJinja(template));

/** A prompt in our syntax. Braces that open no tag, as in an example of JSON, become text. */
export function asJinja(template: string): string {
  const respelled = template
    .replace(/(?<=\{%-?\s*)elseif\b/g, 'elif')
    .replace(/\{%-?\s*for\s+\w+\s*,\s*\w+\s+in\s+[\w.]+(?=\s*-?%\})/g, '$&.items()');
  if (compiles(respelled)) return respelled;
  return respelled.replace(OPENING, (part) => (compiles(part) || MEANT_AS_TAG.test(part) ? part : raw(part)));
}

const compiled = new Map<string, Template>();

export function fill(template: string, vars: JsonObject): string {
  if (!hasTemplateSyntax(template)) return template;
  if (namesIn(template).includes('env')) {
    throw new Unconvertible('env in a template', 'only an `http` request can read the environment; write the value in');
  }
  try {
    const render = compiled.get(template) ?? compileJinja(template);
    compiled.set(template, render);
    return toText(render({ ...vars, ...blanksFor(template, vars) }));
  } catch (error) {
    throw error instanceof TemplateError ? new Unconvertible('a template', error.message) : error;
  }
}

/** A template that gives exactly this text. */
export const literal = (text: string): string => (/\{\{-?\s*[\w'"([]|\{%/.test(text) ? raw(text) : text);

/** Whether an adapter can fill it: it only inserts variables, as in `{{ user.name }}` or `{{ tags | dump }}`. */
export const onlyInserts = (template: string): boolean =>
  !hasTemplateSyntax(template.replace(/\{\{\s*[\w.]+\s*(\|\s*(dump|safe|trim|urlencode)\s*)*\}\}/g, ''));
