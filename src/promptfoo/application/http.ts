import { asStructure, asText, isObject, type JsonObject } from '../../core/values.js';
import { fieldPath } from '../checks/conversion.js';
import { Unconvertible } from '../findings.js';
import { mapTexts } from '../nunjucks.js';
import { readTransform, type Transform } from '../suite/assertions.js';
import { type Reading, reportOtherKeys } from '../suite/reading.js';
import type { Provider } from './providers.js';

const IN_FUNCTION = 'call the endpoint from a `function` that does this';
const KEYS = {
  handled: ['url', 'method', 'headers', 'body', 'queryParams', 'transformResponse', 'responseParser', 'maxRetries'],
  lacking: Object.fromEntries(
    ['transformRequest', 'validateStatus', 'auth', 'signatureAuth', 'tls', 'session', 'multipart'].map((key) => [
      key,
      IN_FUNCTION,
    ]),
  ),
};

export interface Endpoint {
  /** `predict.http` without its `output`. Its templates may name `prompt`. */
  request: JsonObject;
  transformResponse: Transform | undefined;
  /** The dotted path of the answer, where that is all that `transformResponse` says. */
  output: string | undefined;
}

export const isEndpoint = ({ id }: Provider): boolean => /^https?(:|$)|^\{\{\s*env\./.test(id);

export async function readEndpoint({ id, config, entry }: Provider, reading: Reading): Promise<Endpoint> {
  const written = entry.at('config');
  if (config.request !== undefined) {
    throw new Unconvertible('a raw HTTP request', 'write its url, headers and body under `predict.http`');
  }
  reportOtherKeys(written, KEYS, reading.findings);
  const address = asText(config.url ?? id);
  if (/^https?$/.test(address)) throw new Unconvertible('an HTTP provider', 'it has no `url`');
  const query = Object.entries(isObject(config.queryParams) ? config.queryParams : {}).map(
    ([key, value]) => `${key}=${asText(value)}`,
  );
  const body = await reading.files.inlined(written.at('body'));
  const method = asText(config.method ?? (body === undefined ? 'GET' : 'POST')).toUpperCase();
  const headers = Object.entries(isObject(config.headers) ? config.headers : {}).filter(
    ([name, value]) => !/^content-type:application\/json$/i.test(`${name}:${value}`),
  );
  const request = {
    url: query.length > 0 ? `${address}${address.includes('?') ? '&' : '?'}${query.join('&')}` : address,
    method: method === 'POST' ? undefined : method,
    headers: headers.length > 0 ? Object.fromEntries(headers) : undefined,
    body: method === 'GET' ? undefined : (asStructure(body) ?? {}),
  };
  const parser = written.at(config.transformResponse === undefined ? 'responseParser' : 'transformResponse');
  const transformResponse = await readTransform(parser, reading);
  const output = transformResponse && fieldPath(transformResponse);
  return { request: reading.secrets.without(request) as JsonObject, transformResponse, output: output || undefined };
}

const PROMPT = /\{\{\s*prompt\s*\}\}/g;

/** The request with the prompt's own template in place of `{{ prompt }}`. Undefined where that would not be the same. */
export function withPrompt(request: JsonObject, prompt: string): JsonObject | undefined {
  const isOneValue = /^\{\{[^{}]*\}\}$/.test(prompt);
  const { body, ...rest } = request;
  // Text around a value is not escaped for a URL or for JSON text.
  const unescaped = asText([rest, typeof body === 'string' ? body : '']);
  const isFiltered = /\{\{\s*prompt\s*\|/.test(asText(request));
  if (!isOneValue && (isFiltered || unescaped.search(PROMPT) >= 0)) return undefined;
  return mapTexts(request, (text) =>
    isOneValue
      ? text.replace(/(?<=\{\{)\s*prompt\b\s*/g, () => ` ${prompt.slice(2, -2).trim()} `)
      : text.replace(PROMPT, () => prompt),
  );
}
