import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished, vi } from 'vitest';
import { fakeJudge } from './fake-judge.js';
import { listen } from './fake-service.js';

export const until = (condition) => vi.waitUntil(condition, { timeout: 55_000, interval: 20 });

export async function freePort() {
  const server = createServer();
  const { port } = new URL(await listen(server));
  await once(server.close(), 'close');
  return port;
}

/** `scoregate serve` in a project's folder, once it listens. */
export async function startService(folder, args = [], env = {}) {
  const { child, output, done } = folder.start(['serve', '--port', '0', ...args], { SCOREGATE_CACHE_DIR: '', ...env });
  const logs = () =>
    output.stdout
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  const { url } = await until(() => {
    if (child.exitCode !== null) throw new Error(`the service did not start: ${output.stderr}`);
    return logs().find((line) => line.url);
  });

  async function call(path, { key, body, headers, method = body === undefined ? 'GET' : 'POST' } = {}) {
    const response = await fetch(url + path, {
      method,
      headers: { connection: 'close', ...(key && { 'x-api-key': key }), ...headers },
      body: body?.constructor === Object ? JSON.stringify(body) : body,
      duplex: 'half',
    });
    return { status: response.status, body: response.status === 204 ? null : await response.json() };
  }
  const post = (body, key) => call('/v1/score-jobs', { body, key });
  const poll = (id, key) => call(`/v1/score-jobs/${id}`, { key });
  const cancel = (id, key) => call(`/v1/score-jobs/${id}`, { key, method: 'DELETE' });

  async function submit(request, key) {
    const { status, body } = await post(request, key);
    if (status !== 202) throw new Error(`HTTP ${status}: ${body.detail}`);
    return body.job_id;
  }

  const finished = (id, key) =>
    until(async () => {
      const { status, body } = await poll(id, key);
      if (status === 404) throw new Error(body.detail);
      return body.finished_at && body;
    });

  function stop(signal) {
    child.kill(signal);
    return done;
  }

  const score = async (request, key) => finished(await submit(request, key), key);
  return { url, port: new URL(url).port, output, logs, call, post, poll, cancel, submit, finished, score, stop };
}

/**
 * A judge that answers `allowance` calls and holds the rest, as `running`, until `allow` is called. It gives a 1 where
 * the prediction is "no idea", and otherwise a 5. `args` make a service use it, two calls at a time.
 */
export async function gatedJudge(allowance = Number.POSITIVE_INFINITY) {
  const held = [];
  function allow(calls = Number.POSITIVE_INFINITY) {
    for (allowance += calls; allowance > 0 && held.length > 0; allowance--) held.shift()();
  }
  const judge = await fakeJudge(async ({ prompt }) => {
    await new Promise((release) => held.push(release) && allow(0));
    return { score: prompt.includes('no idea') ? 1 : 5 };
  });
  const args = ['--judge-provider', 'openai', '--judge-model', 'grader', '--judge-max-concurrency', '2'];
  return Object.assign(judge, { allow, args });
}

/** A redis-server that keeps its data in a folder, so that it can be stopped and started again. */
export async function redisServer(directory) {
  const port = await freePort();
  const flags = ['--bind', '127.0.0.1', '--port', port, '--dir', directory, '--save', ''];
  let child;

  async function start() {
    const started = spawn('redis-server', [...flags, '--appendonly', 'yes', '--appendfsync', 'always']);
    child = started;
    onTestFinished(() => void started.kill('SIGKILL'));
    let output = '';
    started.stdout.on('data', (text) => {
      output += text;
    });
    await once(started, 'spawn');
    await until(() => output.includes('Ready to accept connections'));
  }

  const signal = (name) => child.kill(name);
  const kill = () => signal('SIGKILL') && once(child, 'exit');
  return { url: `redis://127.0.0.1:${port}`, port, start, signal, kill };
}
