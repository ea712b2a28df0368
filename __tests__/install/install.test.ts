import { execSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { project, root } from '../support/project.js';

const PROGRAM = `import { aggregateMetricResults, MetricResult, type ScoreResponse, ScoringServiceClient } from 'scoregate';
const client = new ScoringServiceClient({ baseUrl: 'http://127.0.0.1:1' });
export const score = (): Promise<ScoreResponse> => client.score({ items: [], predictions: [], evaluators: {} });
// @ts-expect-error The types are real ones, which refuse a wrong call.
export const misuse = () => client.getScoreJob(7);
const result = MetricResult.parse({ item_id: 'a', scope: 's', metric_name: 'm', normalized_score: 4 });
console.log(aggregateMetricResults([result])[0]?.mean_score);
`;

const shell = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

test.each([
  ['a tarball', (dir) => `./${shell(`npm pack --silent --pack-destination "${dir}"`, root)}`],
  ['a git URL', () => `git+${pathToFileURL(root)}`],
])('installed from %s, the CLI runs the example and the SDK imports with its types', (_, source) => {
  const { dir } = project({ 'package.json': { type: 'module' }, 'program.ts': PROGRAM });
  shell(`npm install --no-audit --no-fund --prefer-offline "${source(dir)}"`, dir);

  expect(shell('npx --no scoregate run node_modules/scoregate/examples/support-bot/scoregate.yaml', dir)).toContain(
    'Result: PASSED',
  );
  shell(`node "${root}node_modules/typescript/bin/tsc" --strict --module nodenext --target es2022 program.ts`, dir);
  expect(shell('node program.js', dir)).toMatch(/^(\S+m)?4\b/);
});
