import { setTimeout as sleep } from 'node:timers/promises';
import type * as z from 'zod';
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
import { detailOf, parseReply, withoutKey } from './replies.js';
import { backoffSeconds, mayRetry } from './retry.js';
import { type Call, type NoReply, type Reply, send } from './transport.js';

export type { ClientOptions };

export interface CallOptions {
  signal?: AbortSignal | undefined;
}

export interface JobOptions extends ScoreOptions<ScoreJobResult> {
  onSubmitted?: ((submitted: ScoreJobSubmitted) => void) | undefined;
}

const POLL_GROWTH = 1.5;

async function pause(seconds: number, signal: AbortSignal | undefined): Promise<void> {
  await sleep(seconds * 1000, undefined, { signal }).catch(() => signal?.throwIfAborted());
}

/** A Scorer over HTTP. It keeps no state and no connection, so there is nothing to close. */
export class ScoringServiceClient implements Scorer {
  readonly #settings: Settings;

  constructor(options: ClientOptions) {
    this.#settings = settingsFrom(options);
  }

  /** Submits a job and polls until it ends. */
  score(request: ScoreRequestInput, { signal, onSubmitted, onProgress }: JobOptions = {}): Promise<ScoreResponse> {
    const { maxWaitSeconds: seconds, pollIntervalSeconds, initialPollSeconds, apiKey } = this.#settings;
    let waitingFor = 'the scoring service had not accepted the job';
    const reason = () => new WaitLimitError(`${waitingFor} when the wait limit of ${seconds} s ran out`);

    return withDeadline({ seconds, reason, signal }, async (signal) => {
      const submitted = await this.submitScore(request, { signal });
      const id = submitted.job_id;
      waitingFor = `scoring job ${id} was still unfinished`;
      onSubmitted?.(submitted);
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
    });
  }

  /** Returns as soon as the service has accepted the job. */
  async submitScore(request: ScoreRequestInput, { signal }: CallOptions = {}): Promise<ScoreJobSubmitted> {
    const parsed = ScoreRequest.safeParse(request);
    if (!parsed.success) throw new InputError({ message: `invalid score request: ${describeFaults(parsed.error)}` });
    return this.#call('/score-jobs', ScoreJobSubmitted, signal, Buffer.from(JSON.stringify(parsed.data)));
  }

  getScoreJob(jobId: string, { signal }: CallOptions = {}): Promise<ScoreJobResult> {
    return this.#call(`/score-jobs/${encodeURIComponent(jobId)}`, ScoreJobResult, signal);
  }

  listEvaluators({ signal }: CallOptions = {}): Promise<EvaluatorCatalogueResponse> {
    return this.#call('/evaluators', EvaluatorCatalogueResponse, signal);
  }

  async #call<Schema extends z.ZodType>(route: string, schema: Schema, signal?: AbortSignal, body?: Buffer) {
    const { origin, prefix, apiKey, timeoutSeconds, retryAttempts, retryInitialBackoffSeconds } = this.#settings;
    const headers = {
      accept: 'application/json',
      ...(apiKey && { 'x-api-key': apiKey }),
      ...(body && { 'content-type': 'application/json', 'content-length': String(body.length) }),
    };
    const call: Call = { method: body ? 'POST' : 'GET', origin, path: prefix + route, headers, body };
    const name = `${call.method} ${call.path}`;

    for (let attempt = 1; ; attempt++) {
      const outcome = await send(call, timeoutSeconds, signal);
      if ('status' in outcome && outcome.status < 300) return parseReply(schema, outcome, name);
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
