import * as z from 'zod';
import { JsonObject } from '../../core/values.js';
import type { Place } from '../../errors.js';
import { type Entry, orAbsent } from './entry.js';
import { isFileUrl, type Script } from './files.js';
import { listed, type Reading, reportOtherKeys } from './reading.js';

const Written = z.object({
  type: z.string(),
  threshold: orAbsent(z.number()),
  weight: orAbsent(z.number()),
  metric: orAbsent(z.coerce.string()),
  config: orAbsent(JsonObject),
});

const KEYS = {
  handled: [...Object.keys(Written.shape), 'value', 'assert', 'transform', 'provider', 'description'],
  lacking: {
    rubricPrompt: 'the judge has its own prompt; move what matters into the `rubric`',
    contextTransform: 'return the context from the application as `context`, and use the evaluator Groundedness',
  },
};

/** Inline JavaScript, or a function in a file. */
export type Transform = string | Script;

export interface Assertion extends z.output<typeof Written> {
  place: Place;
  /** Without its `not-`. */
  type: string;
  isNegated: boolean;
  /** With a text or data file read in. It may hold templates. */
  value: unknown;
  /** In place of `value`. */
  script: Script | undefined;
  weight: number;
  transform: Transform | undefined;
  grader: Entry;
  /** Those of an `assert-set`. */
  members: Assertion[];
}

/** The function that a `file://` names. It decides verdicts, so its file is guarded. */
async function scriptIn(entry: Entry, { files }: Reading): Promise<Script | undefined> {
  const script = isFileUrl(entry.value) ? await files.script(entry.value, entry) : undefined;
  if (script) files.guarded.add(script.file);
  return script;
}

export async function readTransform(entry: Entry, reading: Reading): Promise<Transform | undefined> {
  return entry.isAbsent ? undefined : ((await scriptIn(entry, reading)) ?? entry.parse(z.string(), 'transform'));
}

async function readAssertion(entry: Entry, reading: Reading): Promise<Assertion[]> {
  const { files, findings } = reading;
  const { type, weight = 1, ...rest } = entry.parse(Written, 'an assertion');
  reportOtherKeys(entry, KEYS, findings);
  const written = entry.at('value');
  const script = await scriptIn(written, reading);
  const assertion: Assertion = {
    ...rest,
    place: entry.place,
    type: type.replace(/^not-/, ''),
    isNegated: type.startsWith('not-'),
    value: script ? undefined : await files.inlined(written),
    script,
    weight,
    transform: await readTransform(entry.at('transform'), reading),
    grader: entry.at('provider'),
    members: await readAssertions(entry.at('assert'), reading),
  };
  return [assertion];
}

export async function readAssertions(list: Entry, reading: Reading): Promise<Assertion[]> {
  return reading.findings.collect(await listed(list, reading), (entry) => readAssertion(entry, reading));
}
