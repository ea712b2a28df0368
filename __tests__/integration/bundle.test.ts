import { cpSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import * as sdk from '../../src/index.js';
import { suite } from '../predictors/suite.js';
import { bundle } from '../support/bundle.js';
import { project, root, startNode } from '../support/project.js';
import { quiz } from '../support/quiz.js';
import { repository, WORSE } from '../support/repository.js';
import { runAction } from '../support/runner.js';
import { startService } from '../support/service.js';

/** Text from the app, the worker threads, the fleet, pino and BullMQ. */
const SERVICE_CODE = /there is no such route|this service has no judge|took back a part|pino\.metadata|bullmq/;
/** Text from the Action's entry, @actions/core and Octokit. */
const ACTION_CODE = /the job was cancelled or timed out|GITHUB_STEP_SUMMARY|octokit-request\.js/;

let built;
beforeAll(async () => {
  built = await bundle();
});

const filesOf = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

/** A copy of the bundle that has no node_modules above it, and lacks the chunks that hold any of this code. */
function copyWithout(...codes) {
  const { dir } = project();
  cpSync(built, dir, { recursive: true });
  const scripts = filesOf(dir).filter((path) => path.endsWith('.js'));
  const chunks = codes.map((code) => scripts.filter((path) => code.test(readFileSync(path, 'latin1'))));
  expect(chunks).not.toContainEqual([]);
  for (const path of new Set(chunks.flat())) rmSync(path);
  return dir;
}

test('the CLI gates and writes its HTML report, with nothing of the service or the Action', async () => {
  const here = project(quiz({ right: 5 }), { programs: copyWithout(SERVICE_CODE, ACTION_CODE) });
  expect(await here.run()).toMatchObject({ code: 1, summary: { verdict: 'failed' } });
  expect(here.read('.scoregate/out/report.html')).toContain('question 9');
});

test.each([
  ['app.py:answer', 'def answer(text): return text.upper()'],
  ['app.ts:answer', 'enum End { None = "" }\nexport const answer = (text: string) => text.toUpperCase() + End.None;'],
])('the CLI calls %s, with nothing installed', async (name, source) => {
  const { dir } = suite({ function: name }, { files: { [name.split(':')[0]]: source } });
  const { code } = await startNode([join(copyWithout(), 'cli/index.js'), 'run'], { cwd: dir }).done;
  expect(code).toBe(0);
});

test('the Action comments and uploads its report, with nothing of the service', async () => {
  const repo = await repository();
  const run = await runAction(repo, repo.pull(WORSE), { programs: copyWithout(SERVICE_CODE), results: true });
  expect(run, run.log).toMatchObject({ code: 1, warnings: [] });
  expect(repo.github.comments).toMatchObject([{ body: expect.stringContaining('gate failed') }]);
  expect(repo.github.artifacts).toHaveLength(1);
});

test('the service scores for the CLI', async () => {
  const here = project(quiz({ right: 8 }), { programs: copyWithout(ACTION_CODE) });
  const service = await startService(here);
  const { code, results } = await here.run(['--service-url', service.url]);
  expect([code, results().filter(({ passed }) => passed).length]).toEqual([0, 8]);
  expect(service.output.stdout).toContain('job_id');
});

test('the SDK exports what its source does, and its errors keep their names', async () => {
  const program = `const sdk = await import(${JSON.stringify(pathToFileURL(join(copyWithout(), 'sdk/index.js')))});
    console.log(JSON.stringify([Object.keys(sdk), sdk.WaitLimitError.name]));`;
  const { stdout } = await startNode(['--input-type=module', '--eval', program]).done;
  expect(JSON.parse(stdout)).toEqual([Object.keys(sdk).sort(), 'WaitLimitError']);
});

test('the bundle is under 9 MB, and holds no path of the machine that built it', () => {
  const files = filesOf(built);
  expect(files.reduce((bytes, path) => bytes + statSync(path).size, 0)).toBeLessThan(9_000_000);
  expect(files.filter((path) => readFileSync(path, 'utf8').includes(root))).toEqual([]);
});
