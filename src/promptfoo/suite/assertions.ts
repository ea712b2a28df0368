import * as z from 'zod';
import { canonicalJson, JsonObject } from '../../core/values.js';
import type { Place } from '../../errors.js';
import type { Entry } from './entry.js';
import { isFileUrl, type Script } from './files.js';
import { type Reading, reportOtherKeys } from './reading.js';

const Written = z.looseObject({
  type: z.string(),
  threshold: z.number().nullish(),
  weight: z.number().nullish(),
  metric: z.coerce.string().nullish(),
  config: JsonObject.nullish(),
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

export interface Assertion {
  place: Place;
  /** Without its `not-`. */
  type: string;
  isNegated: boolean;
  /** With a text or data file read in. It may hold templates. */
  value: unknown;
  /** In place of `value`. */
  script: Script | undefined;
  threshold: number | undefined;
  weight: number;
  /** The name of its metric, or of its template. */
  metric: string | undefined;
  config: JsonObject | undefined;
  transform: Transform | undefined;
  grader: Entry;
  /** Those of an `assert-set`. */
  members: Assertion[];
}

export async function readTransform(entry: Entry, { files, findings }: Reading): Promise<Transform | undefined> {
  if (entry.isAbsent) return undefined;
  const code = entry.parse(z.string(), 'transform');
  const script = isFileUrl(code) ? await files.script(code, entry) : undefined;
  if (script) findings.guarded.add(script.file);
  return script ?? code;
}

async function readAssertion(entry: Entry, reading: Reading): Promise<Assertion[]> {
  const { files, findings } = reading;
  const { type, threshold, weight, metric, config } = entry.parse(Written, 'an assertion');
  reportOtherKeys(entry, KEYS, findings);
  const written = entry.at('value');
  const script = isFileUrl(written.value) ? await files.script(written.value, written) : undefined;
  if (script) findings.guarded.add(script.file);
  const assertion: Assertion = {
    place: entry.place,
    type: type.replace(/^not-/, ''),
    isNegated: type.startsWith('not-'),
    value: script ? undefined : await files.inlined(written, (file) => findings.guarded.add(file)),
    script,
    threshold: threshold ?? undefined,
    weight: weight ?? 1,
    metric: metric ?? reading.templateNames?.get(canonicalJson(entry.value)),
    config: config ?? undefined,
    transform: await readTransform(entry.at('transform'), reading),
    grader: entry.at('provider'),
    members: await readAssertions(entry.at('assert'), reading),
  };
  return [assertion];
}

export async function readAssertions(list: Entry, reading: Reading): Promise<Assertion[]> {
  const { files, findings } = reading;
  const entries = await findings.collect(list.list, (entry) => files.spread(entry));
  return findings.collect(entries, (entry) => readAssertion(entry, reading));
}
