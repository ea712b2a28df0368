import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { commandPredictor } from '../../src/predictors/command.js';
import { plainEnv, project } from '../support/project.js';

/** A Node predictor that runs `body` for each request. `answer()` prints the right answer, which is the input. */
export const nodeApp = (body) => `
import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
const note = (pid) => appendFileSync('pids', pid + '\\n');
const print = (value) => console.log(JSON.stringify(value));
const hang = () => sleep(100_000);
note(process.pid);
for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  const { input } = request;
  const answer = (more) => print({ output: input, ...more });
  ${body}
}
`;

/** The processes that the predictors in this folder noted: themselves, and any that they started. */
export const notedPids = (folder) =>
  existsSync(folder.path('pids')) ? folder.read('pids').split('\n').filter(Boolean).map(Number) : [];

export function isRunning(pid) {
  try {
    process.kill(pid, 0);
  } catch {
    return false;
  }
  // A zombie has ended, and only waits for a parent to collect it.
  return !/^\s*Z/.test(spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout ?? '');
}

export const taskOf = (input, index) => ({ id: `item-${index}`, scope: 'default', repeat: 1, input });

/** Keeps the whole row in `fields`, for tests to look at. */
const toPrediction = (row) =>
  row.error ? { error: row.error } : { output: row.output, fields: row, usage: { wall_time_s: row.wall_time_s } };

export function createApp(body, { files = {}, deps = {}, ...settings } = {}) {
  const folder = project({ 'app.mjs': nodeApp(body), ...files });
  const logged = [];
  const log = { info: (line) => logged.push(line), warning: (line) => logged.push(line) };
  const predictor = commandPredictor(
    { command: `"${process.execPath}" app.mjs`, concurrency: 1, timeout_seconds: 50, ...settings },
    { directory: folder.dir, env: plainEnv, log, toPrediction, signal: new AbortController().signal, ...deps },
  );
  return { predictor, logged, pids: () => notedPids(folder) };
}

/** Asks for the inputs 0, 1, 2… all at once, and then closes the predictor. */
export function startApp(
  body,
  {
    count = 5,
    inputs = [...Array(count).keys()],
    tasks = inputs.map(taskOf),
    signal = new AbortController().signal,
    ...options
  } = {},
) {
  const app = createApp(body, options);
  const answers = Promise.all(tasks.map((task) => app.predictor.predict(task, signal))).finally(app.predictor.close);
  return { ...app, answers };
}

/** `outputs` holds each task's output, or its error. */
export async function runApp(body, options = {}) {
  const app = startApp(body, options);
  const answers = await app.answers;
  return { ...app, answers, outputs: answers.map((answer) => answer.error ?? answer.output) };
}
