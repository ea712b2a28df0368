import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const START_SECONDS = 300;

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a program on a free loopback port, and waits until it answers at `path`. */
export async function startServer(program, path, settingsFor) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const { args, env } = settingsFor(port);
  const child = spawn(program, args, { env: { ...process.env, ...env }, stdio: ['ignore', 'ignore', 'pipe'] });
  let log = '';
  child.stderr.on('data', (text) => {
    log = (log + text).slice(-2000);
  });
  await once(child, 'spawn');
  const stop = () => void child.kill();
  for (let waited = 0; waited < START_SECONDS && child.exitCode === null; waited++) {
    if ((await fetch(url + path).catch(() => null))?.ok) return { url, stop };
    await sleep(1000);
  }
  stop();
  throw new Error(`${program} did not start: ${log}`);
}
