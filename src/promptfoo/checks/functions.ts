import { posix } from 'node:path';
import { Unconvertible } from '../findings.js';
import { GENERATED_FOLDER, type GeneratedCode } from '../output/generated-code.js';
import type { Transform } from '../suite/assertions.js';
import type { Script } from '../suite/files.js';
import { functionBody, isExpression, type Language, withoutEnd } from './inline-code.js';

/** The code that calls one of the shim's functions with a file of the suite, and with the name of a function in it. */
export function callOnFile(callee: string, file: string, name?: string | null): string {
  const path = posix.isAbsolute(file) ? file : posix.join('..', file);
  const args = name ? [path, name] : [path];
  return `${callee}(${args.map((text) => JSON.stringify(text)).join(', ')})`;
}

/** The code that loads one of the suite's functions when it is first needed. */
export function loading({ file, name, language }: Script, pythonName?: string): string {
  return callOnFile('load', file, name ?? (language === 'python' ? pythonName : undefined));
}

/** Indenting would change a text of several lines. */
const indented = (body: string, by: string): string =>
  by === '  ' && /`[^`]*\n[^`]*`/.test(body.replace(/`[^`\n]*`/g, '')) ? body : body.replace(/^(?=.)/gm, by);

export function javascriptFunction(code: Transform, parameters: string): string {
  if (typeof code !== 'string') {
    if (code.language === 'python') throw new Unconvertible('a Python transform', 'move it into the application');
    return loading(code);
  }
  const expression = withoutEnd(code);
  const isFunction = /^(async\s+)?(function\b|(\([^()]*\)|\w+)\s*=>)/.test(expression);
  if (isFunction && isExpression(expression)) return expression;
  const body = functionBody(code, 'javascript');
  const isShort = body === `return ${expression};` && !/^\{|\n|\/\//.test(expression);
  return `(${parameters}) => ${isShort ? expression : `{\n${indented(body, '  ')}\n}`}`;
}

export interface CheckFunction {
  language: Language;
  code: string | Script;
  /** Functions in JavaScript, through which the output goes first. */
  transforms: string[];
  name: string;
}

/** Adds the function to the generated evaluators, and gives the name of that evaluator. */
export function addCheckFunction(
  { language, code, transforms, name }: CheckFunction,
  generated: GeneratedCode,
): string {
  const file = `${GENERATED_FOLDER}/checks`;
  // With this word in front, the name is no keyword and hides nothing.
  const label = `check ${name}`;
  if (language === 'javascript') {
    const parts = [javascriptFunction(code, 'output, context'), ...transforms];
    return generated.define(file, language, label, (as) => `export const ${as} = assertion(${parts.join(', ')});`);
  }
  return generated.define(file, language, label, (as) =>
    typeof code === 'string'
      ? `@assertion\ndef ${as}(output, context):\n${indented(functionBody(code, language), '    ')}`
      : `${as} = assertion(${loading(code, 'get_assert')})`,
  );
}
