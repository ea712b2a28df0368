// Runs the code of `js` checks. node-host.mjs loads it as it would a user's file.
import { createRequire } from 'node:module';
import { join } from 'node:path';

const AsyncFunction = /** @type {FunctionConstructor} */ ((async () => {}).constructor);
const NAMES = ['output', 'input', 'expected', 'metadata'];
const requireBesideRunFile = createRequire(join(process.cwd(), 'check.js'));
/** @type {Map<string, Function>} */
const compiled = new Map();

/**
 * One expression, or else statements. In a block, they may declare the given names again.
 * @param {string} code
 */
function compile(code) {
  try {
    return new AsyncFunction(...NAMES, 'require', `return (${code.replace(/[\s;]+$/, '')}\n)`);
  } catch {
    return new AsyncFunction(...NAMES, 'require', `{${code}\n}`);
  }
}

/**
 * `String.match` gives a match or null, which people write as a condition.
 * @param {any} result
 */
function asCondition(result) {
  if (result === null) return false;
  return Array.isArray(result) && 'index' in result ? true : result;
}

/**
 * Without `values`, it only compiles the code.
 * @param {{ code: string, values?: Record<string, unknown> }} request
 */
export default async function run({ code, values }) {
  try {
    const check = compiled.get(code) ?? compile(code);
    compiled.set(code, check);
    return values ? asCondition(await check(...NAMES.map((name) => values[name]), requireBesideRunFile)) : true;
  } catch (error) {
    // A wrong answer can make sound code throw, as in JSON.parse(output). An unknown name or module is the code's fault.
    const isOwnFault = error instanceof ReferenceError || /^Error: Cannot find (module|package)/.test(String(error));
    if (values && !isOwnFault) return { pass: false, reason: `the code threw ${error}` };
    // As text it has no stack, which would name this file as the place.
    throw error instanceof Error ? String(error) : error;
  }
}
