import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inject, onTestFinished } from 'vitest';
import { SAVE_INTERVAL_MS } from '../../scripts/coverage/counts.mjs';
import { root } from './build-cache.js';
import { measuresCoverage } from './coverage.js';
import { isWindows } from './systems.js';

export { root };

/** Today's source, compiled and laid out like dist/, or the build that SCOREGATE_DIST names. */
export const dist = inject('programs');

export const jsonl = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

/** Only what a process needs to start, so that the machine's keys, proxies and CI variables stay out of a test. */
export const plainEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) =>
    /^(path|pathext|home|systemroot|comspec|temp|tmp|tmpdir)$/i.test(name),
  ),
);

/** Starts a Node program. `done` gives its exit code and output. */
export function startNode(args, { cwd = root, env = {} } = {}) {
  const child = spawn(process.execPath, args, { cwd, env: { ...plainEnv, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const done = new Promise((finish) => child.on('close', (code, signal) => finish({ code, signal, ...output })));
  onTestFinished(async () => {
    if (measuresCoverage) await Promise.race([done, sleep(2 * SAVE_INTERVAL_MS)]);
    // Windows cannot remove the folder of a process that is still there.
    if (child.kill('SIGKILL')) await once(child, 'exit');
  });
  return { child, output, done };
}

/** On Windows the predictor of a killed run may hold the folder a while longer. */
const remove = (dir) =>
  rm(dir, { recursive: true, force: true, maxRetries: 3 }).catch((error) => isWindows || Promise.reject(error));

/** Git for Windows would change line ends. */
const GIT_SETTINGS = ['user.name=test', 'user.email=test@example.com', 'core.autocrlf=false'].flatMap((it) => [
  '-c',
  it,
]);

/** A temporary folder that holds these files until the test ends. Anything but text or bytes is written as JSON. */
export function project(files = {}, { programs = dist } = {}) {
  const cliPath = join(programs, 'cli/index.js');
  const dir = realpathSync.native(mkdtempSync(join(tmpdir(), 'scoregate-')));
  onTestFinished(() => remove(dir));
  const path = (name) => join(dir, name);
  const read = (name) => readFileSync(path(name), 'utf8');
  const git = (...args) =>
    execFileSync('git', [...GIT_SETTINGS, ...args], {
      cwd: dir,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();

  /** A null content removes the file. */
  function write(more) {
    for (const [name, content] of Object.entries(more)) {
      mkdirSync(dirname(path(name)), { recursive: true });
      const raw = typeof content === 'string' || content instanceof Uint8Array;
      if (content === null) rmSync(path(name));
      else writeFileSync(path(name), raw ? content : JSON.stringify(content, null, 2));
    }
  }

  /** Commits everything, starting a repository on `main` if need be, and gives the commit's id. */
  function commit(more = {}) {
    write(more);
    git('init', '--quiet', '--initial-branch=main');
    git('add', '--all');
    git('commit', '--quiet', '--allow-empty', '--no-gpg-sign', '--message=change');
    return git('rev-parse', 'HEAD');
  }

  const start = (args, env = {}) =>
    startNode([cliPath, ...args], { cwd: dir, env: { SCOREGATE_CACHE_DIR: path('.scoregate/.cache'), ...env } });
  const cli = (args, env = {}) => start(args, env).done;

  /** `scoregate run` into `.scoregate/out`, with the summary and results that it wrote. */
  async function run(args = [], env = {}) {
    const ended = await cli(['run', '--out', '.scoregate/out', ...args], env);
    const lines = () => read('.scoregate/out/results.jsonl').split('\n').filter(Boolean);
    return {
      ...ended,
      summary: JSON.parse(read('.scoregate/out/summary.json')),
      results: () => lines().map((line) => JSON.parse(line)),
    };
  }

  write(files);
  return { dir, path, read, write, git, commit, start, cli, run };
}
