import { compileFunction } from 'node:vm';
import type { Target } from '../../config/target.js';
import { Unconvertible } from '../findings.js';
import { succeeds } from '../succeeds.js';

export type Language = Target['language'];

/** Compiles the code, and never runs it. */
const compiles = (body: string): boolean =>
  succeeds(() => compileFunction(`'use strict';${body}`, ['output', 'context']));

export const isExpression = (code: string): boolean => compiles(`return (${code}\n)`);
export const withoutEnd = (code: string): string => code.trim().replace(/[\s;]+$/, '');

/** promptfoo's inline code is one expression, or else the body of a function, whose last statement may be the result. */
export function functionBody(written: string, language: Language): string {
  const code = withoutEnd(written);
  if (language === 'python') {
    return code.includes('\n') && /\breturn\b/.test(code) ? code : `return ${code.replace(/^return\s+/, '')}`;
  }
  if (isExpression(code) && compiles(`return ${code};`) && !/^\/[/*]/.test(code)) return `return ${code};`;
  const starts = [...code.matchAll(/(?:;|\n)\s*/g)].map(({ index, 0: gap }) => index + gap.length);
  const last = starts.find(
    (at) => compiles(code.slice(0, at)) && !/^\/[/*]/.test(code.slice(at)) && isExpression(code.slice(at)),
  );
  const body = last === undefined ? written.trim() : `${code.slice(0, last)}return ${code.slice(last)};`;
  if (compiles(body)) return body;
  throw new Unconvertible('inline JavaScript', 'it has a syntax error; correct it, and add it as a `js` check');
}

const QUOTED =
  /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`|(?<=[(!&|,=]\s*|\breturn\s+)\/(?:[^/\\\n[]|\\.|\[(?:[^\]\\]|\\.)*\])+\//g;
const VERDICT =
  /^(true|false|_|!.*|not\s.*)$|[=!]=|[<>]|\sin\s|\b(includes|test|every|some|has|isArray|(starts|ends)with|all|any|bool|isinstance)_$/is;

/** The expression with `_` for whatever is in brackets. Of a literal object, only that is left. */
function topLevel(code: string): string {
  const flatter = code.replace(/[([{][^()[\]{}]*[)\]}]/g, '_');
  return flatter === code ? code : topLevel(flatter);
}

/** Whether every result is plainly a boolean or a result object. A number passes by other rules here than there. */
export function givesVerdict(body: string): boolean {
  const results = body
    .replace(QUOTED, 'text')
    .split(/\breturn\b/)
    .slice(1);
  return (
    results.length > 0 &&
    results.every((rest) => {
      const [result = ''] = topLevel(rest)
        .trim()
        .split(/[;)}]|(?<![&|])\n(?!\s*[&|.?])/);
      const isOnlyBrackets = result.trim() === '_' && !/^\s*\(?\s*\{/.test(rest);
      const operands = result.split(/&&|\|\||\b(?:and|or)\b/);
      return operands.every((one) => VERDICT.test(one.trim())) && !isOnlyBrackets && !/\?(?![.?])|\sif\s/.test(result);
    })
  );
}

const VARIABLE =
  /\bcontext(?:\??\.vars|\[["']vars["']\])(?=\??\.(?!get\b)(\w+)|\[["']([^"']+)["']\]|\.get\(["']([^"']+)["'])/g;

/** The code with `context.vars.x` as `input.x` or `metadata.x`. Undefined where it needs more of the context. */
export function withoutContext(code: string, isInput: (name: string) => boolean): string | undefined {
  const bare = (text: string) => text.replace(QUOTED, (quoted) => (/\{/.test(quoted) ? quoted : ''));
  if (!/\bcontext\b/.test(bare(code))) return code;
  if (/(?<![.\w])(input|metadata)\b/.test(bare(code))) return undefined;
  const rewritten = code.replace(VARIABLE, (_all, a, b, c) => (isInput(a ?? b ?? c) ? 'input' : 'metadata'));
  return /(?<![.\w])context\b/.test(bare(rewritten)) ? undefined : rewritten;
}
