// What the benchmarks share. RUNS is the number of runs that each median is of, and SCOREGATE_DIST another build.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { json, text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

const { RUNS, SCOREGATE_DIST = join(import.meta.dirname, '../dist') } = process.env;
export const [cli, action] = ['cli', 'action'].map((name) => resolve(SCOREGATE_DIST, name, 'index.js'));
const RECORD_PEAK = `data:text/javascript,import { writeFileSync } from 'node:fs';
  process.on('exit', () => writeFileSync('peak', String(process.resourceUsage().maxRSS)));`;

/** The interpreter itself: a version manager's shim takes several times as long to start. */
export function pythonPath() {
  return execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).trim();
}

export async function inTemporaryFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), 'scoregate-bench-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Serves `answer(body)` as JSON on loopback, and gives its URL. */
export async function startStandIn(answer) {
  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => undefined);
    response.setHeader('content-type', 'application/json').end(JSON.stringify(await answer(body)));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

export const chatReply = (content) => ({ choices: [{ finish_reason: 'stop', message: { content } }] });

/** Takes every status and knows of none, which is all that a push asks of GitHub. */
export const startGitHub = () => startStandIn(() => []);

/** Gives `work` the URL of a scoring service. */
export function withService(work) {
  return inTemporaryFolder(async (folder) => {
    const args = [cli, 'serve', '--port', '0', '--data-dir', folder];
    const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
    try {
      const [line] = await once(createInterface(child.stdout), 'line');
      // Its threads are still starting, and would slow the first runs.
      await sleep(2000);
      return await work(JSON.parse(line).url);
    } finally {
      child.kill('SIGKILL');
    }
  });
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

/** One run, with no cached answers. Throws unless it ends with `exitCode`. */
export async function time(folder, args, { env = {}, exitCode = 0 } = {}) {
  const cache = join(folder, 'cache');
  rmSync(cache, { recursive: true, force: true });
  const options = {
    cwd: folder,
    env: { PATH: process.env.PATH, SCOREGATE_CACHE_DIR: cache, ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  };
  const start = performance.now();
  const child = spawn(process.execPath, ['--import', RECORD_PEAK, ...args], options);
  const [[code], log] = await Promise.all([once(child, 'exit'), text(child.stderr)]);
  if (code !== exitCode) throw new Error(`${args.join(' ')} exited with ${code}\n${log}`);
  return { seconds: (performance.now() - start) / 1000, mebibytes: readFileSync(join(folder, 'peak'), 'utf8') / 1024 };
}

export async function median(folder, args, { runs = 3, ...options } = {}) {
  const times = [];
  for (let run = 0; run < Number(RUNS ?? runs); run++) times.push(await time(folder, args, options));
  return times.sort((a, b) => a.seconds - b.seconds)[Math.floor(times.length / 2)];
}

export const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

export const WAYS_HEADER = '| Case | CLI | Action | CLI through a service |\n|---|---|---|---|';

/** The cells of a row under WAYS_HEADER. With `baseline`, the report in the folder of that name is the baseline. */
export async function timeEachWay(folder, { github, service }, { command = 'run', baseline, ...options } = {}) {
  async function cell(args, env) {
    const { seconds, mebibytes } = await median(folder, args, { ...options, env: { ...options.env, ...env } });
    return `${seconds.toFixed(2)} s, ${mebibytes.toFixed(0)} MiB`;
  }
  const args = [cli, command, ...(baseline ? ['--baseline', 'baseline'] : [])];
  return [
    await cell(args),
    command === 'run' ? await cell([action], actionEnv(folder, github, baseline)) : 'no such command',
    await cell([...args, '--service-url', service]),
  ];
}
