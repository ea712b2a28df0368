import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import {
  InputError,
  ScoreJobFailedError,
  ServiceHttpError,
  ServiceResponseError,
  ServiceTransportError,
  WaitLimitError,
} from '../errors.js';
import { ScoreRequest, type ScoreRequestInput } from '../wire/request.js';
import { EvaluatorCatalogueResponse, ScoreJobResult, ScoreJobSubmitted, type ScoreResponse } from '../wire/response.js';
import type { ScoreOptions, Scorer } from '../wire/scorer.js';
import { withDeadline } from './deadline.js';
import { describeFaults } from './faults.js';
import { type ClientOptions, type Settings, settingsFrom } from './options.js';
import { detailOf, type NamedReply, parseReply, withoutKey } from './replies.js';
import { backoffSeconds, mayRetry } from './retry.js';
import { type Call, type NoReply, type Reply, send } from './transport.js';

export type { ClientOptions };

export interface CallOptions {
  signal?: AbortSignal | undefined;
}

export interface JobOptions extends ScoreOptions<ScoreJobResult> {
  onSubmitted?: ((submitted: ScoreJobSubmitted) => void) | undefined;
}

const POLL_GROWTH = 1.25;
/** A runner kills a cancelled job within seconds, and the report is still to be written. */
const CANCEL_SECONDS = 2;
/** The job is gone, or the service has no such route. */
const NOTHING_TO_CANCEL = [404, 405, 501];

// A job has many thousands of records, so these two are compiled.
const Request = z.compile(ScoreRequest);
const Job = z.compile(ScoreJobResult);

const jobRoute = (id: string): string => `/score-jobs/${encodeURIComponent(id)}`;

function bodyOf(request: ScoreRequestInput): Buffer {
  const parsed = Request.safeParse(request);
  if (!parsed.success) throw new InputError({ message: `invalid score request: ${describeFaults(parsed.error)}` });
  return Buffer.from(JSON.stringify(parsed.data));
}

async function pause(seconds: number, signal: AbortSignal | undefined): Promise<void> {
  await sleep(seconds * 1000, undefined, { signal }).catch(() => signal?.throwIfAborted());
}

/** A Scorer over HTTP. It keeps no state and no connection, so there is nothing to close. */
export class ScoringServiceClient implements Scorer {
  readonly #settings: Settings;

  constructor(options: ClientOptions) {
    this.#settings = settingsFrom(options);
  }

  /** Submits a job and polls until it ends. An abort or the wait limit cancels the job. */
  async score(
    request: ScoreRequestInput,
    { signal, onSubmitted, onProgress }: JobOptions = {},
  ): Promise<ScoreResponse> {
    // The wait holds only these bytes, so the request's many objects can be freed while that is cheap.
    const body = bodyOf(request);
    const { maxWaitSeconds: seconds } = this.#settings;
    let waitingFor = 'the scoring service had not accepted the job';
    const reason = () => new WaitLimitError(`${waitingFor} when the wait limit of ${seconds} s ran out`);

    return withDeadline({ seconds, reason, signal }, async (signal) => {
      const submitted = await this.#submit(body, signal);
      waitingFor = `scoring job ${submitted.job_id} was still unfinished`;
      onSubmitted?.(submitted);
      try {
        return await this.#poll(submitted.job_id, signal, onProgress);
      } finally {
        if (signal.aborted) await this.#abandon(submitted.job_id);
      }
    });
  }

  /** Returns as soon as the service has accepted the job. */
  async submitScore(request: ScoreRequestInput, { signal }: CallOptions = {}): Promise<ScoreJobSubmitted> {
    return this.#submit(bodyOf(request), signal);
  }

  async getScoreJob(jobId: string, { signal }: CallOptions = {}): Promise<ScoreJobResult> {
    return parseReply(Job, await this.#call('GET', jobRoute(jobId), signal));
  }

  /** Stops an unfinished job, which then is `failed`. False where the service has no such job, or cannot cancel. */
  async cancelScoreJob(jobId: string, { signal }: CallOptions = {}): Promise<boolean> {
    try {
      await this.#call('DELETE', jobRoute(jobId), signal);
      return true;
    } catch (error) {
      if (error instanceof ServiceHttpError && NOTHING_TO_CANCEL.includes(error.status)) return false;
      throw error;
    }
  }

  async listEvaluators({ signal }: CallOptions = {}): Promise<EvaluatorCatalogueResponse> {
    return parseReply(EvaluatorCatalogueResponse, await this.#call('GET', '/evaluators', signal));
  }

  async #submit(body: Buffer, signal: AbortSignal | undefined): Promise<ScoreJobSubmitted> {
    return parseReply(ScoreJobSubmitted, await this.#call('POST', '/score-jobs', signal, body));
  }

  async #poll(id: string, signal: AbortSignal, onProgress: JobOptions['onProgress']): Promise<ScoreResponse> {
    const { pollIntervalSeconds, initialPollSeconds, apiKey } = this.#settings;
    for (let wait = initialPollSeconds ?? pollIntervalSeconds; ; wait *= POLL_GROWTH) {
      const job = await this.getScoreJob(id, { signal });
      onProgress?.(job);
      if (job.status === 'failed') {
        throw new ScoreJobFailedError(id, withoutKey(job.error ?? 'the service gave no reason', apiKey));
      }
      if (job.status === 'completed') {
        if (job.result === null) throw new ServiceResponseError(`scoring job ${id} completed with no result`);
        return job.result;
      }
      await pause(Math.min(wait, pollIntervalSeconds), signal);
    }
  }

  /** One short try, whose failure must not hide why the wait ended. */
  async #abandon(id: string): Promise<void> {
    await send(this.#callOf('DELETE', jobRoute(id)), CANCEL_SECONDS, undefined);
  }

  #callOf(method: Call['method'], route: string, body?: Buffer): Call {
    const { origin, prefix, apiKey } = this.#settings;
    const headers = {
      accept: 'application/json',
      ...(apiKey && { 'x-api-key': apiKey }),
      ...(body && { 'content-type': 'application/json', 'content-length': String(body.length) }),
    };
    return { method, origin, path: prefix + route, headers, body };
  }

  async #call(method: Call['method'], route: string, signal?: AbortSignal, body?: Buffer): Promise<NamedReply> {
    const { timeoutSeconds, retryAttempts, retryInitialBackoffSeconds } = this.#settings;
    const call = this.#callOf(method, route, body);
    const name = `${call.method} ${call.path}`;

    for (let attempt = 1; ; attempt++) {
      const outcome = await send(call, timeoutSeconds, signal);
      if ('status' in outcome && outcome.status < 300) return { ...outcome, call: name };
      const failure = this.#failure(outcome, name);
      if (attempt === retryAttempts || !mayRetry(call.method, outcome)) throw failure;
      const wait = backoffSeconds(retryInitialBackoffSeconds, attempt);
      this.#settings.onWarning(`${failure.message}; retrying in ${wait} s (try ${attempt + 1} of ${retryAttempts})`);
      await pause(wait, signal);
    }
  }

  #failure(outcome: Reply | NoReply, call: string): Error {
    const { origin, apiKey } = this.#settings;
    if ('status' in outcome) return new ServiceHttpError(outcome.status, detailOf(outcome, apiKey), call);
    const message = `the scoring service at ${origin} did not answer ${call}: ${outcome.error}`;
    return new ServiceTransportError(
      outcome.sent ? `${message}; the job may exist, so it was not sent again` : message,
    );
  }
}
