import { createHash } from 'node:crypto';
import type { ScoreJobResult, ScoreResponse } from '../wire/response.js';
import { HttpError, publicMessage } from './http-error.js';
import type { Logger } from './log.js';
import { type Packed, pack } from './packed.js';

/** Part of every folder name and Redis key, so that no version reads another's jobs. */
export const FORMAT_VERSION = 'v1';

/** Judged jobs wait for the network and the others use the CPU, so each kind has its own queue. */
export const LANES = ['computed', 'judged'] as const;
export type Lane = (typeof LANES)[number];

/** Small judged jobs have a queue too: a large job's parts can hold every slot of theirs for minutes. */
export const QUEUES = [...LANES, 'small'] as const;
export type QueueName = (typeof QUEUES)[number];
const MAX_SMALL_PARTS = 25;

const CANCELLED = 'the job was cancelled';
export const cancelled = (): HttpError => new HttpError(422, CANCELLED);

/** A checked request, cut into parts that any worker can score. */
export interface Plan {
  lane: Lane;
  requestBytes: number;
  evaluations: number;
  /** What the response needs besides the results. */
  outline: Packed;
  parts: { request: Packed; evaluations: number }[];
}

export function queueOf({ lane, parts }: Plan): QueueName {
  return lane === 'judged' && parts.length <= MAX_SMALL_PARTS ? 'small' : lane;
}

/** What a poll reports for an unfinished job. */
export type JobState = Omit<ScoreJobResult, 'status' | 'finished_at' | 'result' | 'error'>;

export interface Backlog {
  jobs: number;
  bytes: number;
}

/** Keeps jobs and gets them scored. A method throws an HttpError with 503 while the storage is unreachable. */
export interface JobStore {
  /** Resolves once the job would survive a crash. */
  add(key: string, plan: Plan): Promise<void>;
  /** An unfinished job's state, or a finished one's whole ScoreJobResult. */
  find(key: string): Promise<JobState | Packed | undefined>;
  /** Fails an unfinished job, durably, and stops its work. A finished one stays as it is. False if there is none. */
  cancel(key: string): Promise<boolean>;
  backlog(): Promise<Backlog>;
  /** Finishes the running parts and takes no more. The rest stays stored. */
  drain(): Promise<void>;
}

/** A job is stored under its owner as well as its id, so no other caller can name it. */
export function jobKey(id: string, caller: string | null): string {
  return `${id}_${createHash('sha256').update(JSON.stringify(caller)).digest('hex').slice(0, 32)}`;
}

export function idOf(key: string): string {
  return key.slice(0, key.indexOf('_'));
}

export function now(): string {
  return new Date().toISOString();
}

/** Fields that are not given are null, as for a job whose record is damaged. */
export function stateOf(key: string, known: Partial<JobState> = {}): JobState {
  const unknown = { submitted_at: null, started_at: null, completed_evaluations: null, total_evaluations: null };
  return { job_id: idOf(key), ...unknown, ...known };
}

export function unfinishedJob(state: JobState): ScoreJobResult {
  return { ...state, status: state.started_at ? 'running' : 'pending', finished_at: null, result: null, error: null };
}

export function completedJob(state: JobState, result: ScoreResponse): ScoreJobResult {
  return { ...state, status: 'completed', finished_at: now(), result, error: null };
}

export function failedJob(state: JobState, error: string): ScoreJobResult {
  return { ...state, status: 'failed', finished_at: now(), result: null, error };
}

/** Logs the failure, and returns the ScoreJobResult that tells the caller why. */
export function failJob(state: JobState, error: unknown, log: Logger): Packed {
  const reason = publicMessage(error);
  if (reason === CANCELLED) log.info({ job_id: state.job_id }, 'job stopped');
  else log.error({ job_id: state.job_id, error }, 'job failed');
  return pack(failedJob(state, reason));
}
