import { retryAfterSeconds } from '../client/retry.js';
import { asStructure, isObject, valueAt } from '../core/values.js';
import { type Endpoint, missingKey } from './endpoint.js';
import { statedLimits } from './rate-limit/limit-headers.js';
import { MAX_WAIT_MS } from './rate-limit/retry.js';
import { type ErrorKind, excerpt, RequestError } from './request-error.js';

/** A rule holds when any one of its tests does. */
interface Rule {
  kind: ErrorKind;
  status?: RegExp;
  code?: RegExp;
  /** For providers that give no code. */
  wording?: RegExp;
  explain?: (detail: string, endpoint: Endpoint, status: string) => string;
}

const notAnApi: Rule['explain'] = (detail, { address, variables }) =>
  `${address} is not a model API (${detail}); check ${variables.url}`;

/** The first rule that holds decides. */
const RULES: Rule[] = [
  { kind: 'foreign', status: /^2/, explain: notAnApi },
  { kind: 'invalid', code: /json_validate_failed/ },
  {
    kind: 'rejected',
    status: /413/,
    code: /content_filter|content_policy|flagged_input|invalid_prompt|context_length|exceed_context|tool_use_failed/,
    wording: /request too large|too large to process|exceeds the .{0,20}context|maximum context length|is too long/i,
  },
  {
    kind: 'fatal',
    status: /410|501/,
    explain: (detail, { address, variables }) => `${address} does not serve this (${detail}); check ${variables.url}`,
  },
  { kind: 'overloaded', status: /498|529/, code: /overloaded/ },
  { kind: 'failed', status: /^5|408|409|499/ },
  {
    kind: 'fatal',
    status: /401/,
    code: /invalid_api_key|API_KEY_INVALID/,
    wording: /api key (not valid|expired)|valid api key/i,
    // The provider's own message is left out, because it may quote part of the key.
    explain: (_detail, { key, variables }, status) =>
      key === null
        ? missingKey(variables.key)
        : `the provider refused the key in ${variables.key} (HTTP ${status}); set a valid one`,
  },
  {
    kind: 'fatal',
    status: /402/,
    code: /insufficient_quota|spend_limit|budget_exceeded|billing_|PerDay/,
    wording: /credit balance is too low|API usage limits|budget has been exceeded|limit: 0\b(?!\.\d)/i,
    explain: (detail) => `the quota is spent (${detail}); add credit or raise the limit`,
  },
  { kind: 'busy', status: /429/ },
  {
    kind: 'fatal',
    wording: /anthropic-workspace-id/,
    explain: (detail) =>
      `the key needs a workspace (${detail}); set ANTHROPIC_CUSTOM_HEADERS to "anthropic-workspace-id: …"`,
  },
  {
    kind: 'fatal',
    status: /403/,
    explain: (detail, { variables }) =>
      `the provider denied access (${detail}); check what the key in ${variables.key} may use`,
  },
  {
    kind: 'fatal',
    status: /404/,
    code: /model_not_found/,
    wording: /(invalid|unknown) model|model \S+ (does not exist|not found)/i,
    explain: (detail, { address, variables }) =>
      `${address} does not know the model (${detail}); check its name and ${variables.url}`,
  },
  { kind: 'fatal', status: /^3|405/, explain: notAnApi },
  {
    kind: 'no-schema',
    code: /response_format|output_config/,
    wording: /response_format|output_config|json_schema|structured output/i,
  },
  // A batch of embeddings that is rejected goes again in halves.
  { kind: 'rejected', wording: /too many inputs|batch size/i },
];

/** The fields in which providers put a code. Others may hold what a model wrote, and are never read. */
const CODE_FIELDS = ['code', 'type', 'status', 'param', 'innererror.code', 'details.error_code'];
const DETAIL_CODE_FIELDS = ['reason', 'violations.0.quotaId', 'violations.1.quotaId'];

export interface HttpReply {
  status: number;
  headers: Headers;
  text: string;
}

/** Says what is wrong with a reply, if anything is. `request` is the body that was sent. */
export function errorIn(reply: HttpReply, request: string, endpoint: Endpoint): RequestError | undefined {
  const isWebPage = /^\s*</.test(reply.text);
  // This spares an answer, which may be megabytes of vectors, from being parsed twice.
  if (reply.status < 300 && !isWebPage && !reply.text.includes('"error"')) return undefined;
  const body = asStructure(reply.text);
  const nested = valueAt(body, 'error') ?? valueAt(body, '0.error') ?? valueAt(body, 'choices.0.error');
  if (reply.status < 300 && !isWebPage && !isObject(nested)) return undefined;

  const error = isObject(nested) ? nested : body;
  const status = String(reply.status < 300 && nested ? statusInBody(error) : reply.status);
  // OpenRouter's own message says only that its provider failed. That provider's reply is in `raw`.
  const raw = asStructure(valueAt(error, 'metadata.raw'));
  const cause = valueAt(raw, 'error') ?? raw;
  const messages = [valueAt(cause, 'message'), cause, valueAt(error, 'message'), nested, valueAt(body, 'detail')];
  const message = messages.find(isText) ?? reply.text;
  const details = [valueAt(error, 'details')].flat();
  const codes = [
    ...CODE_FIELDS.flatMap((path) => [valueAt(error, path), valueAt(cause, path)]),
    ...details.flatMap((part) => DETAIL_CODE_FIELDS.map((path) => valueAt(part, path))),
    ...Object.keys(valueAt(error, 'metadata') ?? {}),
  ].filter(isText);
  // A message may quote the request, so wording that the request also holds proves nothing.
  const sent = JSON.stringify(valueAt(request, 'messages') ?? valueAt(request, 'input') ?? '');
  const rule = RULES.find(
    ({ status: statuses, code, wording }) =>
      statuses?.test(status) || code?.test(codes.join(' ')) || (wording?.test(message) && !wording.test(sent)),
  );

  const detail = `HTTP ${status}: ${excerpt(message) || 'no message'}`;
  const kind = rule?.kind ?? 'unexplained';
  const waitMs = retryAfterMs(reply.headers, details);
  if (['busy', 'overloaded', 'failed'].includes(kind) && waitMs !== undefined && waitMs > MAX_WAIT_MS) {
    return new RequestError('postponed', `${detail}; it asks for a wait of ${Math.ceil(waitMs / 60_000)} minutes`);
  }
  const reason = rule?.explain?.(detail, endpoint, status) ?? detail;
  return new RequestError(kind, reason, waitMs, statedLimits(reply.headers));
}

function isText(value: unknown): value is string {
  return typeof value === 'string';
}

/** A gateway that has already sent a 200 can only put the real status in the body. */
function statusInBody(error: unknown): number {
  const code = Number(valueAt(error, 'code'));
  return code >= 400 && code < 600 ? code : 502;
}

function retryAfterMs(headers: Headers, details: unknown[]): number | undefined {
  const seconds = retryAfterSeconds(headers.get('retry-after') ?? undefined);
  const googleDelay = details.map((part) => valueAt(part, 'retryDelay')).find(isText);
  return [
    Number(headers.get('retry-after-ms') ?? undefined),
    Number(seconds) * 1000,
    Number.parseFloat(googleDelay ?? '') * 1000,
  ].find((milliseconds) => milliseconds >= 0);
}
