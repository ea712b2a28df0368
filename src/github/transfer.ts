import { awaitWithin } from '../client/deadline.js';
import { ScoregateError } from '../errors.js';

const TRANSFER_SECONDS = 120;

/** Stops waiting for an artifact or cache transfer, which takes no signal, when time is up or the job is cancelled. */
export function boundedTransfer<T>(signal: AbortSignal, transfer: () => Promise<T>): Promise<T> {
  const reason = () => new ScoregateError(`it took more than ${TRANSFER_SECONDS} s`);
  return awaitWithin({ seconds: TRANSFER_SECONDS, reason, signal }, transfer);
}
