import * as z from 'zod';
import { isObject, JsonObject } from '../../core/values.js';
import type { Place } from '../../errors.js';
import { readTransform, type Transform } from '../suite/assertions.js';
import { type Entry, orAbsent } from '../suite/entry.js';
import { listed, type Reading } from '../suite/reading.js';

const Written = z.object({
  id: z.string(),
  label: orAbsent(z.coerce.string()),
  config: JsonObject.nullish().transform((config) => config ?? {}),
  env: JsonObject.optional().catch(undefined),
  /** The labels of the only prompts that it takes. */
  prompts: orAbsent(z.array(z.string())),
});

export interface Provider extends z.output<typeof Written> {
  entry: Entry;
  place: Place;
  transform: Transform | undefined;
}

const LEFT_OUT = {
  delay: 'left out; to go slower, set `predict.concurrency`',
  env: 'it is not copied; set these variables where you run',
};

/** A provider is its id, an object with an `id`, or a map from its id to the rest. */
function withId(entry: Entry): Entry {
  const [key] = entry.keys;
  if (typeof entry.value === 'string') return entry.holding({ id: entry.value });
  if (key === undefined || !entry.at('id').isAbsent) return entry;
  const rest = entry.at(key).value;
  return entry.holding({ label: entry.at(key).at('id').value, ...(isObject(rest) && rest), id: key });
}

export async function readProviders(list: Entry, reading: Reading): Promise<Provider[]> {
  const { findings } = reading;
  return findings.collect((await listed(list, reading)).map(withId), async (entry) => {
    const written = entry.parse(Written, 'a provider');
    reading.secrets.learn(entry.value);
    for (const [key, advice] of Object.entries(LEFT_OUT)) {
      if (!entry.at(key).isAbsent) findings.notes.add(entry.at(key).place, `a provider's ${key}`, advice);
    }
    return [{ ...written, entry, place: entry.place, transform: await readTransform(entry.at('transform'), reading) }];
  });
}
