import { type Logger, pino } from 'pino';
import { codeOf } from '../errors.js';

export type { Logger };

/** An error's message may quote an item, so only its type and stack are logged. */
function withoutMessage(error: unknown) {
  if (!(error instanceof Error)) return { type: typeof error };
  const frames = (error.stack ?? '').replace(error.message, '').split('\n').slice(1, 6);
  return { type: error.name, code: codeOf(error), at: frames.map((frame) => frame.trim()) };
}

/** JSON lines on standard output. */
export function createLog(): Logger {
  return pino({
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { error: withoutMessage },
  });
}
