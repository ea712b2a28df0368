import { asText, isObject, type JsonObject } from '../../core/values.js';
import type { Place } from '../../errors.js';
import { Unconvertible } from '../findings.js';
import type { Secrets } from '../secrets.js';
import type { Reading } from '../suite/reading.js';
import type { Provider } from './providers.js';
import { SERVERS, type Server } from './servers.js';

export interface Model {
  place: Place;
  server: Server;
  model: string;
  params: JsonObject;
}

const ID = /^([\w-]+):(?:(chat|messages|responses|completion):)?(.+)$/;
const NOT_CHAT =
  /^(embeddings?|image|video|assistant|realtime|moderation|transcription|agents?|chatkit|codex(-sdk|-app-server)?|claude-(agent-sdk|code)|live|foundry-agent)(:|$)/;
/** These reject a temperature, so promptfoo sends them no defaults. */
const REASONING_MODEL = /(^|\/)(o\d|gpt-([5-9]|\d\d(?!-turbo)))|claude-(opus-4-[7-9]|[a-z]+-[5-9])/;

const PARAMS = new Set(
  `temperature top_p top_k max_tokens max_completion_tokens frequency_penalty presence_penalty stop stop_sequences seed
  response_format tools tool_choice parallel_tool_calls functions function_call reasoning_effort verbosity logit_bias
  thinking output_config service_tier user metadata`.split(/\s+/),
);
/** Other APIs' names for a param of the chat API. */
const RENAMED: Readonly<Record<string, string>> = {
  max_output_tokens: 'max_completion_tokens',
  maxOutputTokens: 'max_tokens',
  num_predict: 'max_tokens',
  topP: 'top_p',
  stopSequences: 'stop',
};
const NOT_PARAMS =
  /^(api(Key(Envar|Required)?|BaseUrl|Host|Version)|passthrough|extra_body|generationConfig|showThinking|omitDefaults|(input|output)?[cC]ost|maxRetries|timeout(Ms)?|stream)$/;
/** Without these, the model would be asked something else. */
const DECISIVE = /^(instructions|systemInstruction|functionToolCallbacks|mcp|responseSchema|output_format|headers)$/;

function serverOf(known: Server, config: JsonObject, prefix: string, secrets: Secrets): Server {
  const { apiBaseUrl, apiHost, apiKeyEnvar, apiKey } = config;
  const written = apiBaseUrl ?? (apiHost === undefined ? undefined : `https://${apiHost}`);
  const ending = prefix.startsWith('azure')
    ? '/openai/v1/'
    : prefix === 'ollama' || (apiHost && prefix === 'openai')
      ? '/v1'
      : '';
  const url =
    written === undefined
      ? known.url
      : secrets.textWithout(asText(written)).replace(/\/+(v1\/?)?$/, (end) => (ending ? '' : end)) + ending;
  const named = apiKeyEnvar ?? /\benv\.(\w+)|^\$\{(\w+)\}$/.exec(asText(apiKey))?.slice(1).join('');
  const isOwn = /^https:\/\/api\.(openai|anthropic)\.com\b/.test(url ?? '');
  // The key of OpenAI itself is not for a server that had its own key, or none.
  const key =
    named ?? (written !== undefined && !isOwn && !known.url && apiKey !== undefined ? 'MODEL_API_KEY' : known.key);
  return { ...known, url: isOwn ? undefined : url, key: key === undefined ? undefined : asText(key) };
}

function flattened(config: JsonObject): JsonObject {
  const { generationConfig, reasoning, format, response_format, ...rest } = config;
  const all: JsonObject = { ...rest, ...(isObject(generationConfig) && generationConfig), response_format };
  if (isObject(reasoning)) all.reasoning_effort = reasoning.effort;
  if (format === 'json' || (all.responseMimeType ?? all.response_mime_type) === 'application/json')
    all.response_format = { type: 'json_object' };
  // The Responses API has the schema one level higher.
  if (isObject(response_format) && 'schema' in response_format) {
    const { type, ...json_schema } = response_format;
    all.response_format = { type, json_schema: { name: 'response', ...json_schema } };
  }
  return all;
}

async function paramsOf({ entry, config }: Provider, { files, findings }: Reading): Promise<JsonObject> {
  const written = entry.at('config');
  const inlined = (await files.inlined(written.holding(config), (file) => findings.guarded.add(file))) as JsonObject;
  const params = Object.entries(flattened(inlined)).flatMap(([key, value]) => {
    const name = Object.hasOwn(RENAMED, key) ? (RENAMED[key] ?? key) : key;
    if (value === undefined || NOT_PARAMS.test(key) || /^response_?mime_?type$/i.test(key)) return [];
    if (PARAMS.has(name)) return [[name, value]];
    const list = DECISIVE.test(key) ? findings.todos : findings.notes;
    list.add(written.at(key).place, `the setting ${key}`, 'it is not sent; if the server takes it, add it to `params`');
    return [];
  });
  return Object.assign(Object.fromEntries(params), inlined.extra_body, inlined.passthrough);
}

/** Undefined for a provider that is not a model on a server that we know. */
export async function readModel(provider: Provider, reading: Reading): Promise<Model | undefined> {
  const { id, config, place } = provider;
  const [, prefix = '', api, model = ''] =
    ID.exec(/^[\w-]+(:chat)?$/.test(id) && config.model ? `${id}:${config.model}` : id) ?? [];
  const known = SERVERS.get(prefix);
  if (known === undefined || NOT_CHAT.test(model)) return undefined;
  if (model.includes('{{')) {
    const fallback = /default\(\s*["']([^"']+)["']/.exec(model)?.[1];
    if (fallback === undefined)
      throw new Unconvertible('a model from the environment', 'name the model under `predict`');
    return readModel({ ...provider, id: `${prefix}:${model.replace(/\{\{.*\}\}/, fallback)}` }, reading);
  }
  if (api === 'responses' || api === 'completion')
    reading.findings.notes.add(place, `the ${api} API`, 'the model is called through the chat API instead');
  if (typeof config.apiKey === 'string' && !/\{\{|^\$\{/.test(config.apiKey))
    reading.findings.notes.add(place, 'apiKey', 'it is not copied; keys come from the environment');
  const params = await paramsOf({ ...provider, config: { ...config, model: undefined } }, reading);
  if (REASONING_MODEL.test(model) && known.provider === 'openai') {
    delete params.temperature;
    delete params.max_tokens;
  }
  const hasLimit = 'max_completion_tokens' in params;
  const takesDefaults = known.hasDefaults && !REASONING_MODEL.test(model) && !params.thinking && !config.omitDefaults;
  const takesOneSampler = known.provider === 'anthropic' && 'top_p' in params;
  const defaults = takesDefaults && {
    ...(!takesOneSampler && { temperature: 0 }),
    ...(!hasLimit && { max_tokens: 1024 }),
  };
  return { place, server: serverOf(known, config, prefix, reading.secrets), model, params: { ...defaults, ...params } };
}
