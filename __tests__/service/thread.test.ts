import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { openThread } from '../../src/service/thread.js';

const PROGRAM = `
  const { parentPort } = require('node:worker_threads');
  parentPort.on('message', ({ id, task, input }) => {
    if (task === 'block') for (const end = Date.now() + 30_000; Date.now() < end; );
    if (task === 'crash') throw new Error('crashed');
    if (task === 'exit') process.exit(3);
    parentPort.postMessage({ id, output: input });
  });`;

function spawn() {
  const worker = new Worker(PROGRAM, { eval: true });
  onTestFinished(() => void worker.terminate());
  return worker;
}

test.each([
  ['block', /took more than 2 s/],
  ['crash', /crashed/],
  ['exit', /exited with code 3/],
])('a thread that would %s fails its call and is replaced', async (task, message) => {
  const thread = openThread(spawn, 2);
  await expect(thread.call(task)).rejects.toThrow(message);
  expect(await thread.call('echo', 7)).toBe(7);
});
