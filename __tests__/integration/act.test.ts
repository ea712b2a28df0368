import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { bundle } from '../support/bundle.js';
import { REPOSITORY, TOKEN } from '../support/fake-github.js';
import { fakeJudge } from '../support/fake-judge.js';
import { project, root } from '../support/project.js';
import { repository, runFile } from '../support/repository.js';
import { statusesOn } from '../support/runner.js';
import { workflowsIn } from '../support/workflows.js';

const isolated = Object.values(networkInterfaces())
  .flat()
  .every(({ internal }) => internal);

/** Runs the checkout's workflows on this machine, with no Docker. act stands in for actions/checkout by copying it. */
async function act({ github, origin }, event, { action, model }) {
  const home = project({ 'event.json': event.payload });
  origin.git('checkout', '--quiet', event.name === 'pull_request' ? event.sha : event.branch);
  const variables = {
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_RUN_ID: github.nextId(),
    OPENAI_BASE_URL: model.env.OPENAI_BASE_URL,
  };
  const args = [
    [event.name, '--eventpath', home.path('event.json'), '--secret', `GITHUB_TOKEN=${TOKEN}`],
    ['--secret', `OPENAI_API_KEY=${model.env.OPENAI_API_KEY}`],
    ['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-', '--action-offline-mode'],
    ['--local-repository', `your-org/scoregate@main=${action.dir}`],
    ['--artifact-server-addr', '127.0.0.1', '--artifact-server-path', home.path('artifacts')],
    ['--cache-server-addr', '127.0.0.1', '--cache-server-path', home.path('cache')],
    Object.entries(variables).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
  ].flat();
  const env = {
    PATH: process.env.PATH,
    HOME: home.dir,
    ACT_DISABLE_VERSION_CHECK: '1',
    DOCKER_HOST: `unix://${home.path('none.sock')}`,
  };
  const child = spawn('act', args, { cwd: origin.dir, env, stdio: ['ignore', 'pipe', 'pipe'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  const [[code], ...output] = await Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]);
  return { code, log: output.join('') };
}

test("the README's workflow gates a worse prompt, its fix and a dispatch", async ({ skip }) => {
  skip(!isolated, 'act calls home, so it runs only where loopback is the only network, as under `unshare -n`');
  const action = project();
  cpSync(join(root, 'action.yml'), action.path('action.yml'));
  cpSync(await bundle(), action.path('dist'), { recursive: true });
  const model = await fakeJudge(({ prompt }) => ({
    text: prompt.startsWith('Guess') ? 'no idea' : `answer ${prompt.at(-1)}`,
  }));
  const repo = await repository({
    '.github/workflows/scoregate.yml': workflowsIn('README.md')[0],
    'scoregate.yaml': runFile().replace(
      /predictions: .*/,
      'predict: { prompt: prompt.md, provider: openai, model: a-model }',
    ),
    'prompt.md': 'Answer {{ input }}',
  });
  const { github } = repo;

  const worse = repo.pull({ 'prompt.md': 'Guess {{ input }}' });
  const red = await act(repo, worse, { action, model });
  expect(red.code, red.log).toBe(1);
  expect(statusesOn(github, worse.head), red.log).toEqual(['scoregate/bot: pending', 'scoregate/bot: failure']);
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('gate failed') }]);
  expect(red.log).toMatch(/Success - Post your-org\/scoregate/);

  const fixed = repo.pull({ 'prompt.md': 'Please answer {{ input }}' });
  for (const event of [fixed, repo.dispatch(fixed)]) {
    const green = await act(repo, event, { action, model });
    expect(green.code, green.log).toBe(0);
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('gate passed') }]);
  }
  const oneRun = ['scoregate/bot: pending', 'scoregate/bot: success'];
  expect(statusesOn(github, fixed.head)).toEqual([...oneRun, ...oneRun]);
});
