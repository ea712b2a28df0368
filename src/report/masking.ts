import type { Environment } from '../core/environment.js';
import { ELLIPSIS, isObject } from '../core/values.js';
import { findSecrets, isOrdinaryWord } from './secrets.js';

export type Mask = (text: string) => string;

export interface Masks {
  /** For everything that is shown or stored. */
  mask: Mask;
  /** For the application's logs and errors, which are never scored: it also masks secrets that are ordinary words. */
  maskDiagnostics: Mask;
}

const MASK = '***';
/** A secret that an ellipsis cut short is recognised by this much of its start. */
const MIN_LENGTH = 6;

/** `known` are secrets whatever they look like. */
export function masksFor(env: Environment, known: readonly string[] = []): Masks {
  const found = findSecrets(env);
  const given = known.filter((secret) => secret.length >= MIN_LENGTH);
  return {
    mask: masker([...given, ...found.filter((secret) => !isOrdinaryWord(secret))]),
    maskDiagnostics: masker([...given, ...found]),
  };
}

/** Also masks a secret that was escaped for JSON or a URL. */
export function masker(secrets: readonly string[]): Mask {
  const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);
  // Twice, for a structured output that is quoted as text in a JSON file.
  const forms = secrets.flatMap((secret) => [
    secret,
    inJson(secret),
    inJson(inJson(secret)),
    encodeURIComponent(secret),
  ]);
  const longestFirst = [...new Set(forms)].sort((a, b) => b.length - a.length);
  return (text) => longestFirst.reduce(without, text);
}

function without(text: string, secret: string): string {
  const start = secret.slice(0, MIN_LENGTH);
  let kept = '';
  let from = 0;
  for (let at = text.indexOf(start); at !== -1; at = text.indexOf(start, Math.max(at + 1, from))) {
    let length = start.length;
    while (length < secret.length && text[at + length] === secret[length]) length++;
    if (length < secret.length && text[at + length] !== ELLIPSIS) continue;
    kept += text.slice(from, at) + MASK;
    from = at + length;
  }
  return from === 0 ? text : kept + text.slice(from);
}

function maskDeeply(value: unknown, mask: Mask): unknown {
  if (typeof value === 'string') return mask(value);
  if (Array.isArray(value)) return value.map((entry) => maskDeeply(entry, mask));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [mask(key), maskDeeply(entry, mask)]));
}

/** Masks every text and key in plain data. Gives the value itself when it holds no secret. */
export function maskAll<T>(value: T, mask: Mask): T {
  // Masking the JSON itself could break its syntax, so that only tells whether there is anything to mask.
  const json = JSON.stringify(value);
  return mask(json) === json ? value : (maskDeeply(value, mask) as T);
}
