import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import { getRequestListener } from '@hono/node-server';
import type { Environment } from '../core/environment.js';
import { codeOf, InputError, messageOf } from '../errors.js';
import { treePath } from '../files/paths.js';
import { workingTree } from '../files/working-tree.js';
import { createApp } from './app.js';
import { type Authenticate, authenticator, readCallers } from './auth.js';
import { openJobFiles } from './disk/files.js';
import { openDiskStore } from './disk/store.js';
import type { JobStore } from './job.js';
import { MAX_DRAIN_SECONDS } from './limits.js';
import { createLog, type Logger } from './log.js';
import { checkOptions, type JudgeSetup, judgeSetupOf, type ServeOptions } from './settings.js';
import { startWorkerPool, type WorkerPool } from './worker-pool.js';

export interface ServeDependencies {
  env: Environment;
  /** Starts a thread that runs `work` from tasks.ts. */
  spawn(judge: JudgeSetup | undefined): Worker;
  /** Starts the drain. */
  stopping: AbortSignal;
}

/** Longer than a load balancer's usual 60 s, so that it never reuses a connection that is closing. */
const KEEP_ALIVE_MS = 75_000;

async function loadKeys({ keysFile, enforceKeysFrom }: ServeOptions): Promise<Authenticate> {
  if (keysFile === undefined) return () => null;
  const directory = process.cwd();
  return authenticator(await readCallers(workingTree(directory), treePath(directory, keysFile)), enforceKeysFrom);
}

async function openStore({ redisUrl, dataDir }: ServeOptions, pool: WorkerPool, log: Logger): Promise<JobStore> {
  if (redisUrl !== undefined) return (await import('./fleet/store.js')).openFleetStore(redisUrl, pool, log);
  const files = await openJobFiles(dataDir).catch((error) => {
    throw new InputError({ message: `cannot keep jobs in ${dataDir} (${codeOf(error)}); choose another --data-dir` });
  });
  return openDiskStore(files, pool, log);
}

async function listen(server: Server, { host, port }: ServeOptions): Promise<string> {
  await once(server.listen(port, host), 'listening').catch((error) => {
    throw new InputError({ message: `${messageOf(error)}; choose another --host or --port` });
  });
  const bound = server.address() as AddressInfo;
  return `http://${isIPv6(bound.address) ? `[${bound.address}]` : bound.address}:${bound.port}`;
}

/** Resolves once the service has drained. Threads and connections are left for the process's exit to end. */
export async function serve(options: ServeOptions, { env, spawn, stopping }: ServeDependencies): Promise<void> {
  checkOptions(options);
  const judge = judgeSetupOf(options, env);
  const authenticate = await loadKeys(options);
  const log = createLog();
  const pool = await startWorkerPool(() => spawn(judge), options.judgeMaxConcurrency);
  const store = await openStore(options, pool, log);
  const app = createApp({ store, pool, authenticate, stopping, log });
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, getRequestListener(app.fetch));
  const url = await listen(server, options);
  log.info({ url, judge: judge?.settings.model }, `listening on ${url}`);

  if (!stopping.aborted) await once(stopping, 'abort');
  log.info('draining');
  // Polls are answered until the running parts are done.
  const drained = store.drain().then(() => once(server.close(), 'close'));
  await Promise.race([drained, sleep(MAX_DRAIN_SECONDS * 1000)]);
  log.info('stopped');
}
