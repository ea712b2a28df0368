// Runs vitest with these arguments, and reports how much of src/ the tests and their child processes ran.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import istanbul from 'istanbul-lib-coverage';
import { createContext } from 'istanbul-lib-report';
import reports from 'istanbul-reports';
import { globSync } from 'tinyglobby';
import { COUNTS_FOLDER } from './counts.mjs';
import { instrument } from './instrument.mjs';

function addCounts(total, { s, f, b }) {
  for (const id in s) total.s[id] += s[id];
  for (const id in f) total.f[id] += f[id];
  for (const id in b) total.b[id] = total.b[id].map((count, branch) => count + b[id][branch]);
}

for (const folder of [COUNTS_FOLDER, 'coverage']) rmSync(folder, { recursive: true, force: true });
mkdirSync(COUNTS_FOLDER, { recursive: true });

// Every file starts at zero, so that one which no test loads is counted too.
const sources = globSync('src/**/*.ts', { ignore: ['**/*.d.ts', '**/browser/**'] }).map((path) => resolve(path));
const totals = Object.fromEntries(sources.map((path) => [path, instrument(readFileSync(path, 'utf8'), path).layout]));

const { status } = spawnSync(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)], {
  stdio: 'inherit',
  env: { ...process.env, SCOREGATE_COVERAGE: '1' },
});

for (const file of globSync('*.json', { cwd: COUNTS_FOLDER, absolute: true })) {
  for (const [path, counts] of Object.entries(JSON.parse(readFileSync(file, 'utf8')))) addCounts(totals[path], counts);
}

const context = createContext({ dir: 'coverage', coverageMap: istanbul.createCoverageMap(totals) });
for (const name of ['text', 'text-summary', 'lcov']) reports.create(name, { skipFull: true }).execute(context);
process.exitCode = status ?? 1;
