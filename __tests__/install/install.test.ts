import { execSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { bundle } from '../support/bundle.js';
import { project, root } from '../support/project.js';

const PROGRAM = `import { aggregateMetricResults, MetricResult, type ScoreResponse, ScoringServiceClient } from 'scoregate';
const client = new ScoringServiceClient({ baseUrl: 'http://127.0.0.1:1' });
export const score = (): Promise<ScoreResponse> => client.score({ items: [], predictions: [], evaluators: {} });
// @ts-expect-error The types are real ones, which refuse a wrong call.
export const misuse = () => client.getScoreJob(7);
const result = MetricResult.parse({ item_id: 'a', scope: 's', metric_name: 'm', normalized_score: 4 });
console.log(aggregateMetricResults([result])[0]?.mean_score);
`;

const FUNCTIONS = {
  'app.py': 'def answer(text): return text.upper()',
  'app.ts': 'enum End { None = "" }\nexport const answer = (text: string) => text.toUpperCase() + End.None;',
};

/** The expressions need their own runners from the package. */
const runFileFor = (file) => ({
  name: 'app',
  items: 'items.json',
  predict: { function: `${file}:answer` },
  checks: [{ equals: 'HELLO' }, { python: 'output.isupper()' }, { js: 'output.length === 5' }],
});

const shell = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

const pack = (folder, dir) => `./${shell(`npm pack --silent --ignore-scripts "${folder}"`, dir)}`;

/** This repository's files, committed with a bundle of today's source as their dist/. */
async function release() {
  const clone = project();
  const files = shell('git ls-files -z -- . ":(exclude)dist" ":(exclude)__tests__" ":(exclude)src"', root)
    .split('\0')
    .filter(Boolean);
  for (const file of files) cpSync(join(root, file), clone.path(file));
  cpSync(await bundle(), clone.path('dist'), { recursive: true });
  clone.commit();
  return clone.dir;
}

test.each([
  ['a tarball', pack],
  ['a git URL', (folder) => `git+${pathToFileURL(folder)}`],
])(
  'installed from %s, the CLI runs the example and functions, and the SDK imports with its types',
  async (_, sourceOf) => {
    const { dir, write } = project({ 'package.json': { type: 'module' }, 'program.ts': PROGRAM });
    const source = sourceOf(await release(), dir);
    // Offline, with the one dependency taken from here.
    shell(`npm install --offline --no-audit --no-fund "${pack(`${root}node_modules/zod`, dir)}" "${source}"`, dir);

    expect(shell('npx --no scoregate run node_modules/scoregate/examples/support-bot/scoregate.yaml', dir)).toContain(
      'Result: PASSED',
    );
    for (const [file, code] of Object.entries(FUNCTIONS)) {
      write({ [file]: code, 'items.json': [{ input: 'hello' }], 'scoregate.yaml': runFileFor(file) });
      expect(JSON.parse(shell('npx --no scoregate run --json', dir))).toMatchObject({
        verdict: 'passed',
        predictor_usage: { calls: 1 },
      });
    }
    shell(`node "${root}node_modules/typescript/bin/tsc" --strict --module nodenext --target es2022 program.ts`, dir);
    expect(shell('node program.js', dir)).toMatch(/^(\S+m)?4\b/);
  },
);
