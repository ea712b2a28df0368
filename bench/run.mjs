// Times whole runs of the built product:  node bench/run.mjs [part of a case's name]
// SEED picks the data, RUNS the runs that each median is of, and SCOREGATE_DIST another build.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeWorkload } from './workload.mjs';

const { SEED = '1', RUNS = '3', SCOREGATE_DIST = join(import.meta.dirname, '../dist') } = process.env;
const [cli, action] = ['cli', 'action'].map((name) => resolve(SCOREGATE_DIST, name, 'index.js'));
const RECORD_PEAK = `data:text/javascript,import { writeFileSync } from 'node:fs';
  process.on('exit', () => writeFileSync('peak', String(process.resourceUsage().maxRSS)));`;

const CASES = [
  ...[10, 1000, 10_000, 100_000].map((items) => ({ name: `${items} items`, items, words: 40 })),
  { name: '1000 items of 1000 words', items: 1000, words: 1000 },
  { name: '100000 items with a baseline', items: 100_000, words: 40, baseline: true },
  { name: '100000 items with 5 repeats', items: 100_000, words: 40, repeats: 5 },
];

/** Takes every status and knows of none, which is all that a push asks of GitHub. */
async function startGitHub() {
  const server = createServer((request, response) => {
    request.resume().on('end', () => response.setHeader('content-type', 'application/json').end('[]'));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

async function startService(folder) {
  const args = [cli, 'serve', '--port', '0', '--data-dir', join(folder, 'jobs')];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const [line] = await once(createInterface(child.stdout), 'line');
  // Its threads are still starting, and would slow the first runs.
  await sleep(2000);
  return { url: JSON.parse(line).url, stop: () => child.kill('SIGKILL') };
}

function actionEnv(folder, github, baseline) {
  for (const name of ['event.json', 'output', 'state', 'summary'])
    writeFileSync(join(folder, name), '{"repository":{"private":true}}');
  return {
    'INPUT_GITHUB-TOKEN': 'stand-in',
    INPUT_BASELINE: baseline ? 'baseline' : '',
    GITHUB_API_URL: github,
    GITHUB_EVENT_NAME: 'push',
    GITHUB_EVENT_PATH: 'event.json',
    GITHUB_OUTPUT: 'output',
    GITHUB_REF: 'refs/heads/main',
    GITHUB_REPOSITORY: 'bench/bench',
    GITHUB_RUN_ID: '1',
    GITHUB_SHA: '1'.repeat(40),
    GITHUB_STATE: 'state',
    GITHUB_STEP_SUMMARY: 'summary',
    GITHUB_WORKSPACE: folder,
    RUNNER_TEMP: folder,
  };
}

async function time(folder, args, env = {}) {
  const start = performance.now();
  const options = { cwd: folder, env: { PATH: process.env.PATH, ...env }, stdio: ['ignore', 'ignore', 'inherit'] };
  const [code] = await once(spawn(process.execPath, ['--import', RECORD_PEAK, ...args], options), 'exit');
  if (code !== 0) throw new Error(`${args.join(' ')} exited with ${code}`);
  return { seconds: (performance.now() - start) / 1000, mebibytes: readFileSync(join(folder, 'peak'), 'utf8') / 1024 };
}

async function median(...how) {
  const runs = [];
  for (let run = 0; run < Number(RUNS); run++) runs.push(await time(...how));
  const { seconds, mebibytes } = runs.sort((a, b) => a.seconds - b.seconds)[Math.floor(runs.length / 2)];
  return `${seconds.toFixed(2)} s, ${mebibytes.toFixed(0)} MiB`;
}

const github = await startGitHub();
console.log('| Case | CLI | Action | CLI through a service |\n|---|---|---|---|');
for (const { name, baseline, ...shape } of CASES.filter(({ name }) => name.includes(process.argv[2] ?? ''))) {
  const folder = mkdtempSync(join(tmpdir(), 'scoregate-bench-'));
  const service = await startService(folder);
  try {
    writeWorkload(folder, { ...shape, seed: Number(SEED) });
    if (baseline) await time(folder, [cli, 'run', '--out', 'baseline']);
    const run = [cli, 'run', ...(baseline ? ['--baseline', 'baseline'] : [])];
    const figures = [
      await median(folder, run),
      await median(folder, [action], actionEnv(folder, github, baseline)),
      await median(folder, [...run, '--service-url', service.url]),
    ];
    console.log(`| ${[name, ...figures].join(' | ')} |`);
  } finally {
    service.stop();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
