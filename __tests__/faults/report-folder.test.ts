import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { project } from '../support/project.js';
import { quiz } from '../support/quiz.js';
import { until } from '../support/runner.js';

const PACKAGE = { package: { include: ['items.jsonl'] } };
const FILES = quiz({ settings: PACKAGE });
const RUN_FILE = FILES['scoregate.yaml'];

function signsOfAPass(here, folder) {
  const has = (name) => existsSync(here.path(`${folder}/${name}`));
  return {
    summary: has('summary.json') && JSON.parse(here.read(`${folder}/summary.json`)).verdict === 'passed',
    comment: has('report.md') && here.read(`${folder}/report.md`).includes('gate passed'),
    package: has('package.zip'),
  };
}

const NONE = { summary: false, comment: false, package: false };

describe.each([
  ['the default folder', '.scoregate/quiz', []],
  ['the folder given as --out', 'report', ['--out', 'report']],
])('an earlier pass does not survive in %s', (_, folder, out) => {
  test.each([
    ['a YAML syntax error', { 'scoregate.yaml': `${RUN_FILE}gate: [\n` }, []],
    ['a merge conflict marker', { 'scoregate.yaml': `<<<<<<< HEAD\n${RUN_FILE}` }, []],
    ['a typo in the key `name`', { 'scoregate.yaml': RUN_FILE.replace('name:', 'naem:') }, []],
    ['a missing run file', { 'scoregate.yaml': null }, []],
    ['missing items', { 'items.jsonl': null }, []],
    ['an empty --max-wait-seconds', {}, ['--max-wait-seconds', '']],
    ['a --max-wait-seconds with no value', {}, ['--max-wait-seconds']],
    ['an unknown --base', {}, ['--base', 'nowhere']],
  ])('%s', async (_, change, flags) => {
    const here = project(FILES);
    await here.cli(['run', ...out]);
    expect(signsOfAPass(here, folder)).toEqual({ summary: true, comment: true, package: true });
    here.write(change);
    expect((await here.cli(['run', ...out, ...flags])).code).toBe(2);
    expect(signsOfAPass(here, folder)).toEqual(NONE);
  });
});

test('a run that fails does not keep the package of one that passed in its folder meanwhile', async () => {
  const predict = { command: 'node app.mjs', concurrency: 1 };
  const here = project({
    ...quiz({ settings: { ...PACKAGE, predictions: undefined, predict } }),
    'app.mjs': `import { existsSync, writeFileSync } from 'node:fs';
      import { createInterface } from 'node:readline';
      import { setTimeout } from 'node:timers/promises';
      const isWorse = process.env.VERSION === 'worse';
      if (isWorse) writeFileSync('waiting', '');
      for (let tries = 0; isWorse && !existsSync('go') && tries < 2500; tries++) await setTimeout(20);
      for await (const line of createInterface(process.stdin)) {
        console.log(JSON.stringify({ output: isWorse ? 'wrong' : JSON.parse(line).input.replace('question ', 'a') }));
      }`,
  });
  const worse = here.cli(['run'], { VERSION: 'worse' });
  await until(() => existsSync(here.path('waiting')));
  expect((await here.cli(['run'])).code).toBe(0);
  here.write({ go: '' });
  expect((await worse).code).toBe(1);
  expect(signsOfAPass(here, '.scoregate/quiz')).toEqual(NONE);
});
