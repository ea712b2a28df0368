import * as z from 'zod';
import { JsonObject } from '../../core/values.js';
import type { Place } from '../../errors.js';
import { type Assertion, readAssertions, readTransform, type Transform } from './assertions.js';
import { type Entry, orAbsent } from './entry.js';
import { listed, type Reading, reportOtherKeys } from './reading.js';
import { testEntries } from './test-entries.js';
import { combinationsOf, readVars, withNestedFilled } from './vars.js';

const Written = z.object({
  description: orAbsent(z.coerce.string()),
  metadata: orAbsent(JsonObject),
  threshold: orAbsent(z.number()),
});

const OWN_RUN_FILE = 'every item runs on every variant; move these items to a run file of their own';
const TEST_KEYS = {
  handled: [...Object.keys(Written.shape), 'vars', 'assert', 'options'],
  lacking: {
    provider: OWN_RUN_FILE,
    providers: OWN_RUN_FILE,
    prompts: OWN_RUN_FILE,
    providerOutput: 'the application answers every item; give fixed outputs as `predictions` in another run file',
    assertScoringFunction: 'an item passes when all its checks do; write the rule as one check',
  },
};
/** Options whose text goes around the prompt. They become the variables `prompt_prefix` and `prompt_suffix`. */
const AFFIXES = ['prefix', 'suffix'];
/** The params of a chat request. A provider's `config` may set them, and so may a test's `options`. */
export const PARAMS =
  `temperature top_p top_k max_tokens max_completion_tokens frequency_penalty presence_penalty stop stop_sequences seed
  response_format tools tool_choice parallel_tool_calls functions function_call reasoning_effort verbosity logit_bias
  thinking output_config service_tier user metadata`.split(/\s+/);
const OPTION_KEYS = {
  handled: [
    'transform',
    'postprocess',
    'provider',
    'disableVarExpansion',
    'disableDefaultAsserts',
    ...AFFIXES,
    ...PARAMS,
  ],
  lacking: {
    rubricPrompt: 'the judge has its own prompt; move what matters into the `rubric`',
    transformVars: 'write the changed variables into the items',
    storeOutputAs: 'items do not see each other; write the earlier turns into the input',
    factuality: 'say in the `rubric` which differences are acceptable',
  },
};

export interface Test extends z.output<typeof Written> {
  place: Place;
  vars: JsonObject;
  /** Those of `defaultTest`. */
  shared: Assertion[];
  assertions: Assertion[];
  transform: Transform | undefined;
  /** The keys of `options`, each from the test or else from its defaults. */
  options: Record<string, Entry>;
}

async function readTest(entry: Entry, reading: Reading): Promise<Test> {
  const written = entry.at('options');
  reportOtherKeys(entry, TEST_KEYS, reading.findings);
  reportOtherKeys(written, OPTION_KEYS, reading.findings);
  const options = Object.fromEntries(written.keys.map((key) => [key, written.at(key)]));
  return {
    ...entry.parse(Written, 'a test'),
    place: entry.place,
    vars: await readVars(entry.at('vars'), reading),
    shared: [],
    assertions: await readAssertions(entry.at('assert'), reading),
    transform: await readTransform(options.postprocess ?? written.at('transform'), reading),
    options,
  };
}

const readAll = (entries: Entry[], reading: Reading): Promise<Test[]> =>
  reading.findings.collect(entries, async (entry) => [await readTest(entry, reading)]);

/** `test` with what it inherits from a scenario's settings or from `defaultTest`. */
function inheriting(test: Test, base: Test): Test {
  return {
    ...test,
    vars: { ...base.vars, ...test.vars },
    metadata: { ...base.metadata, ...test.metadata },
    threshold: test.threshold ?? base.threshold,
    transform: test.transform ?? base.transform,
    options: { ...base.options, ...test.options },
  };
}

/** Each of a scenario's tests runs with each of its settings. */
async function readScenario(scenario: Entry, reading: Reading): Promise<Test[]> {
  const read = async (key: string) => {
    const entries = await testEntries(scenario.at(key), reading);
    return readAll(entries.length > 0 ? entries : [scenario.holding({})], reading);
  };
  const settings = await read('config');
  const tests = await read('tests');
  return settings.flatMap((base) =>
    tests.map((test) => ({
      ...inheriting(test, base),
      description: test.description ?? base.description,
      assertions: [...base.assertions, ...test.assertions],
    })),
  );
}

/** Every test that promptfoo would run, with its defaults. */
export async function readTests(config: Entry, entries: Entry[], reading: Reading): Promise<Test[]> {
  const { findings } = reading;
  const [defaults] = await readAll(await listed(config.at('defaultTest'), reading), reading);
  const scenarios = await listed(config.at('scenarios'), reading);
  const written = [
    ...(await readAll(entries, reading)),
    ...(await findings.collect(scenarios, (scenario) => readScenario(scenario, reading))),
  ];
  // With no tests, the defaults are the one test.
  if (defaults?.assertions.length && config.at('tests').isAbsent && written.length === 0) {
    written.push({ ...defaults, assertions: [] });
  }

  return findings.collect(written, (own) => {
    const test = defaults ? inheriting(own, defaults) : own;
    const shared = test.options.disableDefaultAsserts?.value ? [] : (defaults?.assertions ?? []);
    const each = test.options.disableVarExpansion?.value ? [test.vars] : combinationsOf(test.vars, test.place);
    const added = AFFIXES.flatMap((key) =>
      test.options[key]?.value ? [[`prompt_${key}`, test.options[key].value]] : [],
    );
    return each.map((vars) => ({ ...test, shared, vars: withNestedFilled({ ...vars, ...Object.fromEntries(added) }) }));
  });
}
