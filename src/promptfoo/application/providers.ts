import * as z from 'zod';
import { isObject, JsonObject } from '../../core/values.js';
import type { Place } from '../../errors.js';
import { readTransform, type Transform } from '../suite/assertions.js';
import type { Entry } from '../suite/entry.js';
import type { Reading } from '../suite/reading.js';

const Written = z.looseObject({
  id: z.string(),
  label: z.coerce.string().nullish(),
  config: JsonObject.nullish(),
  env: JsonObject.optional().catch(undefined),
  prompts: z.array(z.string()).nullish(),
});

export interface Provider {
  entry: Entry;
  place: Place;
  id: string;
  label: string | undefined;
  config: JsonObject;
  env?: JsonObject | undefined;
  /** The labels of the only prompts that it takes. */
  prompts: string[] | undefined;
  transform: Transform | undefined;
}

/** A provider is its id, an object with an `id`, or a map from its id to the rest. */
function withId(entry: Entry): Entry {
  const [key] = entry.keys;
  if (typeof entry.value === 'string') return entry.holding({ id: entry.value });
  if (key === undefined || !entry.at('id').isAbsent) return entry;
  const rest = entry.at(key).value;
  return entry.holding({ label: entry.at(key).at('id').value, ...(isObject(rest) && rest), id: key });
}

export async function readProviders(list: Entry, reading: Reading): Promise<Provider[]> {
  const { files, findings } = reading;
  const entries = await findings.collect(list.list, (entry) => files.spread(entry));
  return findings.collect(entries.map(withId), async (entry) => {
    const { id, label, config, env, prompts } = entry.parse(Written, 'a provider');
    reading.secrets.learn(entry.value);
    for (const key of ['delay', 'env'].filter((one) => entry.keys.includes(one))) {
      findings.notes.add(
        entry.at(key).place,
        `a provider's ${key}`,
        key === 'env'
          ? 'it is not copied; set these variables where you run'
          : 'left out; to go slower, set `predict.concurrency`',
      );
    }
    const transform = await readTransform(entry.at('transform'), reading);
    return [
      {
        entry,
        place: entry.place,
        id,
        label: label ?? undefined,
        config: config ?? {},
        env,
        prompts: prompts ?? undefined,
        transform,
      },
    ];
  });
}
