import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { openThread } from '../../src/service/thread.js';

const PROGRAM = `
  const { parentPort } = require('node:worker_threads');
  const tasks = {
    block() { for (const end = Date.now() + 30_000; Date.now() < end; ); },
    crash: () => new Promise(() => setImmediate(() => { throw new Error('crashed'); })),
    exit: () => process.exit(3),
    echo: (input) => input,
  };
  import('birpc').then(({ createBirpc }) =>
    createBirpc(tasks, { on: (receive) => parentPort.on('message', receive), post: (reply) => parentPort.postMessage(reply) }),
  );`;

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
  await expect(thread()[task]()).rejects.toThrow(message);
  expect(await thread().echo(7)).toBe(7);
});
