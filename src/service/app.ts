import { randomUUID } from 'node:crypto';
import { ReadableStream } from 'node:stream/web';
import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { routePath } from 'hono/route';
import * as z from 'zod';
import { catalogueEntries } from '../evaluators/catalogue.js';
import type { EvaluatorCatalogueResponse, ScoreJobSubmitted } from '../wire/response.js';
import type { Authenticate } from './auth.js';
import { HttpError, publicMessage } from './http-error.js';
import { failedJob, type JobStore, jobKey, stateOf, unfinishedJob } from './job.js';
import type { Logger } from './log.js';
import { openApiDocument } from './openapi.js';
import { DAMAGED, unzip } from './packed.js';
import { createSubmit } from './submit.js';
import type { WorkerPool } from './worker-pool.js';

export interface AppDependencies {
  store: JobStore;
  pool: Pick<WorkerPool, 'plan'>;
  authenticate: Authenticate;
  /** Aborts when the service starts to drain. */
  stopping: AbortSignal;
  log: Logger;
}

const JobId = z.uuid();

type Variables = { caller: string | null; job_id: string; evaluations: number };

type Env = { Bindings: HttpBindings; Variables: Variables };

/** Acts on the job that the path names, which is a 404 unless it is the caller's own. */
async function withJob<Found>(c: Context<Env>, act: (key: string) => Promise<Found | undefined | false>) {
  const id = c.req.param('job_id') ?? '';
  const key = jobKey(id, c.var.caller);
  const found = JobId.safeParse(id).success && (await act(key));
  if (!found) throw new HttpError(404, 'there is no such job for this caller; it may have expired');
  c.set('job_id', id);
  return { key, found };
}

export function createApp({ store, pool, authenticate, stopping, log }: AppDependencies) {
  const app = new Hono<Env>();
  const submit = createSubmit(store, pool);
  const entries = catalogueEntries();
  const openApi = openApiDocument();

  function checkNotStopping(): void {
    if (stopping.aborted) throw new HttpError(503, 'the service is stopping; try again shortly');
  }

  app.use('/v1/*', async (c, next) => {
    const started = performance.now();
    await next();
    if (stopping.aborted) c.header('connection', 'close');
    // The route is logged instead of the path, which could hold a secret.
    const call = { method: c.req.method, route: routePath(c, -1), status: c.res.status };
    const line = { ...call, ...c.var, ms: Math.round(performance.now() - started) };
    if (c.var.caller === null) log.warn(line, 'call without a key');
    else log.info(line, 'call');
  });

  app.use('/v1/*', (c, next) => {
    const caller = authenticate(c.req.header('x-api-key'));
    c.set('caller', caller);
    // Any web page can post to a loopback port, and would spend the judge's money.
    if (caller === null && c.req.header('origin')) throw new HttpError(403, 'a call from a web page needs a key');
    return next();
  });

  app.post('/v1/score-jobs', async (c) => {
    checkNotStopping();
    const job_id = randomUUID();
    const contentLength = Number(c.req.header('content-length') ?? 0);
    const key = jobKey(job_id, c.var.caller);
    const { evaluations } = await submit(key, c.env.incoming, contentLength);
    // A caller that has hung up never learns the id, so it could neither read the job nor cancel it.
    if (c.env.incoming.socket.destroyed) await store.cancel(key);
    c.set('job_id', job_id);
    c.set('evaluations', evaluations);
    return c.json({ job_id, status: 'pending' } satisfies ScoreJobSubmitted, 202);
  });

  app.delete('/v1/score-jobs/:job_id', async (c) => {
    await withJob(c, (key) => store.cancel(key));
    return c.body(null, 204);
  });

  app.get('/v1/score-jobs/:job_id', async (c) => {
    const { key, found } = await withJob(c, (key) => store.find(key));
    if (!(found instanceof Uint8Array)) return c.json(unfinishedJob(found));
    const json = await unzip(found);
    if (json.length === 0) return c.json(failedJob(stateOf(key), DAMAGED));
    return c.body(ReadableStream.from(json), 200, { 'content-type': 'application/json' });
  });

  app.get('/v1/evaluators', (c) => c.json({ entries } satisfies EvaluatorCatalogueResponse));

  app.get('/health', async (c) => {
    checkNotStopping();
    return c.json({ status: 'ok', unfinished_jobs: (await store.backlog()).jobs });
  });

  app.get('/openapi.json', (c) => c.json(openApi));

  app.notFound((c) => c.json({ detail: 'there is no such route; /openapi.json lists them' }, 404));

  app.onError((error, c) => {
    if (error instanceof HttpError) return c.json({ detail: error.message }, error.status);
    log.error({ error }, 'call failed');
    return c.json({ detail: publicMessage(error) }, 500);
  });

  return app;
}
