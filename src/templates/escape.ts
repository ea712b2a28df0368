import { type Inserted, type Part, TemplateError, textOf, urlEncoded } from './template.js';

const BEFORE_PATH = /^(\w+:\/\/[^/?#]*)?$/;

const component = (part: Inserted): string => (part.filter === 'urlencode' ? textOf(part) : urlEncoded(textOf(part)));

export const toForm = (parts: Part[]): string =>
  parts.map((part) => (typeof part === 'string' ? part : component(part))).join('');

/** Each value is one component. Only `env` may give the start of the URL, as in `{{ env.APP_URL }}/chat`. */
export function toUrl(parts: Part[]): string {
  return parts.reduce<string>((url, part) => {
    if (typeof part === 'string') return url + part;
    if (part.root === 'env' && BEFORE_PATH.test(url)) return url + textOf(part).replace(/\/+$/, '');
    const escaped = component(part);
    if (/^\.\.?$/.test(escaped) && /^[^?]*\/$/.test(url)) {
      throw new TemplateError(`"${escaped}" cannot be a segment of a URL's path; send it in the query or the body`);
    }
    return url + escaped;
  }, '');
}

/** For JSON that is written as text. Between quotes a value is escaped, and elsewhere it is one JSON value. */
export function toJsonText(parts: Part[]): string {
  let isQuoted = false;
  const pieces = parts.map((part) => {
    if (typeof part === 'string') {
      for (const [token] of part.matchAll(/\\.|"/gs)) if (token === '"') isQuoted = !isQuoted;
      return part;
    }
    if (isQuoted) return JSON.stringify(textOf(part)).slice(1, -1);
    return part.filter === 'tojson' ? textOf(part) : JSON.stringify(part.value ?? null);
  });
  return pieces.join('');
}
