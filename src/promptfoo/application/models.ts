import type { JsonObject } from '../../core/values.js';
import type { Place } from '../../errors.js';
import { Unconvertible } from '../findings.js';
import type { Reading } from '../suite/reading.js';
import { paramsOf } from './params.js';
import type { Provider } from './providers.js';
import { type Server, serverOf } from './servers.js';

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

/** As a run file names it. */
export const settingsOf = ({ server, model, params }: Model): JsonObject => ({
  // With `-compatible`, a run that lacks the address stops, and calls no hosted API.
  provider: server.url ? `${server.provider}-compatible` : server.provider,
  model,
  params: Object.keys(params).length > 0 ? params : undefined,
});

/** Undefined for a provider that is not a model on a server that we know. */
export async function readModel(provider: Provider, reading: Reading): Promise<Model | undefined> {
  const { id, config, place } = provider;
  const [, prefix = '', api, model = ''] =
    ID.exec(/^[\w-]+(:chat)?$/.test(id) && config.model ? `${id}:${config.model}` : id) ?? [];
  const server = model && !NOT_CHAT.test(model) && serverOf(provider, reading);
  if (!server) return undefined;
  if (model.includes('{{')) {
    const fallback = /default\(\s*["']([^"']+)["']/.exec(model)?.[1];
    if (fallback === undefined) {
      throw new Unconvertible('a model from the environment', 'name the model under `predict`');
    }
    return readModel({ ...provider, id: `${prefix}:${model.replace(/\{\{.*\}\}/, fallback)}` }, reading);
  }
  if (api === 'responses' || api === 'completion') {
    reading.findings.notes.add(place, `the ${api} API`, 'the model is called through the chat API instead');
  }
  if (typeof config.apiKey === 'string' && !/\{\{|^\$\{/.test(config.apiKey)) {
    reading.findings.notes.add(place, 'apiKey', 'it is not copied; keys come from the environment');
  }
  const params = await paramsOf({ ...provider, config: { ...config, model: undefined } }, reading);
  if (REASONING_MODEL.test(model) && server.provider === 'openai') {
    delete params.temperature;
    delete params.max_tokens;
  }
  const hasLimit = 'max_completion_tokens' in params;
  const takesDefaults = server.hasDefaults && !REASONING_MODEL.test(model) && !params.thinking && !config.omitDefaults;
  const takesOneSampler = server.provider === 'anthropic' && 'top_p' in params;
  const defaults = takesDefaults && {
    ...(!takesOneSampler && { temperature: 0 }),
    ...(!hasLimit && { max_tokens: 1024 }),
  };
  return { place, server, model, params: { ...defaults, ...params } };
}
