import type { JsonObject } from '../core/values.js';
import { InputError, type Problem } from '../errors.js';
import { type Part, type Template, TemplateError, toValue } from './template.js';

export type Render<T> = (names: JsonObject) => T;

export const hasTemplateSyntax = (text: string): boolean => /\{[{%#]/.test(text);

/** Throws a TemplateError for bad syntax. */
export async function compileTemplate(source: string): Promise<Template> {
  return hasTemplateSyntax(source) ? (await import('./jinja.js')).compileJinja(source) : () => [source];
}

/** Compiles every text in a JSON value. Keys are left as they are. */
export async function compileValue(
  written: unknown,
  finish: (parts: Part[]) => unknown = toValue,
): Promise<Render<unknown>> {
  if (typeof written === 'string') {
    const template = await compileTemplate(written);
    return (names) => finish(template(names));
  }
  if (typeof written !== 'object' || written === null) return () => written;
  const entries = await Promise.all(
    Object.entries(written).map(async ([key, value]) => [key, await compileValue(value, finish)] as const),
  );
  if (Array.isArray(written)) return (names) => entries.map(([, render]) => render(names));
  return (names) => Object.fromEntries(entries.map(([key, render]) => [key, render(names)]));
}

/** Turns a TemplateError, from compiling or from rendering, into an InputError that has its place. */
export async function withPlace<T>(
  compiling: Promise<Render<T>>,
  place: (error: TemplateError) => Problem,
): Promise<Render<T>> {
  const fail = (error: unknown): never => {
    throw error instanceof TemplateError ? new InputError(place(error)) : error;
  };
  const render = await compiling.catch(fail);
  return (names) => {
    try {
      return render(names);
    } catch (error) {
      return fail(error);
    }
  };
}
