import { asText, JsonObject } from '../../core/values.js';
import { InputError, type Place } from '../../errors.js';
import { Unconvertible } from '../findings.js';
import { fill, namesIn } from '../nunjucks.js';
import { isSecretVariable } from '../secrets.js';
import type { Entry } from './entry.js';
import { isFileUrl, isScript } from './files.js';
import type { Reading } from './reading.js';

const MAX_COMBINATIONS = 10_000;
const MEDIA = /\.(png|jpe?g|gif|webp|bmp|svg|pdf|mp[34]|wav|ogg|webm|mov|m4a|flac)$/i;

async function readFileVariable(url: string, entry: Entry, { files, findings }: Reading): Promise<unknown> {
  if (isScript(url)) throw new Unconvertible('a variable that code computes', 'write its value into the items');
  if (MEDIA.test(url)) {
    throw new Unconvertible('a media file as a variable', 'give its path to a `function` that reads it');
  }
  const texts: string[] = [];
  for (const file of await files.find(url, entry)) {
    files.guarded.add(file);
    findings.notes.add(entry.place, 'a file as a variable', 'its text is copied into the items, so edit it there');
    texts.push(/\.ya?ml$/i.test(file) ? asText((await files.document(file)).value) : (await files.text(file)).trim());
  }
  return url.includes('*') ? texts : texts[0];
}

async function readVariable(entry: Entry, reading: Reading): Promise<unknown> {
  const { value } = entry;
  if (isFileUrl(value)) return readFileVariable(value, entry, reading);
  if (Array.isArray(value) && value.some(isFileUrl)) {
    return (await Promise.all(entry.list.map((one) => readVariable(one, reading)))).flat();
  }
  // promptfoo drops the line break that ends a block of YAML.
  return typeof value === 'string' ? value.replace(/\n$/, '') : value;
}

/** A map of variables, or the paths of files that hold such maps. */
export async function readVars(written: Entry, reading: Reading): Promise<JsonObject> {
  const { files, findings } = reading;
  const maps = await findings.collect(written.list, async (entry) => {
    if (typeof entry.value !== 'string') return [entry];
    return Promise.all((await files.find(entry.value, entry)).map((file) => files.document(file)));
  });
  const named = maps.flatMap((map) =>
    Object.keys(map.parse(JsonObject, 'vars')).map((name) => ({
      name,
      entry: map.at(name),
      place: map.at(name).place,
    })),
  );
  const pairs = await findings.collect(named, async ({ name, entry }) => {
    if (!isSecretVariable(name, entry.value)) return [[name, await readVariable(entry, reading)] as const];
    throw new Unconvertible(
      `the variable ${name}`,
      'it holds a key, so it is not copied; read it from the environment',
    );
  });
  return Object.fromEntries(pairs);
}

/** A variable that is a list of texts makes one test for each of them. */
export function combinationsOf(vars: JsonObject, place: Place): JsonObject[] {
  let combinations = [vars];
  for (const [name, value] of Object.entries(vars)) {
    if (!Array.isArray(value) || typeof value[0] !== 'string') continue;
    if (combinations.length * value.length > MAX_COMBINATIONS) {
      const message = `the lists in these vars make more than ${MAX_COMBINATIONS} tests; shorten them, or set options.disableVarExpansion`;
      throw new InputError({ ...place, message });
    }
    combinations = combinations.flatMap((others) => value.map((one) => ({ ...others, [name]: one })));
  }
  return combinations;
}

/** A variable may be a template of the others. One that names anything else is plain text. */
export function withNestedFilled(vars: JsonObject): JsonObject {
  const filled = (value: unknown, depth: number): unknown => {
    if (typeof value !== 'string' || depth === 0) return value;
    const names = namesIn(value);
    if (names.length === 0 || !names.every((name) => Object.hasOwn(vars, name) || name === 'env')) return value;
    return fill(value, Object.fromEntries(names.map((name) => [name, filled(vars[name], depth - 1)])));
  };
  return Object.fromEntries(Object.entries(vars).map(([name, value]) => [name, filled(value, 3)]));
}
