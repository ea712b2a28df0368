import type { Environment } from '../core/environment.js';

const SECRET_NAME =
  /(^|[_-])(keys?\d*|pat|pass|auth|dsn)($|[_-])|._pwd($|_)|token|secret|passw|credential|webhook|connection_?string|(api|access|private)key/i;
/** Variables that only speak of a secret, and the Action's `key`, which names a matrix job. */
const HARMLESS_NAME =
  /[_-](path|file|dir|sock|name|limit|type|mode|model|encoding|prefix|enabled)$|(token|auth)[_-](url|endpoint)$|tokenizer|^input_key$/i;

/** Credentials inside any variable: in a URL before its host, or under a name in a query, a connection string or a header. */
const EMBEDDED = [
  /:\/\/[^\s:/@]*:([^\s/]+)@/g,
  /:\/\/([^\s:/@]{16,})[:@]/g,
  /(?:^|[\s;?&])[\w.-]*(?:password|pwd|secret|token|key|sig|signature)=["'{]?([^\s;&"'}]+)/gi,
  /^[\w-]*(?:auth|authorization|key|token|secret): *(?:\w+ )?(\S{12,})$/gim,
];
/** Shorter values are no defence. */
const MIN_LENGTH = 6;
/** For one of several keys or lines in a value, which may be printed alone. */
const MIN_PART_LENGTH = 12;

function urlDecoded(text: string): string {
  return new URLSearchParams(`v=${text.replace(/[+&]/g, encodeURIComponent)}`).get('v') ?? text;
}

export function findSecrets(env: Environment): string[] {
  const secrets = Object.entries(env).flatMap(([name, written = '']) => {
    const value = written.trim();
    const embedded = EMBEDDED.flatMap((pattern) => [...value.matchAll(pattern)].map(([, secret = '']) => secret));
    const isSecret = SECRET_NAME.test(name) && !HARMLESS_NAME.test(name);
    const parts = value.split(/[\s,;]+/).filter((part) => part.length >= MIN_PART_LENGTH);
    return [...(isSecret ? [value, ...parts] : []), ...embedded, ...embedded.map(urlDecoded)];
  });
  return [...new Set(secrets)].filter((secret) => secret.length >= MIN_LENGTH);
}

/** A value such as `password`, `created_at` or `100000` is also what people and models write with no secret in mind. */
export function isOrdinaryWord(value: string): boolean {
  return /^(\d{1,10}|[A-Za-z][a-z]{0,11}(_[a-z]{1,8}){0,2})$/.test(value);
}
