import * as z from 'zod';
import { isObject } from '../../core/values.js';
import { readDocument } from '../../files/document.js';
import { Entry } from './entry.js';
import { isDocument } from './files.js';
import { type Reading, reportOtherKeys } from './reading.js';
import { testEntries, testsInFile } from './test-entries.js';
import { readTests, type Test } from './tests.js';

/** A map with `vars` and none of these is a single test. */
const CONFIG_KEYS = ['prompts', 'providers', 'targets', 'tests', 'defaultTest', 'scenarios'];
const SETTING_KEYS = ['description', 'assertionTemplates', 'env', 'evaluateOptions', 'commandLineOptions'];
const DISPLAY_KEYS = ['outputPath', 'sharing', 'writeLatestResults', 'tags', 'metadata', '$schema'];

const KEYS = {
  handled: [...CONFIG_KEYS, ...SETTING_KEYS, ...DISPLAY_KEYS],
  lacking: {
    redteam: 'we generate no attacks; keep promptfoo for that, or convert the tests that it has generated',
    extensions: 'hooks are not run; do their work in the workflow, or in your own code',
    nunjucksFilters: 'templates have only the built-in filters',
  },
};
const OPTION_KEYS = {
  handled: ['repeat', 'maxConcurrency', 'cache', 'showProgressBar', 'grader', 'share', 'verbose', 'table', 'write'],
  lacking: Object.fromEntries(
    ['var', 'tests', 'vars', 'providers', 'prompts', 'assertions', 'modelOutputs'].map((key) => [
      key,
      'move it out of the options, and convert again',
    ]),
  ),
};

const count = z.int().min(2).max(1000).optional().catch(undefined);

export interface Suite {
  config: Entry;
  tests: Test[];
  settings: { description: string | undefined; repeats: number | undefined; concurrency: number | undefined };
}

/** The main file is a configuration, or else only tests. */
export async function readSuite(reading: Reading): Promise<Suite> {
  const { files, findings, secrets } = reading;
  const { tree, main } = files;
  // Read here first, so that a fault in the main file is an error and no finding.
  const written = isDocument(main) ? (await readDocument(tree, main)).value : undefined;
  const isConfig =
    isObject(written) && (!('vars' in written) || [...CONFIG_KEYS, 'redteam'].some((key) => key in written));
  const empty = new Entry({}, main, () => 1);
  const config = (isConfig && (await findings.attempt(empty.place, () => files.document(main)))) || empty;
  reportOtherKeys(config, KEYS, findings);
  const env = config.at('env');
  secrets.learn(env.value);
  if (env.keys.length > 0) {
    findings.notes.add(env.place, 'env', `it is not copied; set ${env.keys.join(', ')} where you run`);
  }
  const options = [config.at('commandLineOptions'), config.at('evaluateOptions')];
  for (const entry of options) reportOtherKeys(entry, OPTION_KEYS, findings);
  const option = (key: string) => options.map((entry) => entry.at(key)).find(({ isAbsent }) => !isAbsent);

  const entries = isConfig
    ? await testEntries(config.at('tests'), reading)
    : await findings.collect([empty], () => testsInFile(main, reading));
  // With no other grader, promptfoo grades with the provider of `defaultTest`.
  const grader = option('grader') ?? config.at('defaultTest').at('provider').list[0];
  const tests = await readTests(config, entries, reading);
  return {
    config,
    tests: grader ? tests.map((test) => ({ ...test, options: { provider: grader, ...test.options } })) : tests,
    settings: {
      description: z.string().trim().min(1).safeParse(config.at('description').value).data,
      repeats: count.parse(option('repeat')?.value),
      concurrency: z.int().min(1).max(1024).safeParse(option('maxConcurrency')?.value).data,
    },
  };
}
