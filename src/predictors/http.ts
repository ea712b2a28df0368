import { unescape as unescapeUrl } from 'node:querystring';
import PQueue from 'p-queue';
import type { Dispatcher } from 'undici';
import { describeConnectionError, openConnections } from '../client/connections.js';
import { withDeadline } from '../client/deadline.js';
import { retryAfterSeconds } from '../client/retry.js';
import type { Prediction, Predictor } from '../core/prediction.js';
import { isObject, valueAt } from '../core/values.js';
import { codeOf, ScoregateError } from '../errors.js';
import { parseLenientJson } from '../files/json-text.js';
import { MIB } from '../files/limits.js';
import { excerpt } from '../models/request-error.js';
import type { HttpRequest, RequestTemplate } from './http-request.js';
import { isOutageStatus } from './outage.js';
import { type Outage, withRetries } from './retry.js';
import { type Pace, type PredictorDependencies, withLatency } from './types.js';

export interface HttpSettings extends Pace {
  request: RequestTemplate;
  output: string | undefined;
  retries: number;
}

type Reply = Pick<Dispatcher.ResponseData, 'statusCode' | 'headers'> & { text: string };

const MAX_REPLY_MEBIBYTES = 16;
const MAX_REDIRECTS = 5;
/** These say that the request is set up wrongly. Any other 4xx is the application refusing one input. */
const REMEDIES: Record<number, string> = {
  401: 'check the credentials in `http.headers`',
  403: 'check the credentials in `http.headers`',
  404: 'check `http.url`',
  405: 'check `http.method`',
  407: "check the proxy's credentials",
};
const STREAMED =
  'the endpoint streams its answer as events; turn that off in `http.body`, as with `stream: false`, or read them in a `function`';
const WEB_PAGE =
  'the endpoint answered with a web page, such as one to sign in; check `http.url` and `http.headers`, or put the page in JSON if it is the answer';
/** An endpoint that has answered other items may also mean by these that it refuses one. */
const MAY_BE_ONE_INPUT = [403, 404];

/** Only within the origin, so that credentials stay with it, and only where the request is repeated as it was. */
function redirectOf({ url, method }: HttpRequest, { statusCode, headers }: Reply): URL | undefined {
  const keepsRequest = [307, 308, ...(method === 'GET' ? [301, 302, 303] : [])].includes(statusCode);
  const { location } = headers;
  if (!keepsRequest || typeof location !== 'string' || !URL.canParse(location, url.href)) return undefined;
  const next = new URL(location, url);
  return next.origin === url.origin ? next : undefined;
}

function failureOf({ statusCode: status, headers, text }: Reply, mayWork: boolean): Prediction | Outage {
  const cause = `the endpoint answered HTTP ${status} (${excerpt(text) || 'no message'})`;
  if (isOutageStatus(status)) {
    return { outage: cause, retryAfterSeconds: retryAfterSeconds(headers['retry-after']?.toString()) };
  }
  const remedy = status < 400 ? `it redirects to ${headers.location}, so check \`http.url\`` : REMEDIES[status];
  if (remedy && !(mayWork && MAY_BE_ONE_INPUT.includes(status))) throw new ScoregateError(`${cause}; ${remedy}`);
  return { error: cause };
}

/** Sends one request for each task. A retry keeps its turn, so an endpoint in trouble gets no more calls meanwhile. */
export function httpPredictor(settings: HttpSettings, deps: PredictorDependencies): Predictor {
  const { output, timeout_seconds: timeout } = settings;
  const queue = new PQueue({ concurrency: settings.concurrency });
  const closed = new AbortController();
  const timedOut = () => new Error(`no answer within ${timeout} s (predict.timeout_seconds)`);
  let hasAnswered = false;
  const connections = new Map<string, Promise<Dispatcher>>();

  function connectionsTo({ origin }: URL): Promise<Dispatcher> {
    const opened = connections.get(origin) ?? openConnections(origin, closed.signal, MAX_REPLY_MEBIBYTES * MIB);
    connections.set(origin, opened);
    return opened;
  }

  async function send(request: HttpRequest, signal: AbortSignal, redirects = 0): Promise<Reply> {
    const { url, method, body } = request;
    const login = url.username && Buffer.from(unescapeUrl(`${url.username}:${url.password}`)).toString('base64');
    const headers = { ...(login && { authorization: `Basic ${login}` }), ...request.headers };
    const options = { origin: url.origin, path: url.pathname + url.search, method, headers, body, signal };
    const response = await (await connectionsTo(url)).request(options);
    const reply = { ...response, text: await response.body.text() };
    const next = redirects < MAX_REDIRECTS ? redirectOf(request, reply) : undefined;
    return next ? send({ ...request, url: next }, signal, redirects + 1) : reply;
  }

  function read({ text, headers }: Reply): Prediction {
    const json = parseLenientJson(text);
    const type = String(headers['content-type']);
    // Scored as text, its pieces would hide a forbidden word and break up a wanted one.
    if (json === undefined && /event-stream|ndjson|jsonl/i.test(type)) throw new ScoregateError(STREAMED);
    if (/html/i.test(type) && /^\s*<(?:!doctype html|html)/i.test(text)) throw new ScoregateError(WEB_PAGE);
    if (output === undefined) {
      if (isObject(json)) return deps.toPrediction(json);
      const isJson = json !== undefined && /json/i.test(type);
      return deps.toPrediction({ output: isJson ? json : text });
    }
    if (json === undefined) return { error: `the reply is not JSON, so it has no "${output}": ${excerpt(text)}` };
    const answer = valueAt(json, output.replace(/\[(\d+)\]/g, '.$1').replace(/^\$?\./, '')) ?? null;
    if (answer !== null) return deps.toPrediction({ output: answer });
    return { error: `the reply has no "${output}", which \`http.output\` names: ${excerpt(text)}` };
  }

  async function attempt(request: HttpRequest, signal: AbortSignal, isLast: boolean): Promise<Prediction | Outage> {
    await connectionsTo(request.url);
    signal.throwIfAborted();
    const startedAt = performance.now();
    let reply: Reply;
    try {
      reply = await withDeadline({ seconds: timeout, reason: timedOut, signal }, (limit) => send(request, limit));
    } catch (error) {
      signal.throwIfAborted();
      if (codeOf(error) === 'UND_ERR_RES_EXCEEDED_MAX_SIZE') {
        return { error: `the reply is larger than ${MAX_REPLY_MEBIBYTES} MiB` };
      }
      return { outage: `the endpoint ${request.url.origin} failed: ${describeConnectionError(error)}` };
    }
    const seconds = (performance.now() - startedAt) / 1000;
    if (reply.statusCode >= 300) return failureOf(reply, hasAnswered || !isLast);
    hasAnswered = true;
    return withLatency(read(reply), seconds);
  }

  return {
    predict: (task, signal) =>
      queue.add(() =>
        withRetries((isLast) => attempt(settings.request(task), signal, isLast), { ...deps, ...settings }, signal),
      ),
    close: async () => closed.abort(),
  };
}
