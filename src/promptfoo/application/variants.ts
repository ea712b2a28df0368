import { posix } from 'node:path';
import { stringify } from 'yaml';
import { canonicalJson, isObject, type JsonObject } from '../../core/values.js';
import { GENERATED_FOLDER } from '../output/generated-code.js';
import { slugOf, UniqueNames } from '../output/names.js';
import type { Suite } from '../suite/suite.js';
import { PARAMS } from '../suite/tests.js';
import { type Application, applicationOf, type Building } from './applications.js';
import { type Prompt, readPrompts } from './prompts.js';
import { type Provider, readProviders } from './providers.js';

export interface Variant extends Application {
  name: string;
  prompt: Prompt;
  provider: Provider;
}

/** Gives each prompt's file, and writes one for a prompt that has none of its own. */
export function promptFiles(written: Map<string, string>): Building['promptFile'] {
  const names = new UniqueNames('-');
  const paths = new Map<Prompt, string>();
  return (prompt) => {
    const { file, content, label } = prompt;
    if (file !== undefined) return file;
    const isText = typeof content === 'string';
    const path =
      paths.get(prompt) ?? `${GENERATED_FOLDER}/${names.take(slugOf(label) || 'prompt')}.${isText ? 'md' : 'yaml'}`;
    paths.set(prompt, path);
    // The last line break of a prompt file is not sent.
    written.set(path, isText ? `${content}\n` : stringify(content, { lineWidth: 0 }));
    return path;
  };
}

/** A script's name, or else only the id's first word: the rest of a URL or a command may hold a key. */
function kindOf({ id }: Provider): string {
  return /^(file|python):/.test(id) ? posix.parse(id.replace(/^\w+:/, '')).name : (/^\w+/.exec(id)?.[0] ?? 'http');
}

function takes({ prompts }: Provider, { label = '' }: Prompt): boolean {
  const matches = (name: string) =>
    name.endsWith('*') ? label.startsWith(name.slice(0, -1)) : label === name || label.startsWith(`${name}:`);
  return prompts?.some(matches) ?? true;
}

function withAffixes(prompt: Prompt, { tests }: Suite, { files, findings }: Building): Prompt {
  const [prefix, suffix] = ['prompt_prefix', 'prompt_suffix'].map((name) =>
    tests.some(({ vars }) => name in vars) ? `{{ ${name} }}` : '',
  );
  if (!prefix && !suffix) return prompt;
  if (typeof prompt.content !== 'string') {
    findings.todos.add(prompt.place, 'prefix or suffix', 'write it into the prompt');
    return prompt;
  }
  if (prompt.file !== undefined) files.guarded.add(prompt.file);
  findings.notes.add(
    prompt.place,
    'prefix or suffix',
    'they are variables in a copy of the prompt, so edit the copy from now on',
  );
  return { ...prompt, file: undefined, content: prefix + prompt.content + suffix };
}

/** The options of tests may set the model's params. Here those hold for all items, so all tests must agree. */
function paramsOfAll({ tests }: Suite, { findings }: Building): JsonObject {
  const params: JsonObject = {};
  for (const key of PARAMS) {
    const set = tests.find(({ options }) => options[key])?.options[key];
    if (!set) continue;
    const values = new Set(tests.map(({ options }) => canonicalJson(options[key]?.value)));
    if (values.size === 1) params[key] = set.value;
    else findings.todos.add(set.place, key, 'params hold for all items; set it under `predict.params`');
  }
  return params;
}

/** Every prompt on every provider. */
export async function readVariants(suite: Suite, building: Building): Promise<Variant[]> {
  const { config } = suite;
  const listed = config.at('prompts');
  const written = await readPrompts(listed.isAbsent ? listed.holding('{{prompt}}') : listed, building);
  const params = paramsOfAll(suite, building);
  const prompts = written.map((prompt) => ({
    ...withAffixes(prompt, suite, building),
    config: { ...prompt.config, ...params },
  }));
  const providers = await readProviders(config.at(config.at('targets').isAbsent ? 'providers' : 'targets'), building);
  const pairs = providers.flatMap((provider) => {
    const own = prompts.filter((prompt) => takes(provider, prompt));
    return (own.length > 0 ? own : prompts).map((prompt) => ({ provider, prompt, place: provider.place }));
  });
  const names = new UniqueNames('-');
  return building.findings.collect(pairs, async ({ provider, prompt }) => {
    const application = await applicationOf(prompt, provider, building);
    const parts = [
      prompts.length > 1 && (slugOf(prompt.label) || `prompt-${prompts.indexOf(prompt) + 1}`),
      providers.length > 1 && slugOf(provider.label ?? application.model?.model ?? kindOf(provider)),
    ];
    return [{ ...application, name: names.take(parts.filter(Boolean).join('-') || 'default'), prompt, provider }];
  });
}

/** The keys of `own` that differ from `base`. */
const changesTo = (base: JsonObject, own: JsonObject): JsonObject =>
  Object.fromEntries(
    Object.entries(own).filter(
      ([key, value]) => value !== undefined && canonicalJson(value) !== canonicalJson(base[key]),
    ),
  );

function overridesOf(base: JsonObject, predict: JsonObject): JsonObject {
  if (predict.prompt === undefined || !isObject(base.params)) return changesTo(base, predict);
  const removed = Object.fromEntries(Object.keys(base.params).map((key) => [key, null]));
  const params = changesTo(base.params, { ...removed, ...(isObject(predict.params) && predict.params) });
  return changesTo(base, { ...predict, params: Object.keys(params).length > 0 ? params : undefined });
}

/** `predict`: the first application, and each as a variant with only what it changes. */
export function predictOf(variants: readonly Variant[]): JsonObject | undefined {
  const [first] = variants;
  if (first === undefined || variants.length === 1) return first?.predict;
  // A variant cannot take back a key of `http`, or an interpreter, so those would leak into it.
  const base = variants.some(({ predict }) => predict.http || predict.interpreter) ? {} : first.predict;
  return {
    ...base,
    variants: Object.fromEntries(variants.map(({ name, predict }) => [name, overridesOf(base, predict)])),
  };
}
