import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dist, project, startNode } from '../support/project.js';
import { items, predictions, runFile } from '../support/repository.js';

/** Text from the app, the worker threads, the fleet, pino and BullMQ. */
const MARKS = /there is no such route|this service has no judge|took back a part|pino\.metadata|bullmq/;

function serviceFilesIn(folder) {
  const scripts = readdirSync(folder).filter((name) => name.endsWith('.js'));
  return scripts.filter((name) => MARKS.test(readFileSync(join(folder, name), 'latin1')));
}

test("the Action's bundle holds nothing of the service", () => {
  expect(serviceFilesIn(join(dist, 'action'))).toEqual([]);
});

test('a run loads nothing of the service', async () => {
  const folder = project({ 'scoregate.yaml': runFile(), 'items.jsonl': items(), 'predictions.jsonl': predictions(0) });
  const cli = folder.path('cli');
  cpSync(join(dist, 'cli'), cli, { recursive: true });
  const removed = serviceFilesIn(cli);
  for (const name of removed) rmSync(join(cli, name));
  expect(removed).not.toEqual([]);
  expect(await startNode([join(cli, 'index.js'), 'run'], { cwd: folder.dir }).done).toMatchObject({ code: 0 });
});
