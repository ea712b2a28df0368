import type { Redis } from 'ioredis';
import { HttpError } from '../http-error.js';
import { type JobState, now, type Plan, stateOf } from '../job.js';
import { KEEP_FINISHED_SECONDS } from '../limits.js';
import { DAMAGED, type Packed } from '../packed.js';
import { PREFIX } from './redis.js';

/** Removes partial jobs, left by a replica that died while storing them. */
const KEEP_UNFINISHED_SECONDS = 7 * 24 * 3600;

// Scripts, not transactions: after a failover the refused command is sent again, and it must be the whole change.
const CREATE = `
redis.call('HSET', KEYS[1], 'submitted_at', ARGV[1], 'total', ARGV[2], 'outline', ARGV[3])
redis.call('EXPIRE', KEYS[1], ${KEEP_UNFINISHED_SECONDS})`;
const END = `
redis.call('SET', KEYS[2], ARGV[1], 'EX', ${KEEP_FINISHED_SECONDS}, 'NX')
redis.call('UNLINK', KEYS[1])`;

// A part may be run twice, or after its job has ended. In both cases its field is gone, and these change nothing.
const CLAIM_PART = `
local part = redis.call('HGET', KEYS[1], 'part:' .. ARGV[1])
if part then redis.call('HSETNX', KEYS[1], 'started_at', ARGV[2]) end
return part`;
const FINISH_PART = `
if redis.call('HDEL', KEYS[1], 'part:' .. ARGV[1]) == 0 then return end
redis.call('HSET', KEYS[1], 'results:' .. ARGV[1], ARGV[2])
redis.call('HINCRBY', KEYS[1], 'completed', ARGV[3])`;

export type JobRecords = ReturnType<typeof jobRecords>;

function asBuffer(packed: Packed): Buffer {
  return Buffer.from(packed.buffer, packed.byteOffset, packed.length);
}

/**
 * A job's data: one hash while it is unfinished, then one value. It is kept beside BullMQ's jobs, whose data is JSON
 * text that the HTTP thread would have to write and parse.
 */
export function jobRecords(redis: Redis) {
  const work = (key: string) => `${PREFIX}:work:${key}`;
  const outcome = (key: string) => `${PREFIX}:outcome:${key}`;

  async function state(key: string): Promise<JobState | undefined> {
    const fields = await redis.hmget(work(key), 'submitted_at', 'started_at', 'completed', 'total');
    const [submitted_at, started_at, completed, total] = fields;
    const counts = { completed_evaluations: Number(completed), total_evaluations: Number(total) };
    return submitted_at ? stateOf(key, { submitted_at, started_at, ...counts }) : undefined;
  }

  async function required(key: string, field: string): Promise<Packed> {
    const value = await redis.hgetBuffer(work(key), field);
    if (value === null) throw new HttpError(422, DAMAGED);
    return value;
  }

  return {
    state,
    hasOutcome: async (key: string) => (await redis.exists(outcome(key))) === 1,
    /** The outcome is read second, as it replaces the state. */
    find: async (key: string) => (await state(key)) ?? (await redis.getBuffer(outcome(key))) ?? undefined,

    create: (key: string, { evaluations, outline }: Plan) =>
      redis.eval(CREATE, 1, work(key), now(), evaluations, asBuffer(outline)),
    addPart: (key: string, index: number, part: Packed) => redis.hset(work(key), `part:${index}`, asBuffer(part)),
    discard: (key: string) => redis.unlink(work(key)),

    /** Null when there is nothing left to do for the part. */
    claimPart: (key: string, index: number) =>
      redis.callBuffer('EVAL', CLAIM_PART, 1, work(key), index, now()) as Promise<Buffer | null>,
    finishPart: (key: string, index: number, results: Packed, evaluations: number) =>
      redis.eval(FINISH_PART, 1, work(key), index, asBuffer(results), evaluations),

    outline: (key: string) => required(key, 'outline'),
    results: (key: string, index: number) => required(key, `results:${index}`),
    /** A later outcome does not replace the first. */
    end: (key: string, packed: Packed) => redis.eval(END, 2, work(key), outcome(key), asBuffer(packed)),
  };
}
