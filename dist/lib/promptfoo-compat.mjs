// Lets Scoregate call code that was written for promptfoo. `scoregate init` wrote this file, and it is yours to edit.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export { isDeepStrictEqual } from 'node:util';

/**
 * @typedef {Record<string, any>} Values
 * @typedef {(...args: any[]) => any} Callback
 * @typedef {(prompt: string, context: { vars: Values, config?: Values }) => Promise<Values>} Provider
 */

const run = promisify(execFile);
const pathOf = (/** @type {string} */ path) => fileURLToPath(new URL(path, import.meta.url));

export const read = (/** @type {string} */ path) => readFileSync(pathOf(path), 'utf8').trim();
export const asText = (/** @type {unknown} */ value) => (typeof value === 'string' ? value : JSON.stringify(value));

/**
 * A function in another file, which is imported when it is first called. A class gives an instance.
 * @param {string} path
 * @returns {Callback}
 */
export function load(path, name = 'default') {
  return async (...args) => {
    const module = await import(new URL(path, import.meta.url).href);
    const exported = module[name] ?? module.default?.[name];
    const found = exported?.default ?? exported;
    if (typeof found === 'function')
      return found.prototype?.callApi || /^class\b/.test(String(found)) ? new found(...args) : found(...args);
    if (found === undefined) throw new Error(`${path} does not export ${name}`);
    return found;
  };
}

// Assertions

/**
 * An evaluator from a function of `(output, context)`. The output goes through the transforms first.
 * @param {Callback} check
 * @param {Callback[]} transforms
 */
export function assertion(check, ...transforms) {
  return async (/** @type {Values} */ { prediction, input, metadata, params, record, trace }) => {
    const { _value: whole, provider_metadata, tool_calls } = record.prediction;
    const vars = { ...metadata, ...input };
    let output = whole ?? prediction;
    if (!asText(output).trim() && !tool_calls?.length) return { score: false, justification: 'the output is empty' };
    const context = {
      ...params,
      vars,
      test: { vars, metadata, description: record.item_id },
      metadata: provider_metadata,
      providerResponse: { output, metadata: provider_metadata, tokenUsage: tokensIn(trace), cost: trace?.cost_usd },
      toolCalls: tool_calls,
      latencyMs: trace?.wall_time_s * 1000,
      cost: trace?.cost_usd,
    };
    try {
      for (const transform of transforms) output = await transform(output, context);
      const result = await check(output, context);
      return { score: passes(result, params.threshold) !== Boolean(params.negate), justification: result.reason };
    } catch (error) {
      return { score: false, justification: String(error) };
    }
  };
}

/** @param {Values} trace */
function tokensIn({ input_tokens: prompt, output_tokens: completion } = {}) {
  return prompt === undefined ? undefined : { prompt, completion, total: prompt + completion };
}

/**
 * @param {any} result
 * @param {number} [threshold]
 */
function passes(result, threshold) {
  if (typeof result === 'number') return threshold === undefined ? result > 0 : result >= threshold;
  const pass = result?.pass ?? result;
  if (typeof pass === 'boolean') return pass;
  throw new Error('an assertion must return a boolean, a number or { pass, score, reason }');
}

/** @param {any} output */
export function parsedIfJson(output) {
  return typeof output === 'string' && isJson(output) ? JSON.parse(output) : output;
}

/** @param {string} text */
export function isJson(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} text */
export function holdsJson(text) {
  const ends = [...text.matchAll(/\}/g)].map(({ index }) => index + 1);
  return [...text.matchAll(/\{(?=\s*["}])/g)].some(({ index }) =>
    ends.some((end) => end > index && isJson(text.slice(index, end))),
  );
}

/**
 * @param {unknown} output
 * @param {Values} context
 */
export function toolCallsOrText(output, { toolCalls = [] }) {
  const asCall = (/** @type {Values} */ call) => ({
    type: 'function',
    function: { name: call.name, arguments: asText(call.arguments) },
  });
  const tool_calls = toolCalls.map(asCall);
  if (tool_calls.length === 0) return output;
  return output && typeof output === 'string' ? { role: 'assistant', content: output, tool_calls } : tool_calls;
}

/**
 * @param {string} a
 * @param {string} b
 */
export function editDistance(a, b) {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const above = row;
    row = [i + 1];
    for (let j = 0; j < b.length; j++)
      row.push(Math.min(above[j + 1] + 1, row[j] + 1, above[j] + Number(a[i] !== b[j])));
  }
  return row[b.length];
}

// Applications

/**
 * A function for `predict`: it builds the prompt from the item's input, and gives both to the provider.
 * @param {unknown} prompt A template, or a function that gives one
 * @param {Provider} provider
 */
export function application(prompt, provider) {
  return async (/** @type {Values} */ vars) => {
    // A function may have put a test's own text into the template, which must not read the environment.
    const built =
      typeof prompt === 'function'
        ? filled(await prompt({ vars, provider: {} }), vars)
        : filled(prompt, { env: process.env, ...vars });
    const reply = await provider(asText(built?.prompt ?? built), { vars, config: built?.config });
    if (reply.error) throw new Error(asText(reply.error));
    const { output, cost, tokenUsage, metadata, tool_calls } = reply;
    return {
      output,
      tool_calls,
      provider_metadata: metadata,
      cost_usd: cost,
      input_tokens: tokenUsage?.prompt,
      output_tokens: tokenUsage?.completion,
    };
  };
}

/** @type {Record<string, Callback>} */
const FILTERS = {
  dump: JSON.stringify,
  trim: (text) => text.trim(),
  urlencode: encodeURIComponent,
  safe: (text) => text,
};

/**
 * Fills each `{{ name }}`, at any depth of a value. Any other name is left as it is.
 * @param {any} value
 * @param {Values} names
 * @returns {any}
 */
function filled(value, names) {
  if (Array.isArray(value)) return value.map((part) => filled(part, names));
  if (value && typeof value === 'object')
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, filled(part, names)]));
  if (typeof value !== 'string') return value;
  return value.replace(/\{\{([\w\s.|]+)\}\}/g, (tag, code) => {
    const [path, ...filters] = /** @type {string} */ (code).split('|').map((part) => part.trim());
    if (!(path.split('.')[0] in names)) return tag;
    const found = path.split('.').reduce((owner, key) => owner?.[key], names) ?? '';
    return asText(filters.reduce((text, name) => FILTERS[name](text), found));
  });
}

const CALL_PYTHON = `import json, os, runpy, sys
path, name, context = sys.argv[1:]
sys.path.insert(0, os.path.dirname(path))
found = runpy.run_path(path, run_name="prompt" if name else "__main__").get(name)
if name: print("\\0" + json.dumps(found(json.loads(context)) if callable(found) else found))`;

/**
 * A prompt from a Python function. Without a name, the file prints it.
 * @param {string} path
 */
export function pythonPrompt(path, name = '') {
  return async (/** @type {Values} */ context) => {
    const args = name ? ['-B', '-c', CALL_PYTHON, pathOf(path), name] : ['-B', pathOf(path)];
    const { stdout } = await run(process.platform === 'win32' ? 'python' : 'python3', [
      ...args,
      JSON.stringify(context),
    ]);
    return name ? JSON.parse(stdout.slice(stdout.lastIndexOf('\0') + 1)) : stdout.trim();
  };
}

/** @type {Provider} */
export const echo = async (prompt) => ({ output: prompt });

/**
 * A class with `callApi(prompt, context)`.
 * @param {Callback} create
 * @returns {Provider}
 */
export function script(create, config = {}) {
  /** @type {Promise<Values> | undefined} */
  let instance;
  return async (prompt, context) => {
    instance ??= create({ config: filled(config, { env: process.env }) });
    return (await instance)?.callApi(prompt, { ...context, test: { vars: context.vars } }, {});
  };
}

/**
 * A program that is given the prompt, the options and the context as arguments, and prints the output.
 * @param {string[]} words
 * @param {string} folder
 * @param {Values} config
 * @returns {Provider}
 */
export function command(words, folder, config) {
  return async (prompt, context) => {
    const [[program, ...args], options] = filled([words, { config }], { env: process.env });
    const running = run(program, [...args, prompt, JSON.stringify(options), JSON.stringify(context)], {
      cwd: pathOf(folder),
    });
    running.child.stdin?.end();
    return { output: (await running).stdout.trim() };
  };
}

/**
 * @param {string} url
 * @param {Values} request
 */
async function send(url, { method = 'POST', headers, body }) {
  const all = new Headers(headers);
  if (!all.has('content-type')) all.set('content-type', 'application/json');
  const form = String(all.get('content-type')).includes('form-urlencoded') && typeof body === 'object';
  const response = await fetch(url, { method, headers: all, body: form ? new URLSearchParams(body) : asText(body) });
  const text = await response.text();
  if (!response.ok) throw new Error(`HTTP ${response.status}: ${text.slice(0, 200)}`);
  return { response, text, json: isJson(text) ? JSON.parse(text) : null };
}

/** @type {Callback} As in promptfoo, JSON text inside a body is sent as the list or object that it holds. */
const structureIn = (_key, part) => (typeof part === 'string' && /^\s*[[{]/.test(part) ? parsedIfJson(part) : part);

/**
 * @param {Values} request
 * @param {Callback} transformResponse
 * @returns {Provider}
 */
export function endpoint(request, transformResponse = (json, text) => json ?? text) {
  return async (prompt, { vars }) => {
    const names = { ...vars, prompt, env: process.env };
    const url = request.url.replace(/\{\{(?!\s*env\.)([\w\s.]+)\}\}/g, '{{$1 | urlencode }}');
    const { body, ...rest } = filled(request, names);
    const sent = typeof body === 'object' ? JSON.parse(asText(body), structureIn) : body;
    const { response, text, json } = await send(filled(url, names), { ...rest, body: sent });
    const result = await transformResponse(json, text, { response });
    return result?.output !== undefined || result?.error ? result : { output: result };
  };
}

/**
 * A model, for a prompt that code builds.
 * @param {Values} settings
 * @returns {Provider}
 */
export function chat({ provider, model, params }) {
  const { env } = process;
  const [api, isCompatible] = provider.split('-');
  const variable = `${api.toUpperCase()}_BASE_URL`;
  return async (prompt, { config }) => {
    if (isCompatible && !env[variable]) throw new Error(`set ${variable} to the address of the server for ${model}`);
    const parsed = parsedIfJson(prompt);
    /** @type {Values[]} */
    const messages = Array.isArray(parsed) ? parsed : [{ role: 'user', content: prompt }];
    if (api === 'openai') {
      const url = `${(env.OPENAI_BASE_URL || 'https://api.openai.com/v1').replace(/\/$/, '')}/chat/completions`;
      const headers = env.OPENAI_API_KEY ? { authorization: `Bearer ${env.OPENAI_API_KEY}` } : {};
      const { choices, usage } = (await send(url, { headers, body: { model, ...params, ...config, messages } })).json;
      const { content, tool_calls = params?.tools && [] } = choices[0].message;
      return {
        output: content ?? '',
        tool_calls: tool_calls?.map((/** @type {Values} */ call) => call.function),
        tokenUsage: { prompt: usage?.prompt_tokens, completion: usage?.completion_tokens },
      };
    }
    const system = messages.filter(({ role }) => role === 'system').map(({ content }) => content);
    const turns = messages.filter(({ role }) => role !== 'system');
    const body = {
      model,
      max_tokens: 4096,
      ...params,
      ...config,
      system: system.join('\n\n') || undefined,
      messages: turns,
    };
    const headers = { 'x-api-key': env.ANTHROPIC_API_KEY, 'anthropic-version': '2023-06-01' };
    const { content, usage } = (
      await send(`${env.ANTHROPIC_BASE_URL || 'https://api.anthropic.com'}/v1/messages`, { headers, body })
    ).json;
    const output = content.map((/** @type {Values} */ block) => block.text ?? '').join('');
    const calls = content.filter((/** @type {Values} */ block) => block.type === 'tool_use');
    const tool_calls =
      params?.tools && calls.map((/** @type {Values} */ call) => ({ name: call.name, arguments: call.input }));
    return { output, tool_calls, tokenUsage: { prompt: usage.input_tokens, completion: usage.output_tokens } };
  };
}
