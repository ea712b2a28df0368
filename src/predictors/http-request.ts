import type { ApplicationOf } from '../config/predict.js';
import type { Environment } from '../core/environment.js';
import type { Task } from '../core/prediction.js';
import { asText, isObject, type JsonObject } from '../core/values.js';
import type { Place } from '../errors.js';
import { parseJson } from '../files/json-text.js';
import { childEnvironment } from '../process/environment.js';
import { compileTemplate, compileValue, type Render, withPlace } from '../templates/compile.js';
import { toForm, toJsonText, toUrl } from '../templates/escape.js';
import { namesOf, TemplateError, toText } from '../templates/template.js';

type Settings = ApplicationOf<'http'>['http'];

export interface HttpRequest {
  url: URL;
  method: NonNullable<Settings['method']>;
  headers: Record<string, string>;
  body: string | undefined;
}

/** Throws an InputError, with its place, for a task that cannot be sent. */
export type RequestTemplate = (task: Pick<Task, 'input' | 'inputFields'>) => HttpRequest;

const DEFAULT_BODY = '{"input": {{ input | default(none) }}{% if context %}, "context": {{ context }}{% endif %}}';
/** YAML reads `{{ input }}` without quotes as a map whose key is a map. */
const UNQUOTED = /\{"\{[^"]*\}":null\}/;

/** The variables that these templates name. No other is in sight, so an item cannot choose which one is sent. */
export function variablesIn(templates: unknown, env: Environment): Record<string, string> {
  const visible = childEnvironment(env);
  const names = [...asText(templates).matchAll(/\benv(?:\.|\[\W+)(\w+)/g)].map(([, name = '']) => name);
  // A secret that a workflow is denied arrives as an empty variable.
  return Object.fromEntries(names.map((name) => [name, visible[name]?.trim()]).filter(([, value]) => value));
}

async function compileUrl(written: string): Promise<Render<URL>> {
  const template = await compileTemplate(written);
  return (names) => {
    const text = toUrl(template(names));
    const url = URL.canParse(text) ? new URL(text) : undefined;
    if (url && /^https?:$/.test(url.protocol)) return url;
    throw new TemplateError('it must be a URL that starts with http:// or https://');
  };
}

async function compileHeaders(written: NonNullable<Settings['headers']>): Promise<Render<Record<string, string>>> {
  const render = await compileValue(written, toText);
  return (names) => {
    const headers = Object.entries(render(names) as JsonObject).map(([name, value]) => {
      const text = asText(value).trim();
      // A header is bytes, and undici sends one for each character.
      if (!/(?!\t)\p{Cc}/u.test(text)) return [name.toLowerCase(), Buffer.from(text).toString('latin1')];
      throw new TemplateError(`${name} would hold a line break or a control character; send the value in the body`);
    });
    return Object.fromEntries(headers);
  };
}

async function compileBody(written: NonNullable<Settings['body']>, contentType: string): Promise<Render<string>> {
  const isForm = /x-www-form-urlencoded/i.test(contentType);
  if (typeof written !== 'string') {
    if (UNQUOTED.test(asText(written))) throw new TemplateError('put quotes around a value that starts with {{');
    const render = await compileValue(written);
    const fieldsOf = (value: unknown) => Object.entries(isObject(value) ? value : {});
    const asForm = (value: unknown) =>
      new URLSearchParams(fieldsOf(value).map(([key, part]): [string, string] => [key, asText(part)]));
    return (names) => (isForm ? asForm(render(names)).toString() : JSON.stringify(render(names)));
  }
  const template = await compileTemplate(written);
  if (!/json/i.test(contentType)) return (names) => (isForm ? toForm : toText)(template(names));
  return (names) => {
    const json = toJsonText(template(names));
    if (parseJson(json) !== undefined) return json;
    throw new TemplateError('it is not JSON; correct it, or set the header Content-Type');
  };
}

export async function compileRequest(
  settings: Settings,
  env: Environment,
  placeOf: (key: keyof Settings) => Place,
): Promise<RequestTemplate> {
  const placed = <T>(key: keyof Settings, compiling: Promise<Render<T>>) =>
    withPlace(compiling, ({ message }) => ({ ...placeOf(key), message: `\`http.${key}\`: ${message}` }));
  const { method = 'POST', headers: written = {} } = settings;
  const contentType = String(
    Object.entries(written).find(([name]) => /^content-type$/i.test(name))?.[1] ?? 'application/json',
  );
  const writtenBody = settings.body ?? (method === 'GET' ? undefined : DEFAULT_BODY);
  const url = await placed('url', compileUrl(settings.url ?? ''));
  const headers = await placed('headers', compileHeaders(written));
  const body = writtenBody === undefined ? undefined : await placed('body', compileBody(writtenBody, contentType));
  const defaults = { 'user-agent': 'scoregate', ...(body && { 'content-type': contentType }) };
  const variables = variablesIn(settings, env);

  return (task) => {
    const names = { ...namesOf(task), env: variables };
    return { url: url(names), method, headers: { ...defaults, ...headers(names) }, body: body?.(names) };
  };
}
