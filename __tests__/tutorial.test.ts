import { spawn } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { blocksIn, expectExcerpt } from './support/pages.js';
import { dist, plainEnv, project, root } from './support/project.js';
import { freePort } from './support/service.js';
import { testWith } from './support/systems.js';

const END_OF_STEP = 'end of step, with status';
const GIT_USER = {
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
};

/** Each block of commands, with the output that the page shows after it. */
function stepsOf(blocks) {
  return blocks.flatMap(({ language, text }, index) => {
    const next = blocks[index + 1];
    return language === 'sh' ? [{ commands: text, shown: next?.language === 'text' ? next.text : null }] : [];
  });
}

/** Runs the steps in one shell, in a home folder that has a clone at ~/scoregate. Gives each one's output and status. */
async function runInOneShell(steps) {
  const home = project({ 'scoregate/README.md': '' });
  symlinkSync(dist, home.path('scoregate/dist'));
  symlinkSync(join(root, 'examples'), home.path('scoregate/examples'));
  const script = steps.map(({ commands }) => `${commands}echo "${END_OF_STEP} $?"\n`).join('');
  const shell = spawn('bash', ['-c', `exec 2>&1\n${script.replaceAll('8089', await freePort())}`], {
    cwd: home.dir,
    env: { ...plainEnv, ...GIT_USER, HOME: home.dir },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  // The group holds the stand-in model, which outlives a shell that is stopped early.
  onTestFinished(() => void (shell.stdout.readableEnded || process.kill(-shell.pid, 'SIGKILL')));
  const ends = (await textOf(shell.stdout)).matchAll(new RegExp(`(.*?)${END_OF_STEP} (\\d+)\n`, 'gs'));
  return [...ends].map(([, output, status]) => ({ output, status: Number(status) }));
}

testWith.posixShell("the tutorial's commands give the output that it shows", async () => {
  const steps = stepsOf(blocksIn('docs/tutorial.md'));
  const results = await runInOneShell(steps);
  expect(results).toHaveLength(steps.length);
  for (const [index, { shown }] of steps.entries()) {
    const { output, status } = results[index];
    expect(status, output).toBe(shown?.includes('Result: FAILED') ? 1 : 0);
    if (shown) expectExcerpt(shown, output);
  }
  expect(results.map(({ status }) => status)).toContain(1);
});
