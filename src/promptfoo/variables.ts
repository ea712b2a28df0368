import { asText, type JsonObject } from '../core/values.js';
import type { Variant } from './application/variants.js';
import type { Findings } from './findings.js';
import { namesIn } from './nunjucks.js';
import type { Assertion } from './suite/assertions.js';
import type { Test } from './suite/tests.js';

/** Names that give the answer away, even where no assertion is seen to read them. */
const ANSWER_NAME = /^_*(expect|ground_?truth|gold|reference|ideal|correct|rubric)/i;

/** Whether code may read the variable: as a property, as a quoted key, or by destructuring. */
function mentions(code: string, name: string): boolean {
  if (!code.includes(name)) return false;
  const escaped = name.replace(/[^\p{L}\p{N}_]/gu, '.');
  return new RegExp(`(\\.|["'])${escaped}(?![\\w ])|[{,]\\s*${escaped}\\s*[,}=:][^;]*=[^;]*\\bvars\\b`).test(code);
}

const withoutComments = (code: string): string => code.replace(/^\s*(\/\/|#|\/?\*).*$/gm, '');

function isAsserted(name: string, { value, script, members, type }: Assertion): boolean {
  const text = asText(value);
  const isCode = script !== undefined || type === 'javascript' || type === 'python';
  if (namesIn(text.replaceAll('\\"', '"')).includes(name) || (isCode && mentions(script?.source ?? text, name))) {
    return true;
  }
  return members.some((member) => isAsserted(name, member));
}

/**
 * Gives a function that picks a test's input from its variables. A template names those that it needs. Code is given
 * every one but those that only assertions use.
 */
export function inputPicker(
  variants: readonly Variant[],
  tests: readonly Test[],
  findings: Findings,
): (test: Test) => JsonObject {
  // What a prompt's function returns is a template too.
  const named = new Set(
    variants.flatMap(({ templates, prompt }) => namesIn(prompt.script?.source ?? '').concat(namesIn(templates))),
  );
  const codes = variants.flatMap(({ code }) => (code === undefined ? [] : [withoutComments(code)]));
  const assertions = [...new Set(tests.flatMap((test) => [...test.shared, ...test.assertions]))];
  // With no application to look at, the first variable is taken for the question.
  const first =
    variants.length === 0 ? Object.keys(tests[0]?.vars ?? {}).find((name) => !ANSWER_NAME.test(name)) : undefined;

  function isInput(name: string): boolean {
    if (named.has(name) || name === first || codes.some((code) => mentions(code, name))) return true;
    if (codes.length === 0 && variants.length > 0) return false;
    return !ANSWER_NAME.test(name) && !assertions.some((assertion) => isAsserted(name, assertion));
  }
  const all = [...new Set(tests.flatMap(({ vars }) => Object.keys(vars)))];
  const inputs = new Set(all.filter(isInput));
  const withheld = all.filter((name) => !inputs.has(name));
  if (tests[0] && withheld.length > 0) {
    findings.notes.add(
      tests[0].place,
      `not sent to the application: ${withheld.join(', ')}`,
      'they are under `metadata`, for the checks',
    );
  }
  return ({ vars }) => Object.fromEntries(Object.entries(vars).filter(([name]) => inputs.has(name)));
}
