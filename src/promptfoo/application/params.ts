import { isObject, type JsonObject } from '../../core/values.js';
import type { Reading } from '../suite/reading.js';
import { PARAMS } from '../suite/tests.js';
import type { Provider } from './providers.js';

/** Other APIs' names for a param of the chat API. */
const RENAMED = new Map([
  ['max_output_tokens', 'max_completion_tokens'],
  ['maxOutputTokens', 'max_tokens'],
  ['num_predict', 'max_tokens'],
  ['topP', 'top_p'],
  ['stopSequences', 'stop'],
]);
const NOT_PARAMS =
  /^(api(Key(Envar|Required)?|BaseUrl|Host|Version)|extra_body|generationConfig|showThinking|omitDefaults|(input|output)?[cC]ost|maxRetries|timeout(Ms)?|stream)$/;
/** Without these, the model would be asked something else. */
const DECISIVE = /^(instructions|systemInstruction|functionToolCallbacks|mcp|responseSchema|output_format|headers)$/;

function flattened(config: JsonObject): JsonObject {
  const { generationConfig, reasoning, format, response_format, ...rest } = config;
  const all: JsonObject = { ...rest, ...(isObject(generationConfig) && generationConfig), response_format };
  if (isObject(reasoning)) all.reasoning_effort = reasoning.effort;
  if (format === 'json' || (all.responseMimeType ?? all.response_mime_type) === 'application/json') {
    all.response_format = { type: 'json_object' };
  }
  if (isObject(format)) {
    all.response_format = { type: 'json_schema', json_schema: { name: 'response', schema: format } };
  }
  // The Responses API has the schema one level higher.
  if (isObject(response_format) && 'schema' in response_format) {
    const { type, ...json_schema } = response_format;
    all.response_format = { type, json_schema: { name: 'response', ...json_schema } };
  }
  return all;
}

/** The provider's `config` as params of a chat request. */
export async function paramsOf({ id, entry, config }: Provider, { files, findings }: Reading): Promise<JsonObject> {
  const written = entry.at('config');
  const inlined = (await files.inlined(written.holding(config))) as JsonObject;
  const { passthrough, ...own } = inlined;
  // What Ollama is passed is in the terms of its own API, which is not the one that we call.
  const isNative = id.startsWith('ollama:') && isObject(passthrough);
  const params = Object.entries(flattened(isNative ? { ...own, ...passthrough } : own)).flatMap(([key, value]) => {
    const name = RENAMED.get(key) ?? key;
    if (value === undefined || NOT_PARAMS.test(key) || /^response_?mime_?type$/i.test(key)) return [];
    if (PARAMS.includes(name)) return [[name, value]];
    const list = DECISIVE.test(key) ? findings.todos : findings.notes;
    list.add(written.at(key).place, `the setting ${key}`, 'it is not sent; if the server takes it, add it to `params`');
    return [];
  });
  return Object.assign(Object.fromEntries(params), inlined.extra_body, isNative ? {} : passthrough);
}
