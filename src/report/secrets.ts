import type { Environment } from '../core/environment.js';
import { ELLIPSIS, isObject } from '../core/values.js';

export type Redact = (text: string) => string;

const MASK = '***';
const KEY_LIKE = /(^|[_-])(keys?|pat|pass|auth)$|token|secret|passw|credential|(api|access|private)[_-]?key/i;
/** Variables that only speak of a secret, and the Action's `key`, which names a matrix job. */
const HARMLESS = /[_-](path|file|dir|url|name|tokens|limit|type|mode|enabled)$|tokenizer|^input_key$/i;
const URL_PASSWORD = /^[a-z][\w+.-]*:\/\/[^\s:/@]*:([^\s/@]+)@/i;
/** Shorter values are everyday words and numbers, and no defence. */
const MIN_LENGTH = 6;
const MIN_LINE_LENGTH = 16;

/** Every report holds these, so they are no secret, and clearing them would garble the verdict. */
const OWN_WORDS = `passed failed missing unscored regressed improved inconclusive newly_failing newly_fixed binary seconds
  tokens higher_is_better lower_is_better all_metrics item_count must_pass case_rate static_check budget regression policy`;

export function findSecrets(env: Environment, more: string[]): string[] {
  const values = Object.entries(env).flatMap(([name, value = '']) =>
    KEY_LIKE.test(name) && !HARMLESS.test(name) ? value : (URL_PASSWORD.exec(value)?.[1] ?? []),
  );
  const whole = [...more, ...values]
    .map((value) => value.trim())
    .filter((value) => value.length >= MIN_LENGTH && !OWN_WORDS.includes(value));
  const lines = whole.flatMap((value) => value.split(/\s*\n\s*/)).filter((line) => line.length >= MIN_LINE_LENGTH);
  return [...new Set([...whole, ...lines])];
}

/** Also clears a secret that was escaped for JSON or a URL, or that an ellipsis cut short. */
export function redactor(secrets: readonly string[]): Redact {
  const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);
  // Twice, for a structured output that is quoted as text in a JSON file.
  const forms = secrets.flatMap((secret) => [
    secret,
    inJson(secret),
    inJson(inJson(secret)),
    encodeURIComponent(secret),
  ]);
  const longestFirst = [...new Set(forms)].filter(Boolean).sort((a, b) => b.length - a.length);
  return (text) => longestFirst.reduce(without, text);
}

function without(text: string, secret: string): string {
  const start = secret.slice(0, MIN_LENGTH);
  let [kept, from] = ['', 0];
  for (let at = text.indexOf(start); at !== -1; at = text.indexOf(start, Math.max(at + 1, from))) {
    let length = start.length;
    while (length < secret.length && text[at + length] === secret[length]) length++;
    if (length < secret.length && text[at + length] !== ELLIPSIS) continue;
    kept += text.slice(from, at) + MASK;
    from = at + length;
  }
  return from === 0 ? text : kept + text.slice(from);
}

function redactDeeply(value: unknown, redact: Redact): unknown {
  if (typeof value === 'string') return redact(value);
  if (Array.isArray(value)) return value.map((entry) => redactDeeply(entry, redact));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, redactDeeply(entry, redact)]));
}

/** Clears every text in plain data, and leaves its shape alone. */
export function redactAll<T>(value: T, redact: Redact): T {
  // Clearing the JSON itself could cut into a key or a number, so that only tells whether there is anything to clear.
  const json = JSON.stringify(value);
  return redact(json) === json ? value : (redactDeeply(value, redact) as T);
}
