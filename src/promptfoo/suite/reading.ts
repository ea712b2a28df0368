import type { JsonObject } from '../../core/values.js';
import type { Findings } from '../findings.js';
import type { Secrets } from '../secrets.js';
import type { Entry } from './entry.js';
import { isDocument, isFileUrl, type SuiteFiles } from './files.js';

/** What every step of reading a suite needs. */
export interface Reading {
  files: SuiteFiles;
  findings: Findings;
  secrets: Secrets;
  /** The suite's own `env`, which may name a server. */
  env?: JsonObject | undefined;
}

/** The entries of a list, with each `file://` document in it replaced by that document's own. */
export function listed({ list }: Entry, { files, findings }: Reading): Promise<Entry[]> {
  return findings.collect(list, async (entry) => {
    if (!isFileUrl(entry.value) || !isDocument(entry.value)) return [entry];
    const documents = await Promise.all((await files.find(entry.value, entry)).map((file) => files.document(file)));
    return documents.flatMap((document) => document.list);
  });
}

export interface KnownKeys {
  /** Those that are converted, and those that only concern promptfoo's own display or storage. */
  handled: readonly string[];
  /** Key → what to do without it. These can change a verdict. */
  lacking?: Readonly<Record<string, string>>;
}

/** Any other key is one that promptfoo does not document, and so has no effect there. */
export function reportOtherKeys(entry: Entry, { handled, lacking = {} }: KnownKeys, findings: Findings): void {
  for (const key of entry.keys.filter((one) => !handled.includes(one) && !one.startsWith('x-'))) {
    const { place, value } = entry.at(key);
    const advice = Object.hasOwn(lacking, key) ? lacking[key] : undefined;
    if (advice === undefined)
      findings.notes.add(place, key, 'left out, since it has no counterpart and decides no test');
    else if (value !== false) findings.todos.add(place, key, advice);
  }
}
