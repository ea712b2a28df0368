import { clip, valueAt } from '../core/values.js';
import { codeOf, messageOf } from '../errors.js';
import { type Endpoint, missingKey } from './endpoint.js';

/** A request that got no answer. `rejected` concerns only that request; after `fatal`, none can succeed. */
export class RequestError extends Error {
  constructor(
    readonly kind: 'busy' | 'unreachable' | 'failed' | 'slow' | 'rejected' | 'fatal',
    /** Not the message, because the SDKs replace an error whose message mentions a timeout. */
    readonly reason: string,
    readonly retryAfterMs?: number,
  ) {
    super(kind);
  }
}

const BAD_KEY = /invalid_api_key|api key not valid/i;
const SPENT = /insufficient_quota|spend_limit_reached|billing_|credit balance is too low|specified api usage limits/i;
const UNKNOWN_MODEL = /model_not_found|(invalid|unknown) model|model \S+ (does not exist|not found)/i;
const NO_SCHEMA = /response_format|output_config|structured outputs?/i;
/** OpenAI's 429 for a request that is larger than a whole minute's tokens. */
const NEVER_FITS = /request too large/i;
const DROPPED_CODES = ['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET'];

type Headers = Record<string, string | string[] | undefined>;

export function responseError(status: number, headers: Headers, body: string, endpoint: Endpoint): RequestError {
  const { variables, key, address } = endpoint;
  const detail = `HTTP ${status}: ${messageIn(body)}`;
  const fatal = (cause: string, remedy: string) => new RequestError('fatal', `${cause} (${detail}); ${remedy}`);

  if (status >= 500 || status === 408 || status === 409)
    return new RequestError('failed', detail, retryAfterMs(headers));
  if (status === 401 || BAD_KEY.test(body)) {
    // The provider's own message is left out, because it may quote part of the key.
    const refused = `the provider refused the key in ${variables.key} (HTTP ${status}); set a valid one`;
    return new RequestError('fatal', key === null ? missingKey(variables.key) : refused);
  }
  if (status === 402 || SPENT.test(body)) return fatal('the quota is spent', 'add credit or raise the limit');
  if (status === 403) return fatal('the provider denied access', `check what the key in ${variables.key} may use`);
  if (status === 429 && !NEVER_FITS.test(body)) return new RequestError('busy', detail, retryAfterMs(headers));
  if (status === 404 || UNKNOWN_MODEL.test(body)) {
    return fatal(`${address} does not know the model`, `check its name and ${variables.url}`);
  }
  if (status < 400 || status === 405) return fatal(`${address} is not a model API`, `check ${variables.url}`);
  if (NO_SCHEMA.test(body)) return fatal('the model takes no JSON schema', 'choose one with structured output');
  return new RequestError('rejected', detail);
}

export function connectionError(error: unknown): RequestError {
  const code = codeOf(error) ?? 'connection error';
  return new RequestError(DROPPED_CODES.includes(code) ? 'failed' : 'unreachable', messageOf(error) || code);
}

/** Compatible servers each keep their message somewhere else. */
function messageIn(body: string): string {
  const message = ['error.message', '0.error.message', 'message', 'error', 'detail']
    .map((path) => valueAt(body, path))
    .find((value) => typeof value === 'string');
  return excerpt(message ?? body) || 'no message';
}

/** The start of a provider's text, on one line. */
export function excerpt(text: string): string {
  return clip(text.trim().replace(/\s+/g, ' '), 300);
}

function retryAfterMs(headers: Headers): number | undefined {
  const after = String(headers['retry-after']);
  const readings = [Number(headers['retry-after-ms']), Number(after) * 1000, Date.parse(after) - Date.now()];
  return readings.find((milliseconds) => milliseconds >= 0);
}
