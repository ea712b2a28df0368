import { getEventListeners } from 'node:events';
import { describe, expect, it, vi } from 'vitest';
import { ScoregateError } from '../../src/errors.js';
import { testWith } from '../support/systems.js';
import { createApp, isRunning, runApp, startApp, taskOf } from './app.js';

const holding = (pattern) => expect.stringMatching(pattern);

describe('one prediction is the cost of', () => {
  it.each([
    ['a crash', 'process.exit(3)', /exited with code 3.*last words/s],
    ['a clean exit without an answer', 'process.exit(0)', /exited with code 0.*last words/s],
    ['an oversized line', `print({ output: 'x'.repeat(17 * 2 ** 20) })`, /more than 16 MiB.*last words/s],
  ])('%s', async (_, fault, message) => {
    const { outputs } = await runApp(`if (input === 2) { console.error('last words'); ${fault}; } else answer();`);
    expect(outputs).toEqual([0, 1, holding(message), 3, 4]);
  });

  it('an error that is reported before a crash', async () => {
    const body = `if (input === 2) { print({ error: 'fatal' }); await sleep(50); process.exit(1); } answer();`;
    expect((await runApp(body)).outputs).toEqual([0, 1, 'fatal', 3, 4]);
  });

  it('a hang, whose late answer goes to no one', async () => {
    const body = `if (input === 1) { console.error('waiting'); await sleep(6000); } answer();`;
    const { outputs } = await runApp(body, { count: 3, timeout_seconds: 4 });
    expect(outputs).toEqual([0, holding(/no answer within 4 s.*waiting/), 2]);
  });
});

describe('a failure', () => {
  it('shows the end of a long stderr, starting at a whole word', async () => {
    const body = `console.error('sk-0123456789abcdef '.repeat(500) + 'ValueError: end'); process.exitCode = 1; process.stdin.destroy();`;
    const [error] = (await runApp(body, { count: 1 })).outputs;
    expect(error).toMatch(/stderr ends: … (sk-0123456789abcdef ){30,45}ValueError: end$/);
  });

  it('shows what was printed in place of an answer', async () => {
    const { outputs } = await runApp(`console.log("{'output': 1}"); process.exit(0);`, { count: 1 });
    expect(outputs).toEqual([holding(/stdout holds no answer, and ends: \{'output': 1\}/)]);
  });
});

describe('the run', () => {
  it('ends at twenty failures in a row, showing the stderr', async () => {
    const app = startApp(`console.error('no module named torch'); process.exit(1);`, { count: 500 });
    await expect(app.answers).rejects.toThrow(/20 predictions in a row failed.*no module named torch/s);
    await expect(app.answers).rejects.toBeInstanceOf(ScoregateError);
    expect(app.pids()).toHaveLength(20);
  });

  it('goes on when an answer comes between them', async () => {
    const { outputs } = await runApp('if (input === 19) answer(); else process.exit(1);', {
      count: 22,
      concurrency: 4,
    });
    expect(outputs.filter((output) => typeof output === 'string')).toHaveLength(21);
  });

  it('counts a task once, however often it is retried', async () => {
    const { outputs } = await runApp('', { command: 'exit 1', tasks: Array(25).fill(taskOf(0, 0)) });
    expect(outputs).toEqual(Array(25).fill(holding(/exited with code 1/)));
  });

  it('starts no process once it is aborted', async () => {
    const { predictor, pids } = createApp('answer();');
    await expect(predictor.predict(taskOf(0, 0), AbortSignal.abort(new Error('cancelled')))).rejects.toThrow(
      'cancelled',
    );
    await predictor.close();
    expect(pids()).toEqual([]);
  });

  it('goes on through errors that the application reports itself', async () => {
    const { answers } = await runApp(`print({ error: 'refused' });`, { count: 30 });
    expect(answers).toEqual(Array(30).fill({ error: 'refused' }));
  });

  testWith.posixShell('ends at once when the command does not exist', async () => {
    const run = runApp('', { command: 'no-such-predictor', count: 1 });
    await expect(run).rejects.toThrow(/predict.command cannot be run.*no-such-predictor/s);
  });

  it('gives errors, and does not hang, when the folder does not exist', async () => {
    const { outputs } = await runApp('', { count: 2, deps: { directory: '/no/such/folder' } });
    expect(outputs).toEqual([holding(/could not be started/), holding(/could not be started/)]);
  });
});

const kinds = [['a child', false]];
if (process.platform === 'linux') kinds.push(['a child in its own session', true]);

describe.each(kinds)('a predictor that starts %s leaves no process', (_, detached) => {
  const startChild = `
    const child = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 100_000)'], { detached: ${detached}, stdio: 'inherit' });
    note(child.pid);`;
  const expectNoneRunning = async (pids) => {
    expect(pids).toHaveLength(2);
    await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), 20_000);
  };

  it.each([
    ['exits at the end', 'child.unref(); answer();'],
    ['does not exit at the end', 'answer();'],
    ['crashes', 'process.exit(1);'],
  ])('when it %s', async (_, rest) => {
    await expectNoneRunning((await runApp(startChild + rest, { count: 1 })).pids());
  });

  it('when the run is aborted', async () => {
    const controller = new AbortController();
    const app = startApp(`${startChild} await hang();`, { count: 5000, signal: controller.signal });
    await vi.waitFor(() => expect(app.pids()).toHaveLength(2), 20_000);
    expect(getEventListeners(controller.signal, 'abort')).toHaveLength(1);
    controller.abort(new Error('cancelled'));
    await expect(app.answers).rejects.toThrow('cancelled');
    await expectNoneRunning(app.pids());
  });
});
