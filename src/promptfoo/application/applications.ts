import { posix } from 'node:path';
import { asText, isObject, type JsonObject } from '../../core/values.js';
import type { OutputKind } from '../checks/conversion.js';
import { javascriptFunction, loading } from '../checks/functions.js';
import { Unconvertible } from '../findings.js';
import { namesIn, onlyInserts, textsIn } from '../nunjucks.js';
import type { GeneratedCode } from '../output/generated-code.js';
import type { Script } from '../suite/files.js';
import type { Reading } from '../suite/reading.js';
import { addAdapter, codeFor } from './adapters.js';
import { isEndpoint, readEndpoint, withPrompt } from './http.js';
import { type Model, readModel, settingsOf } from './models.js';
import type { Prompt } from './prompts.js';
import type { Provider } from './providers.js';

/** One prompt on one provider. */
export interface Application {
  predict: JsonObject;
  /** The templates that we fill for it, which need every name to be defined. */
  templates: string;
  /** The code that is given all the variables, and may read any. */
  code?: string | undefined;
  model?: Model | undefined;
  outputKind: OutputKind;
}

export interface Building extends Reading {
  generated: GeneratedCode;
  /** The path of a file that holds the prompt. */
  promptFile(prompt: Prompt): string;
}

/** The last keys of a reply's path that plainly hold what the application says. */
const TEXT_PATH = /(^|[._])(answer|text|content|reply)$/;

function outputKindOf({ params }: Model, asked: string): OutputKind {
  if (params.tools !== undefined) return 'tool-calls';
  if (isObject(params.response_format) && params.response_format.type === 'json_schema') return 'json';
  return /json/i.test(asked + asText(params)) ? 'text' : 'prose';
}

/** `provider` is the code that calls the application, and `own` is that application's own code. */
function adapted(
  prompt: Prompt,
  provider: string,
  { generated }: Building,
  own?: Pick<Script, 'source' | 'language'>,
): Application {
  const sources = [own?.source ?? [], prompt.script?.source ?? []].flat();
  return {
    predict: { function: addAdapter(prompt, provider, own?.language ?? 'javascript', generated) },
    templates: textsIn(prompt.content),
    code: sources.length > 0 ? sources.join('\n') : undefined,
    outputKind: 'any',
  };
}

function onModel(prompt: Prompt, model: Model, building: Building): Application {
  const settings = settingsOf(model);
  const application = prompt.script
    ? adapted(prompt, `chat(${codeFor(settings, 'javascript')})`, building)
    : { predict: { prompt: building.promptFile(prompt), ...settings }, templates: textsIn(prompt.content) };
  return { ...application, model, outputKind: outputKindOf(model, prompt.script?.source ?? application.templates) };
}

async function onEndpoint(prompt: Prompt, provider: Provider, building: Building): Promise<Application> {
  const { request, transformResponse, output } = await readEndpoint(provider, building);
  const sendsPrompt = namesIn(textsIn(request)).includes('prompt');
  const direct = sendsPrompt ? typeof prompt.content === 'string' && withPrompt(request, prompt.content) : request;
  if (direct && output) {
    const outputKind = TEXT_PATH.test(output) ? 'prose' : 'any';
    return { predict: { http: { ...direct, output } }, templates: textsIn(direct), outputKind };
  }
  if (!onlyInserts(textsIn(request))) {
    throw new Unconvertible('an HTTP request with logic', 'call the endpoint from a `function`');
  }
  const parser = transformResponse && javascriptFunction(transformResponse, 'json, text, context');
  const call = `endpoint(${[codeFor(request, 'javascript'), parser || []].flat().join(', ')})`;
  const application = adapted(
    sendsPrompt ? prompt : { ...prompt, content: '', script: undefined, file: undefined },
    call,
    building,
  );
  const templates = `${application.templates}\n${textsIn(request).replace(/\{\{\s*prompt\b/g, '')}`;
  return { ...application, templates };
}

async function onCommand(prompt: Prompt, { id, config, entry }: Provider, building: Building): Promise<Application> {
  const { files, secrets } = building;
  const words =
    secrets.textWithout(id.slice('exec:'.length).trim()).match(/(?:\{\{.*?\}\}|"[^"]*"|'[^']*'|\S)+/g) ?? [];
  const command = words.map((word) => word.replace(/^(["'])(.*)\1$/s, '$2'));
  const folder = posix.join('..', posix.dirname(files.main));
  const scripts = await Promise.all(command.map((word) => files.script(word, entry).catch(() => undefined)));
  const call = `command(${JSON.stringify(command)}, ${JSON.stringify(folder)}, ${codeFor(secrets.without(config), 'javascript')})`;
  const source = scripts.map((script) => script?.source ?? '').join('\n');
  return { ...adapted(prompt, call, building, { source, language: 'javascript' }), outputKind: 'text' };
}

async function onScript(prompt: Prompt, provider: Provider, script: Script, building: Building): Promise<Application> {
  const { entry, config } = provider;
  const inlined = building.secrets.without(await building.files.inlined(entry.holding(config)));
  const settings = Object.keys(config).length > 0 ? `, ${codeFor(inlined, script.language)}` : '';
  const application = adapted(prompt, `script(${loading(script, 'call_api')}${settings})`, building, script);
  const interpreter = script.language === 'python' ? config.pythonExecutable : undefined;
  return { ...application, predict: { ...application.predict, interpreter } };
}

export async function applicationOf(prompt: Prompt, written: Provider, building: Building): Promise<Application> {
  const provider = { ...written, config: { ...written.config, ...prompt.config } };
  const { id, entry } = provider;
  if (id === 'echo') return { ...adapted(prompt, 'echo', building), outputKind: 'text' };
  if (isEndpoint(provider)) return onEndpoint(prompt, provider, building);
  if (id.startsWith('exec:')) return onCommand(prompt, provider, building);
  const script = await building.files.script(id.replace(/^python:/, ''), entry);
  if (script) return onScript(prompt, provider, script, building);
  const model = await readModel(provider, building);
  if (model) return onModel(prompt, model, building);
  throw new Unconvertible(
    `the provider ${id.split(':', 2).join(':')}`,
    'we have no client for it; call it from a `function`, or through an OpenAI-compatible server',
  );
}
