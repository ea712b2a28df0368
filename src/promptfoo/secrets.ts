import { isObject } from '../core/values.js';
import { UniqueNames } from './output/names.js';

const SECRET_NAMES = [
  /(api|access|secret|private|subscription|functions?|app|auth)[-_]?key$|(^|_)key$/,
  /(?<!(max|stop|eos|bos|pad)_?)token$/, // Not a model's own tokens
  /^(proxy-)?authorization$|^(x-)?auth$|cookie/, // Headers
  /secret|passw(or)?d|credential|signature|^sig$/,
];
const SECRET_NAME = new RegExp(SECRET_NAMES.map(({ source }) => source).join('|'), 'i');
/** The prefixes of well-known providers' keys, and JSON Web Tokens. */
const KEY_SHAPE = /\b(?:sk-|gsk_|xai-|pplx-|nvapi-|hf_|gh[pous]_|github_pat_|AIza|AKIA|eyJ)(?=[\w.-]*\d)[\w.-]{16,}/g;
/** A name and its value in a query, in JSON text, or as a command's flag. */
const NAMED_VALUE = /((?<![\w-])(?:-{0,2}(\w[\w-]*)(?:=["']?|"\s*:\s*")|--([\w-]+)\s+["']?))(?!\{\{|-)([^\s&"']+)/g;
const SCHEME = /^(Bearer|Basic|Token) /i;
/** A shorter key is a stand-in such as `ollama`, which may be a word anywhere else. */
const REAL_KEY = /^(?=.*\d)\S{12,}$/;

export const REMOVED_KEY = 'KEY_NOT_COPIED';

/** As a workflow writes it. */
export const secretNamed = (name: string): string => `\${{ secrets.${name} }}`;

/** A test may well be about passwords or tokens, so a variable must be named as a key, or also look like one. */
export function isSecretVariable(name: string, value: unknown): boolean {
  if (typeof value !== 'string' || value === '') return false;
  const isNamedAsKey = /(api|access|secret|auth|bearer)[-_]?(key|token)$/i.test(name);
  return isNamedAsKey || (SECRET_NAME.test(name) && value.search(KEY_SHAPE) >= 0);
}

/** Keeps the keys that a suite spells out from being copied. */
export class Secrets {
  /** The variables that the application reads from the environment. */
  readonly variables = new Set<string>();
  /** A key → the variable that stands for it. */
  readonly replaced = new Map<string, string>();
  readonly #known = new Set<string>();
  readonly #names = new UniqueNames('_');

  /** The settings with every key in them, at any depth, as `{{ env.NAME }}`. */
  without(value: unknown, name = ''): unknown {
    if (Array.isArray(value)) return value.map((part) => this.without(part, name));
    if (!isObject(value)) return typeof value === 'string' ? this.textWithout(value, name) : value;
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, this.without(part, key)]));
  }

  textWithout(text: string, name = ''): string {
    const isKey = SECRET_NAME.test(name) && text !== '' && !text.includes('{{');
    const cleaned = isKey
      ? (SCHEME.exec(text)?.[0] ?? '') + this.#variable(name, text.replace(SCHEME, ''))
      : text
          .replace(NAMED_VALUE, (all, before, inData, flag, key) =>
            SECRET_NAME.test(inData ?? flag) ? before + this.#variable(inData ?? flag, key) : all,
          )
          .replace(/(?<=\bBearer )[\w.~+/=-]{8,}/g, (key) => this.#variable('token', key))
          .replace(/(?<=:\/\/[^\s/:@]*:)(?!\{\{)[^\s/@]+(?=@)/g, (key) => this.#variable('password', key))
          .replace(KEY_SHAPE, (key) => this.#variable('api_key', key));
    for (const [, variable = ''] of cleaned.matchAll(/\{\{[^}]*?\benv\.(\w+)/g)) this.variables.add(variable);
    return cleaned;
  }

  /** Learns the keys in settings that are not copied, since a test or some code may repeat one. */
  learn(settings: unknown): void {
    const found = new Secrets();
    found.without(settings);
    for (const key of found.replaced.keys()) if (REAL_KEY.test(key)) this.#known.add(key);
  }

  /** A file's text without the known keys. Test data may hold made-up keys, so only elsewhere does a key's shape count. */
  scrubbed(text: string, isTestData: boolean): string {
    const rest = [...this.#known].reduce((kept, key) => kept.replaceAll(key, REMOVED_KEY), text);
    return isTestData ? rest : rest.replace(KEY_SHAPE, REMOVED_KEY);
  }

  #variable(name: string, key: string): string {
    const words = name.replace(/^x-/i, '').replace(/(?<=[a-z])(?=[A-Z])|\W+/g, '_');
    const variable = this.replaced.get(key) ?? this.#names.take(`APP_${words.toUpperCase()}`);
    this.replaced.set(key, variable);
    return `{{ env.${variable} }}`;
  }
}
