import type { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { MIB } from '../files/limits.js';
import { HttpError } from './http-error.js';
import type { Backlog, JobStore } from './job.js';
import { MAX_BACKLOG, MAX_BODY_BYTES } from './limits.js';
import type { WorkerPool } from './worker-pool.js';

function checkSize(bytes: number): void {
  if (bytes > MAX_BODY_BYTES) {
    throw new HttpError(413, `the body is larger than ${MAX_BODY_BYTES / MIB} MiB; send fewer items in each job`);
  }
}

/** Reads, checks and stores submissions, within the limits on a body and on queued work. */
export function createSubmit(store: JobStore, pool: Pick<WorkerPool, 'plan'>) {
  /** Uploads in progress count as queued, or many at once could exceed the limit. */
  const uploading: Backlog = { jobs: 0, bytes: 0 };

  function checkRoom(stored: Backlog): void {
    if (stored.jobs + uploading.jobs > MAX_BACKLOG.jobs || stored.bytes + uploading.bytes > MAX_BACKLOG.bytes) {
      throw new HttpError(503, 'too much work is queued; try again later');
    }
  }

  return async (key: string, body: Readable, contentLength: number) => {
    checkSize(contentLength);
    const chunks: Uint8Array[] = [];
    let bytes = 0;
    uploading.jobs++;
    try {
      const stored = await store.backlog();
      checkRoom(stored);
      for await (const chunk of body.iterator({ destroyOnReturn: false })) {
        bytes += chunk.length;
        uploading.bytes += chunk.length;
        checkSize(bytes);
        checkRoom(stored);
        // A copy owns its memory, which can then move to another thread.
        chunks.push(new Uint8Array(chunk));
        // A fast upload would otherwise fill every turn of the event loop, and a poll needs several.
        await nextTurn();
      }
      const plan = await pool.plan(chunks);
      await store.add(key, plan);
      return plan;
    } finally {
      uploading.jobs--;
      uploading.bytes -= bytes;
    }
  };
}
