import { ScoregateError } from '../errors.js';

/** Why a call or a job failed, in words for the caller. */
export class HttpError extends ScoregateError {
  override name = 'HttpError';

  constructor(
    readonly status: 400 | 401 | 403 | 404 | 413 | 422 | 503,
    message: string,
  ) {
    super(message);
  }
}

export function publicMessage(error: unknown): string {
  return error instanceof ScoregateError ? error.message : 'the service had an internal error; see its log';
}
