import { setMaxListeners } from 'node:events';
import { cancelled } from './job.js';

/** Gives all the running parts of a job one signal, so that one abort ends all its judge calls. */
export function jobSignals() {
  const jobs = new Map<string, { controller: AbortController; parts: number }>();
  return {
    async run<Output>(key: string, scorePart: (signal: AbortSignal) => Promise<Output>): Promise<Output> {
      const job = jobs.get(key) ?? { controller: new AbortController(), parts: 0 };
      jobs.set(key, job);
      job.parts++;
      setMaxListeners(0, job.controller.signal);
      return scorePart(job.controller.signal).finally(() => --job.parts === 0 && jobs.delete(key));
    },
    abort: (key: string) => jobs.get(key)?.controller.abort(cancelled()),
  };
}

/** A new signal that aborts with the job's. One from AbortSignal.any is never freed while it has a listener. */
export function follow(job: AbortSignal): AbortSignal {
  const controller = new AbortController();
  job.addEventListener('abort', () => controller.abort(job.reason));
  return controller.signal;
}
