import { posix } from 'node:path';
import { isObject, type JsonObject } from '../../core/values.js';
import { BESIDE_ANSWER } from '../../evaluators/answer.js';
import { fieldPath, type OutputKind } from '../checks/conversion.js';
import { javascriptFunction, loading } from '../checks/functions.js';
import { Unconvertible } from '../findings.js';
import { namesIn, onlyInserts } from '../nunjucks.js';
import type { GeneratedCode } from '../output/generated-code.js';
import type { Reading } from '../suite/reading.js';
import { addAdapter, codeFor } from './adapters.js';
import { isEndpoint, readEndpoint, withPrompt } from './http.js';
import { type Model, readModel } from './models.js';
import { type Prompt, templateOf } from './prompts.js';
import type { Provider } from './providers.js';
import { providerOf } from './servers.js';

/** One prompt on one provider. */
export interface Application {
  predict: JsonObject;
  /** The templates that we fill for it, which need every name to be defined. */
  templates: string;
  /** The code that is given all the variables, and may read any. */
  code?: string | undefined;
  model?: Model | undefined;
  outputKind?: OutputKind;
  /** Its output may be an object with an answer among other parts. Our short checks would read only the answer. */
  wrapsAnswer?: boolean;
}

export interface Building extends Reading {
  generated: GeneratedCode;
  /** The path of a file that holds the prompt. */
  promptFile(prompt: Prompt): string;
}

function outputKindOf({ params }: Model): OutputKind {
  if (params.tools !== undefined) return 'tool-calls';
  return isObject(params.response_format) && params.response_format.type === 'json_schema' ? 'json' : 'text';
}

function adapted(
  prompt: Prompt,
  provider: string,
  building: Building,
  more: { code?: string; language?: 'python' | 'javascript' } = {},
): Application {
  const { code, language = 'javascript' } = more;
  const target = addAdapter({ language, prompt, provider, name: 'answer' }, building.generated);
  const sources = [code ?? [], prompt.script?.source ?? []].flat();
  return {
    predict: { function: target },
    templates: templateOf(prompt),
    code: sources.length > 0 ? sources.join('\n') : undefined,
  };
}

function onModel(prompt: Prompt, model: Model, building: Building): Application {
  const { server, params } = model;
  const settings = {
    provider: providerOf(server),
    model: model.model,
    params: Object.keys(params).length > 0 ? params : undefined,
  };
  const application = prompt.script
    ? adapted(prompt, `chat(${codeFor(settings, 'javascript')})`, building)
    : { predict: { prompt: building.promptFile(prompt), ...settings }, templates: templateOf(prompt) };
  const asked = `${application.templates}\n${JSON.stringify(params)}`;
  const wrapsAnswer =
    /json/i.test(asked) && asked.match(/(?<=["'`])\w+(?=["'`])/g)?.some((key) => BESIDE_ANSWER.test(key));
  return { ...application, model, outputKind: outputKindOf(model), wrapsAnswer };
}

async function onEndpoint(prompt: Prompt, provider: Provider, building: Building): Promise<Application> {
  const { request, transformResponse, output } = await readEndpoint(provider, building);
  const templateIn = (value: JsonObject) => templateOf({ ...prompt, content: [value] });
  const sendsPrompt = namesIn(templateIn(request)).includes('prompt');
  const text = typeof prompt.content === 'string' ? prompt.content : undefined;
  const direct = sendsPrompt ? text && withPrompt(request, text) : request;
  if (direct && output) return { predict: { http: { ...direct, output } }, templates: templateIn(direct) };

  if (!onlyInserts(templateIn(request))) {
    throw new Unconvertible('an HTTP request with logic', 'call the endpoint from a `function`');
  }
  const parser = transformResponse && javascriptFunction(transformResponse, 'json, text, context');
  const call = `endpoint(${[codeFor(request, 'javascript'), parser || []].flat().join(', ')})`;
  const application = adapted(
    sendsPrompt ? prompt : { ...prompt, content: '', script: undefined, file: undefined },
    call,
    building,
  );
  return {
    ...application,
    wrapsAnswer: !transformResponse || fieldPath(transformResponse) === '',
    templates: `${application.templates}\n${templateIn(request).replace(/\{\{\s*prompt\b/g, '')}`,
  };
}

async function onCommand(prompt: Prompt, { id, config, entry }: Provider, building: Building): Promise<Application> {
  const { files, secrets } = building;
  const words =
    secrets.textWithout(id.slice('exec:'.length).trim()).match(/(?:\{\{.*?\}\}|"[^"]*"|'[^']*'|\S)+/g) ?? [];
  const command = words.map((word) => word.replace(/^(["'])(.*)\1$/s, '$2'));
  const folder = posix.join('..', posix.dirname(files.main));
  const scripts = await Promise.all(command.map((word) => files.script(word, entry).catch(() => undefined)));
  const call = `command(${JSON.stringify(command)}, ${JSON.stringify(folder)}, ${codeFor(secrets.without(config), 'javascript')})`;
  return adapted(prompt, call, building, { code: scripts.map((script) => script?.source ?? '').join('\n') });
}

export async function applicationOf(prompt: Prompt, written: Provider, building: Building): Promise<Application> {
  const provider = { ...written, config: { ...written.config, ...prompt.config } };
  const { id, config, entry } = provider;
  if (id === 'echo') return adapted(prompt, 'echo', building);
  if (isEndpoint(provider)) return onEndpoint(prompt, provider, building);
  if (id.startsWith('exec:')) return onCommand(prompt, provider, building);
  const script = await building.files.script(id.replace(/^python:/, ''), entry);
  if (script) {
    const { language, source } = script;
    const inlined = await building.files.inlined(entry.holding(config), (file) => building.findings.guarded.add(file));
    const settings = Object.keys(config).length > 0 ? [codeFor(building.secrets.without(inlined), language)] : [];
    const application = adapted(prompt, `script(${[loading(script, 'call_api'), ...settings].join(', ')})`, building, {
      code: source,
      language,
    });
    const interpreter = language === 'python' ? config.pythonExecutable : undefined;
    return { ...application, predict: { ...application.predict, interpreter } };
  }
  const model = await readModel(provider, building);
  if (model) return onModel(prompt, model, building);
  throw new Unconvertible(
    `the provider ${id.split(':', 2).join(':')}`,
    'we have no client for it; call it from a `function`, or through an OpenAI-compatible server',
  );
}
