export const id = 537;
export const ids = [537];
export const modules = {

/***/ 82537:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ScoringServiceClient: () => (/* binding */ ScoringServiceClient)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/contracts/request.ts
var contracts_request = __webpack_require__(16886);
// EXTERNAL MODULE: ./src/contracts/response.ts
var response = __webpack_require__(21068);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/contracts/values.ts + 1 modules
var values = __webpack_require__(38827);
;// CONCATENATED MODULE: ./src/client/faults.ts
const FAULTS_SHOWN = 3;
/** The first places where a value breaks its contract, on one line. */
function describeFaults({ issues }) {
    const shown = issues
        .slice(0, FAULTS_SHOWN)
        .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message));
    if (issues.length > FAULTS_SHOWN)
        shown.push(`and ${issues.length - FAULTS_SHOWN} more`);
    return shown.join('; ');
}

;// CONCATENATED MODULE: ./src/client/answers.ts



const DETAIL_LENGTH = 2000;
/** Hiding a placeholder such as `key` would garble the message. */
const MIN_SECRET_LENGTH = 8;
/** A service may quote the key that it was sent. */
function withoutKey(text, apiKey) {
    return apiKey.length < MIN_SECRET_LENGTH ? text : text.replaceAll(apiKey, '***');
}
/** Python services list validation faults as `{loc, msg, input}`, where `input` repeats the user's data. */
function describeDetail(detail) {
    if (Array.isArray(detail))
        return detail.map(describeDetail).join('; ');
    if (!(0,values/* isObject */.Gv)(detail))
        return (0,values/* asText */.e1)(detail);
    const message = (0,values/* asText */.e1)(detail.msg ?? detail.message ?? detail);
    return Array.isArray(detail.loc) ? `${detail.loc.join('.')}: ${message}` : message;
}
/** The service's own account of an error status. */
function detailOf({ status, text, location }, apiKey) {
    const body = (0,values/* asStructure */.kq)(text);
    const detail = status < 400 && location !== undefined
        ? `it redirects to ${location}, and redirects are not followed; correct the service URL`
        : describeDetail((0,values/* isObject */.Gv)(body) ? (body.detail ?? body.error ?? body) : body);
    return (0,values/* clip */.$Q)(withoutKey(detail, apiKey).trim(), DETAIL_LENGTH) || 'it gave no reason';
}
function parseAnswer(schema, answer, call) {
    const body = (0,values/* asStructure */.kq)(answer.text);
    const parsed = schema.safeParse(body);
    if (parsed.success)
        return parsed.data;
    const fault = typeof body === 'string'
        ? 'is not JSON; check the service URL'
        : `breaks the contract: ${describeFaults(parsed.error)}`;
    throw new errors/* ServiceResponseError */.LQ(`the scoring service's answer to ${call} ${fault}`);
}

// EXTERNAL MODULE: ./src/client/deadline.ts
var deadline = __webpack_require__(16659);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
;// CONCATENATED MODULE: ./src/client/options.ts



const seconds = schemas/* number */.aig().nonnegative();
const Timing = schemas/* strictObject */.rej({
    timeoutSeconds: schemas/* number */.aig().positive().default(120),
    pollIntervalSeconds: seconds.default(3),
    initialPollSeconds: schemas/* number */.aig().positive().optional(),
    maxWaitSeconds: seconds.nullable().default(null),
    retryAttempts: schemas/* int */.Whr().min(1).default(6),
    retryInitialBackoffSeconds: seconds.default(2),
});
// No message repeats the URL or the key, as either may be a secret.
function settingsFrom({ baseUrl, apiKey, onWarning = console.warn, ...timing }) {
    const url = URL.canParse(baseUrl) ? new URL(baseUrl) : undefined;
    if (url === undefined || !/^https?:$/.test(url.protocol)) {
        throw new errors/* InputError */.dz({ message: 'the service URL must start with http:// or https://, then name the host' });
    }
    if (url.username || url.password || url.search) {
        throw new errors/* InputError */.dz({ message: 'the service URL cannot hold a user, password or query; give the API key apart' });
    }
    const key = apiKey?.trim() ?? '';
    if (/[^\x20-\x7e]/.test(key)) {
        throw new errors/* InputError */.dz({ message: 'the API key holds a line break or a character outside ASCII; copy it again' });
    }
    const parsed = Timing.safeParse(timing);
    if (!parsed.success)
        throw new errors/* InputError */.dz({ message: `invalid client options: ${describeFaults(parsed.error)}` });
    const prefix = `${url.pathname.replace(/(\/v1)?\/*$/, '')}/v1`;
    return { ...parsed.data, origin: url.origin, prefix, apiKey: key, onWarning };
}

;// CONCATENATED MODULE: ./src/client/retry.ts
const READ_RETRY_STATUSES = [502, 503, 504];
/** A read is always safe to repeat. A submission is only when it cannot have made a job. */
function mayRetry(method, outcome) {
    if (method === 'GET')
        return 'fault' in outcome || READ_RETRY_STATUSES.includes(outcome.status);
    return 'fault' in outcome ? !outcome.sent : outcome.status === 503;
}
/** The wait after a failed try, counted from 1. */
function backoffSeconds(initialSeconds, attempt) {
    return initialSeconds * 2 ** (attempt - 1);
}

// EXTERNAL MODULE: ./node_modules/proxy-from-env/index.js
var proxy_from_env = __webpack_require__(98182);
;// CONCATENATED MODULE: ./src/client/transport.ts



const CONNECT_TIMEOUT_MS = 10_000;
/** The signal closes every socket, one that is still connecting too. */
async function connectionTo(origin, signal) {
    const { Client, ProxyAgent } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 46752, 19));
    const untimed = { headersTimeout: 0, bodyTimeout: 0 };
    const socket = { signal, timeout: CONNECT_TIMEOUT_MS };
    const proxy = (0,proxy_from_env/* getProxyForUrl */.T)(origin);
    if (proxy === '')
        return new Client(origin, { ...untimed, connect: socket });
    if (!/^https?:/i.test(proxy) || !URL.canParse(proxy)) {
        throw new errors/* InputError */.dz({ message: 'HTTPS_PROXY, HTTP_PROXY or ALL_PROXY must be a URL such as http://proxy:3128' });
    }
    // Left to itself, undici dials a proxy that hangs up again at once, thousands of times.
    function dialOnce(target, options) {
        const client = new Client(target, options);
        return client.on('connectionError', (_origin, _targets, error) => void client.destroy(error));
    }
    return new ProxyAgent({ ...untimed, uri: proxy, proxyTls: socket, requestTls: socket, factory: dialOnce });
}
/**
 * Makes one try, on a connection of its own, and follows no redirect. On a kept-alive connection that the service
 * has just closed, a submission would fail with no way to tell whether it arrived.
 */
async function send(call, seconds, signal) {
    let sent = false;
    // undici asks for the body only once it is connected.
    function* watched(bytes) {
        sent = true;
        yield bytes;
    }
    const reason = () => new Error(`${sent || !call.body ? 'no answer' : 'no connection'} within ${seconds} s`);
    try {
        return await (0,deadline/* withDeadline */.N)({ seconds, reason, signal }, async (ended) => {
            const connection = await connectionTo(call.origin, ended);
            ended.throwIfAborted();
            ended.addEventListener('abort', () => void connection.destroy());
            // undici takes any iterable as a body, though its types do not say so.
            const body = call.body && watched(call.body);
            const { statusCode, headers, body: reply } = await connection.request({ ...call, body });
            return { status: statusCode, text: await reply.text(), location: headers.location?.toString() };
        });
    }
    catch (error) {
        if (signal?.aborted || error instanceof errors/* InputError */.dz)
            throw error;
        // A host with several addresses fails with a code and no message.
        return { fault: (0,errors/* messageOf */.bD)(error) || ((0,errors/* codeOf */.$N)(error) ?? 'connection error'), sent };
    }
}

;// CONCATENATED MODULE: ./src/client/client.ts










const POLL_GROWTH = 1.5;
async function pause(seconds, signal) {
    await (0,promises_.setTimeout)(seconds * 1000, undefined, { signal }).catch(() => signal?.throwIfAborted());
}
/** A Scorer over HTTP. It keeps no state and no connection, so there is nothing to close. */
class ScoringServiceClient {
    #settings;
    constructor(options) {
        this.#settings = settingsFrom(options);
    }
    /** Submits a job and polls until it ends. */
    score(request, { signal, onSubmitted, onProgress } = {}) {
        const { maxWaitSeconds: seconds, pollIntervalSeconds, initialPollSeconds, apiKey } = this.#settings;
        let awaited = 'the scoring service had not accepted the job';
        const reason = () => new errors/* WaitLimitError */.Dw(`${awaited} when the wait limit of ${seconds} s ran out`);
        return (0,deadline/* withDeadline */.N)({ seconds, reason, signal }, async (signal) => {
            const submitted = await this.submitScore(request, { signal });
            const id = submitted.job_id;
            awaited = `scoring job ${id} was still unfinished`;
            onSubmitted?.(submitted);
            for (let wait = initialPollSeconds ?? pollIntervalSeconds;; wait *= POLL_GROWTH) {
                const job = await this.getScoreJob(id, { signal });
                onProgress?.(job);
                if (job.status === 'failed') {
                    throw new errors/* ScoreJobFailedError */.L$(id, withoutKey(job.error ?? 'the service gave no reason', apiKey));
                }
                if (job.status === 'completed') {
                    if (job.result === null)
                        throw new errors/* ServiceResponseError */.LQ(`scoring job ${id} completed with no result`);
                    return job.result;
                }
                await pause(Math.min(wait, pollIntervalSeconds), signal);
            }
        });
    }
    /** Returns as soon as the service has accepted the job. */
    async submitScore(request, { signal } = {}) {
        const known = contracts_request/* ScoreRequest */.W5.safeParse(request);
        if (!known.success)
            throw new errors/* InputError */.dz({ message: `invalid score request: ${describeFaults(known.error)}` });
        return this.#call('/score-jobs', response/* ScoreJobSubmitted */.PZ, signal, Buffer.from(JSON.stringify(known.data)));
    }
    getScoreJob(jobId, { signal } = {}) {
        return this.#call(`/score-jobs/${encodeURIComponent(jobId)}`, response/* ScoreJobResult */.xC, signal);
    }
    listEvaluators({ signal } = {}) {
        return this.#call('/evaluators', response/* EvaluatorCatalogueResponse */.ot, signal);
    }
    async #call(route, schema, signal, body) {
        const { origin, prefix, apiKey, timeoutSeconds, retryAttempts, retryInitialBackoffSeconds } = this.#settings;
        const headers = {
            accept: 'application/json',
            ...(apiKey && { 'x-api-key': apiKey }),
            ...(body && { 'content-type': 'application/json', 'content-length': String(body.length) }),
        };
        const call = { method: body ? 'POST' : 'GET', origin, path: prefix + route, headers, body };
        const name = `${call.method} ${call.path}`;
        for (let attempt = 1;; attempt++) {
            const outcome = await send(call, timeoutSeconds, signal);
            if ('status' in outcome && outcome.status < 300)
                return parseAnswer(schema, outcome, name);
            const failure = this.#failure(outcome, name);
            if (attempt === retryAttempts || !mayRetry(call.method, outcome))
                throw failure;
            const wait = backoffSeconds(retryInitialBackoffSeconds, attempt);
            this.#settings.onWarning(`${failure.message}; retrying in ${wait} s (try ${attempt + 1} of ${retryAttempts})`);
            await pause(wait, signal);
        }
    }
    #failure(outcome, call) {
        const { origin, apiKey } = this.#settings;
        if ('status' in outcome)
            return new errors/* ServiceHttpError */.iL(outcome.status, detailOf(outcome, apiKey), call);
        const message = `the scoring service at ${origin} did not answer ${call}: ${outcome.fault}`;
        return new errors/* ServiceTransportError */.X1(outcome.sent ? `${message}; the job may exist, so it was not sent again` : message);
    }
}


/***/ }),

/***/ 98182:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ getProxyForUrl)
/* harmony export */ });


var DEFAULT_PORTS = {
  ftp: 21,
  gopher: 70,
  http: 80,
  https: 443,
  ws: 80,
  wss: 443,
};

function parseUrl(urlString) {
  try {
    return new URL(urlString);
  } catch {
    return null;
  }
}

/**
 * @param {string|object|URL} url - The URL as a string or URL instance, or a
 *   compatible object (such as the result from legacy url.parse).
 * @return {string} The URL of the proxy that should handle the request to the
 *  given URL. If no proxy is set, this will be an empty string.
 */
function getProxyForUrl(url) {
  var parsedUrl = (typeof url === 'string' ? parseUrl(url) : url) || {};
  var proto = parsedUrl.protocol;
  var hostname = parsedUrl.host;
  var port = parsedUrl.port;
  if (typeof hostname !== 'string' || !hostname || typeof proto !== 'string') {
    return '';  // Don't proxy URLs without a valid scheme or host.
  }

  proto = proto.split(':', 1)[0];
  // Stripping ports in this way instead of using parsedUrl.hostname to make
  // sure that the brackets around IPv6 addresses are kept.
  hostname = hostname.replace(/:\d*$/, '');
  port = parseInt(port) || DEFAULT_PORTS[proto] || 0;
  if (!shouldProxy(hostname, port)) {
    return '';  // Don't proxy URLs that match NO_PROXY.
  }

  var proxy = getEnv(proto + '_proxy') || getEnv('all_proxy');
  if (proxy && proxy.indexOf('://') === -1) {
    // Missing scheme in proxy, default to the requested URL's scheme.
    proxy = proto + '://' + proxy;
  }
  return proxy;
}

/**
 * Determines whether a given URL should be proxied.
 *
 * @param {string} hostname - The host name of the URL.
 * @param {number} port - The effective port of the URL.
 * @returns {boolean} Whether the given URL should be proxied.
 * @private
 */
function shouldProxy(hostname, port) {
  var NO_PROXY = getEnv('no_proxy').toLowerCase();
  if (!NO_PROXY) {
    return true;  // Always proxy if NO_PROXY is not set.
  }
  if (NO_PROXY === '*') {
    return false;  // Never proxy if wildcard is set.
  }

  return NO_PROXY.split(/[,\s]/).every(function(proxy) {
    if (!proxy) {
      return true;  // Skip zero-length hosts.
    }
    var parsedProxy = proxy.match(/^(.+):(\d+)$/);
    var parsedProxyHostname = parsedProxy ? parsedProxy[1] : proxy;
    var parsedProxyPort = parsedProxy ? parseInt(parsedProxy[2]) : 0;
    if (parsedProxyPort && parsedProxyPort !== port) {
      return true;  // Skip if ports don't match.
    }

    if (!/^[.*]/.test(parsedProxyHostname)) {
      // No wildcards, so stop proxying if there is an exact match.
      return hostname !== parsedProxyHostname;
    }

    if (parsedProxyHostname.charAt(0) === '*') {
      // Remove leading wildcard.
      parsedProxyHostname = parsedProxyHostname.slice(1);
    }
    // Stop proxying if the hostname ends with the no_proxy host.
    return !hostname.endsWith(parsedProxyHostname);
  });
}

/**
 * Get the value for an environment variable.
 *
 * @param {string} key - The name of the environment variable.
 * @return {string} The value of the environment variable.
 * @private
 */
function getEnv(key) {
  return process.env[key.toLowerCase()] || process.env[key.toUpperCase()] || '';
}


/***/ })

};
