import { ScoregateError } from '../errors.js';

export type RefusalStatus = 400 | 401 | 403 | 404 | 413 | 422 | 503;

/** Why a call is turned away, or a job cannot finish, in words for the caller. */
export class Refusal extends ScoregateError {
  override name = 'Refusal';

  constructor(
    readonly status: RefusalStatus,
    message: string,
  ) {
    super(message);
  }
}

export function explain(error: unknown): string {
  return error instanceof ScoregateError ? error.message : 'the service met an internal fault; see its log';
}
