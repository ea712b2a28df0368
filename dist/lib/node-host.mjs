// Loads one function of the user's and answers calls to it. The messages are those of function-host.ts.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { connect } from 'node:net';
import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

/**
 * @typedef {{ id: number, args: unknown[], keywords: object }} Request
 * @type {{ file: string, names: string[], constants: string[], is_evaluator: boolean, timeout_seconds: number, port: number, token: string, typescript: string }}
 */
const setup = JSON.parse(process.env.SCOREGATE_HOST_SETUP ?? '');
const channel = connect({ host: '127.0.0.1', port: setup.port, noDelay: true });

/** @param {object} message */
const send = (message) => channel.write(`${JSON.stringify(message)}\n`);

/**
 * The error, with the last line of the user's own code that it passed through.
 * @param {unknown} error
 */
function describe(error) {
  if (!(error instanceof Error)) return typeof error === 'string' ? error : String(JSON.stringify(error));
  const file = basename(setup.file);
  const line = Number.parseInt(error.stack?.split(`${file}:`)[1] ?? '', 10);
  const cause = error.cause instanceof Error ? `: ${error.cause.message}` : '';
  return `${error.name}: ${error.message}${cause}${line ? ` (${file}:${line})` : ''}`;
}

/**
 * The classes, codes and statuses of an error and of its first few causes.
 * @param {any} error
 * @returns {unknown[]}
 */
function kindsOf(error, depth = 8) {
  if (!error || depth === 0) return [];
  const own = [error.name, error.constructor?.name, error.code, error.status, error.statusCode, error.response?.status];
  const causes = kindsOf(error.cause ?? error.lastError ?? error.errors?.[0], depth - 1);
  return [...own.filter((kind) => typeof kind === 'string' || Number.isInteger(kind)), ...causes];
}

/** @returns {Promise<Record<string, any>>} */
async function loadModule() {
  const usesTypeScript = !/\.[cm]?js$/.test(setup.file) || /\.[cm]?tsx?['"]/.test(readFileSync(setup.file, 'utf8'));
  const interpreterCompiles = '.ts' in createRequire(import.meta.url).extensions;
  if (!usesTypeScript || interpreterCompiles) return import(pathToFileURL(setup.file).href);
  return (await import(setup.typescript)).importTypeScript(setup.file, setup.typescript);
}

/** @param {any} error */
function remedyFor(error) {
  const useCompiler = 'if the project needs a full compiler, set `interpreter: npx tsx`';
  if (/MODULE_NOT_FOUND/.test(error?.code)) return `; install the project's packages first, or ${useCompiler}`;
  return error?.name === 'SyntaxError' || error?.code === 'ERR_UNKNOWN_FILE_EXTENSION' ? `; ${useCompiler}` : '';
}

/**
 * What CommonJS exports is under `default`.
 * @param {Record<string, any>} module
 * @param {string} name
 */
function lookUp(module, name) {
  const keys = name.split('.');
  const last = keys.pop() ?? '';
  const owners = [module, module.default].map((root) => keys.reduce((owner, key) => owner?.[key], root));
  return owners.map((owner) => ({ owner, value: owner?.[last] }));
}

/** @param {Record<string, any>} module */
function findFunction(module) {
  const found = setup.names.flatMap((name) => lookUp(module, name)).find(({ value }) => typeof value === 'function');
  if (found) return found;
  const others = Object.keys(module).filter((name) => !setup.names.includes(name));
  throw `it exports no function \`${setup.names[0]}\`; it exports: ${others.join(', ') || 'nothing'}`;
}

/**
 * A stream of text is read to its end. A model's first and last chunks often hold no text.
 * @param {any} result
 */
async function settled(result) {
  const value = await result;
  if (!value?.[Symbol.asyncIterator] && value?.[Symbol.toStringTag] !== 'Generator') return value;
  let text = '';
  for await (const piece of value) {
    if (typeof (piece ?? '') !== 'string')
      throw new TypeError('a stream must yield text; yield the text of each chunk');
    text += piece ?? '';
  }
  return text;
}

/**
 * With names of its own, as in `({ actual, wanted }) => actual === wanted`, an evaluator would pass any answer.
 * @param {object} keywords
 * @param {(keywords: object) => unknown} evaluate
 */
async function refuseMisreading(keywords, evaluate) {
  /** @type {PropertyKey[]} */
  const read = [];
  const value = await evaluate(new Proxy(keywords, { get: (_, key) => read.push(key) && Reflect.get(keywords, key) }));
  if (read.length === 0 || read.some((key) => Object.hasOwn(keywords, key))) return value;
  throw `it read no key of its argument, which is one object with ${Object.keys(keywords).join(', ')}`;
}

/**
 * @param {{ owner: unknown, value: Function }} target
 * @param {Request} request
 */
async function answer({ owner, value: call }, { id, args, keywords }) {
  const started = performance.now();
  const stop = setup.is_evaluator ? new AbortController() : undefined;
  if (stop) Object.assign(keywords, { signal: stop.signal });
  const timer = setTimeout(() => {
    send({ id, timed_out: true });
    stop?.abort();
  }, setup.timeout_seconds * 1000);
  const run = (/** @type {object} */ given) =>
    settled(call.apply(owner, Object.keys(given).length > 0 ? [...args, given] : args));
  try {
    const value = await (setup.is_evaluator ? refuseMisreading(keywords, run) : run(keywords));
    send({ id, value, seconds: (performance.now() - started) / 1000 });
  } catch (error) {
    send({ id, error: describe(error), kinds: kindsOf(error) });
  } finally {
    clearTimeout(timer);
  }
}

// What the user's code leaves open, such as a pool of connections, must not keep this process alive.
channel.on('error', () => {}).on('close', () => process.stdout.write('', () => process.exit()));
send({ token: setup.token });
try {
  const module = await loadModule();
  const target = findFunction(module);
  const constants = setup.constants.map((name) => [name, module[name] ?? module.default?.[name]]);
  send({ is_async: /^Async/.test(target.value[Symbol.toStringTag]), constants: Object.fromEntries(constants) });
  createInterface({ input: channel }).on('line', (line) => setImmediate(answer, target, JSON.parse(line)));
} catch (error) {
  send({ load_error: describe(error) + remedyFor(error) });
  channel.resume();
}
