export const id = 172;
export const ids = [172];
export const modules = {

/***/ 43172:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createJudge: () => (/* binding */ createJudge)
});

// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/judge/endpoint.ts
var judge_endpoint = __webpack_require__(99762);
// EXTERNAL MODULE: ./src/judge/grade.ts
var grade = __webpack_require__(80688);
// EXTERNAL MODULE: ./src/judge/fault.ts
var fault = __webpack_require__(69939);
// EXTERNAL MODULE: ./src/judge/judge.ts
var judge = __webpack_require__(43872);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./src/judge/pace.ts
const FIRST_WIDTH = 2;
/** How wide to go before any answer has come. */
const FIRST_TARGET = 100;
const FIRST_STEP = 32;
/** One more slot opens every RAMP_MS / width, so that a refusal comes back before many more calls have left. */
const RAMP_MS = 40;
/** After a limit is found, a higher one is tried after this many answers, or this long. */
const PROBE_ANSWERS = 40;
const PROBE_MS = 60_000;
/** Answers this slow may come from a server that queues what it cannot serve, and never refuses. */
const SLOW_ANSWER_MS = 30_000;
const MAX_HOLD_MS = 60_000;
/** The fractions of its multiples spread evenly, with no need for chance. */
const GOLDEN_RATIO = 1.618;
const REFUSALS_REMEMBERED = 1024;
/**
 * Finds how many calls a provider takes, from its answers and refusals alone. It has no clock of its own.
 *
 * `width` slots may be in use. It creeps up to `target`, which takes a doubling step each round trip, and falls to
 * the slots in use when two calls in a row are refused. That finds a limit on concurrent calls. A provider that refuses
 * even a lone call limits calls per period instead, and from then on a slot stays in use for that period.
 */
class Pace {
    maxRunning;
    width = FIRST_WIDTH;
    target = FIRST_TARGET;
    step = FIRST_STEP;
    widenedAt = 0;
    /** Only the answer to a call later than this one says anything about the present target. */
    targetSetAfter = 0;
    limit;
    holdMs = 0;
    /** When each answered call gives up its slot, soonest first. */
    held = [];
    pausedUntil = 0;
    answeredSincePause = false;
    running = 0;
    taken = 0;
    unreplaced = 0;
    refused = new Set();
    constructor(maxRunning) {
        this.maxRunning = maxRunning;
    }
    /** Milliseconds until a slot is free; Infinity when only the end of a call can free one. */
    delay(now) {
        if (this.running >= this.maxRunning)
            return Number.POSITIVE_INFINITY;
        if (now < this.pausedUntil)
            return this.pausedUntil - now;
        if (this.inUse(now) < this.width)
            return 0;
        const widensAt = this.width < this.target ? this.widenedAt + RAMP_MS / this.width : Number.POSITIVE_INFINITY;
        return Math.max(0, Math.min(widensAt, this.held[0] ?? widensAt) - now);
    }
    take(now) {
        const others = this.inUse(now);
        if (others >= this.width) {
            this.width++;
            this.widenedAt = now;
        }
        const replacesRefused = this.unreplaced > 0;
        if (replacesRefused)
            this.unreplaced--;
        this.running++;
        return { number: ++this.taken, takenAt: now, alone: others === 0, replacesRefused };
    }
    /** For a call whose end says nothing about the provider's limit. */
    release() {
        this.running--;
    }
    /** `backlog` is the number of calls that wait for a slot. */
    answer(slot, now, backlog) {
        this.release();
        this.answeredSincePause = true;
        if (this.limit)
            this.limit.answers++;
        const freeAt = slot.takenAt + this.holdMs;
        if (freeAt > now)
            this.held.splice(this.held.findLastIndex((time) => time <= freeAt) + 1, 0, freeAt);
        const provesTarget = slot.number > this.targetSetAfter && this.width >= this.target;
        if (provesTarget && now - slot.takenAt < SLOW_ANSWER_MS && this.isWorthProbing(slot, now, backlog)) {
            this.aim(this.target + this.step, this.step * 2);
            // Out of step with the other slots, or a provider that only limits bursts would refuse every probe.
            if (this.limit)
                this.widenedAt = now + (now - slot.takenAt) * ((slot.number * GOLDEN_RATIO) % 1);
        }
    }
    refuse(slot, now, waitMs) {
        this.release();
        const repeated = slot.replacesRefused || this.refused.has(slot.number - 1) || this.refused.has(slot.number + 1);
        if (this.refused.size >= REFUSALS_REMEMBERED)
            this.refused.clear();
        this.refused.add(slot.number);
        this.unreplaced = repeated ? 0 : this.unreplaced + 1;
        if (!repeated)
            return;
        const others = this.inUse(now);
        this.width = Math.max(1, Math.min(this.width, others));
        if (slot.alone && others === 0)
            this.pause(now, waitMs);
        else {
            this.limit = { foundAt: now, answers: 0, waitMs };
            this.aim(this.width, 1);
        }
    }
    /** With no answer since the last pause this is an outage, which tells nothing of a period. */
    pause(now, waitMs) {
        const limited = this.answeredSincePause;
        this.pausedUntil = now + waitMs;
        this.holdMs = limited ? Math.min(this.holdMs + waitMs, MAX_HOLD_MS) : 0;
        this.answeredSincePause = false;
        this.limit = undefined;
        this.aim(limited ? FIRST_TARGET : 1, FIRST_STEP);
    }
    isWorthProbing(slot, now, backlog) {
        if (!this.limit || now - this.limit.foundAt >= PROBE_MS)
            return backlog > 0;
        // A refused probe must wait, which would delay the end of a run that has less than that left to do.
        const remainingMs = (backlog / this.width) * Math.max(now - slot.takenAt, this.holdMs);
        return this.limit.answers >= PROBE_ANSWERS && remainingMs > this.limit.waitMs;
    }
    aim(target, nextStep) {
        this.target = target;
        this.step = nextStep;
        this.targetSetAfter = this.taken;
    }
    inUse(now) {
        while ((this.held[0] ?? Number.POSITIVE_INFINITY) <= now)
            this.held.shift();
        return this.running + this.held.length;
    }
}

;// CONCATENATED MODULE: ./src/judge/retry.ts

/** A call that has spent this much on faults is given up. */
const FAULT_ALLOWANCE = 6;
/** A provider that asks for a longer wait is out of its hourly or daily quota. */
const MAX_WAIT_MS = 300_000;
const MIN_WAIT_MS = 20;
/**
 * `cost` is what a fault takes from its call's allowance: nothing where the call cannot be to blame. `restMs` is the
 * first wait when the provider names none. `patienceMs` is how long such faults may go on with no answer at all.
 */
const RETRY = {
    busy: { cost: 0, restMs: 1000, patienceMs: 65_000 },
    unreachable: { cost: 0, restMs: 250, patienceMs: 5000 },
    failed: { cost: 1, restMs: 200, patienceMs: 20_000 },
    slow: { cost: 2, restMs: 200, patienceMs: 20_000 },
};
function isPassing(error) {
    return error instanceof fault/* Fault */.vC && error.kind in RETRY;
}
/** The provider's own figure, else one that doubles as the call spends its allowance. */
function waitAfter({ kind, retryAfterMs }, spent) {
    return Math.min(Math.max(retryAfterMs ?? RETRY[kind].restMs * 2 ** spent, MIN_WAIT_MS), MAX_WAIT_MS);
}

;// CONCATENATED MODULE: ./src/judge/turns.ts
/** A queue for each caller, served in rotation. An entry may wait in several queues, and is served once. */
class Turns {
    queues = new Map();
    callersOf = new Map();
    get size() {
        return this.callersOf.size;
    }
    add(entry, caller) {
        this.queues.set(caller, (this.queues.get(caller) ?? new Set()).add(entry));
        this.callersOf.set(entry, [...(this.callersOf.get(entry) ?? []), caller]);
    }
    remove(entry) {
        for (const caller of this.callersOf.get(entry) ?? []) {
            const queue = this.queues.get(caller);
            queue?.delete(entry);
            if (queue?.size === 0)
                this.queues.delete(caller);
        }
        this.callersOf.delete(entry);
    }
    take() {
        for (const [caller, queue] of this.queues) {
            this.queues.delete(caller);
            this.queues.set(caller, queue);
            for (const entry of queue) {
                this.remove(entry);
                return entry;
            }
        }
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/judge/pacer.ts






/** Sends calls as fast as the provider takes them, tries them again, and gives up when it has stopped answering. */
class Pacer {
    endpoint;
    maxRunning;
    calls = new Set();
    turns = new Turns();
    pace;
    timer;
    answers = 0;
    /** The faults since the last answer. */
    silence;
    constructor(endpoint, maxRunning) {
        this.endpoint = endpoint;
        this.maxRunning = maxRunning;
        this.pace = new Pace(maxRunning);
    }
    /** Rejects with the Fault that ended this call alone, or with a JudgeError that ends all calls to its model. */
    async run(model, demand, send) {
        const call = { model, demand, spent: 0 };
        this.calls.add(call);
        // OpenAI's SDK leaves a listener on the signal for each try.
        (0,external_node_events_.setMaxListeners)(0, demand.signal);
        try {
            for (;;) {
                const slot = await this.turn(demand);
                try {
                    const answer = await send(demand.signal);
                    this.answered(slot);
                    return answer;
                }
                catch (error) {
                    if (demand.ended || !isPassing(error)) {
                        this.pace.release();
                        throw this.ending(call, error);
                    }
                    const waitMs = this.charge(call, slot, error);
                    this.admit();
                    await until(demand.signal, (done) => {
                        const timer = setTimeout(done, waitMs);
                        return () => clearTimeout(timer);
                    });
                }
            }
        }
        finally {
            this.calls.delete(call);
            if (this.calls.size === 0)
                this.forget();
            this.admit();
        }
    }
    /** Ends the calls under way: all of them, or those to one model. Later calls start afresh. */
    halt(error, model) {
        for (const call of this.calls)
            if (model === undefined || call.model === model)
                call.demand.abort(error);
        return error;
    }
    turn(demand) {
        return until(demand.signal, (admitted) => {
            demand.onJoin = (caller) => this.turns.add(admitted, caller);
            for (const caller of demand.callers)
                demand.onJoin(caller);
            queueMicrotask(() => this.admit());
            return () => {
                demand.onJoin = undefined;
                this.turns.remove(admitted);
            };
        });
    }
    admit() {
        clearTimeout(this.timer);
        while (this.turns.size > 0) {
            const now = performance.now();
            const delay = this.pace.delay(now);
            if (delay > 0) {
                if (Number.isFinite(delay))
                    this.timer = setTimeout(() => this.admit(), Math.ceil(delay));
                return;
            }
            this.turns.take()?.(this.pace.take(now));
        }
    }
    answered(slot) {
        this.answers++;
        this.silence = undefined;
        this.pace.answer(slot, performance.now(), this.turns.size);
    }
    /** What ends a call that is not to be tried again. */
    ending({ model, demand }, error) {
        if (demand.ended)
            return demand.signal.reason;
        const fatal = error instanceof fault/* Fault */.vC && error.kind === 'fatal';
        return fatal ? this.halt(new errors/* JudgeError */.Q6(`${model}: ${error.reason}`), model) : error;
    }
    /** Gives the wait before the next try, or throws when there is to be none. */
    charge(call, slot, fault) {
        const { cost } = RETRY[fault.kind];
        call.answersAtFirstFault ??= this.answers;
        // A call that keeps failing while others are answered is itself at fault, and must not slow them.
        if (cost > 0 && call.answersAtFirstFault < this.answers)
            this.pace.release();
        else {
            this.pace.refuse(slot, performance.now(), waitAfter(fault, 0));
            this.checkOutage(call, slot, fault);
        }
        const waitMs = waitAfter(fault, call.spent);
        call.spent += cost;
        if (call.spent >= FAULT_ALLOWANCE)
            throw fault;
        return waitMs;
    }
    checkOutage(call, slot, { kind, reason, retryAfterMs = 0 }) {
        const { address, variables } = this.endpoint;
        const remedy = kind === 'unreachable' ? `check ${variables.url} and any proxy` : 'try again later';
        const outage = (what) => new errors/* JudgeError */.Q6(`the judge at ${address} ${what} (${reason}); ${remedy}`);
        if (retryAfterMs > MAX_WAIT_MS) {
            throw this.halt(outage(`asks for a wait of ${Math.ceil(retryAfterMs / 60_000)} minutes`), call.model);
        }
        this.silence ??= { since: performance.now(), calls: new Set() };
        this.silence.calls.add(call);
        const silentMs = performance.now() - this.silence.since;
        const mayBeOneCall = RETRY[kind].cost > 0 && this.silence.calls.size === 1;
        if (slot.alone && !mayBeOneCall && silentMs >= RETRY[kind].patienceMs) {
            throw this.halt(outage(`has taken no call for ${Math.round(silentMs / 1000)} s`));
        }
    }
    /** What one burst of work learned may be stale by the next. */
    forget() {
        this.pace = new Pace(this.maxRunning);
        this.silence = undefined;
    }
}
/** Waits for `begin` to call back, or for an abort. Either way, the clean-up that `begin` gave is run. */
function until(signal, begin) {
    return new Promise((resolve, reject) => {
        signal.throwIfAborted();
        const abort = () => {
            cleanUp();
            reject(signal.reason);
        };
        const cleanUp = begin((value) => {
            signal.removeEventListener('abort', abort);
            cleanUp();
            resolve(value);
        });
        signal.addEventListener('abort', abort, { once: true });
    });
}

;// CONCATENATED MODULE: ./src/judge/models.ts




const ASKS = 3;
const DEFAULT_MAX_CONCURRENCY = 256;
const SDKS = {
    openai: () => Promise.all(/* import() */[__webpack_require__.e(674), __webpack_require__.e(330)]).then(__webpack_require__.bind(__webpack_require__, 19330)),
    anthropic: () => Promise.all(/* import() */[__webpack_require__.e(959), __webpack_require__.e(706)]).then(__webpack_require__.bind(__webpack_require__, 30706)),
};
/** A provider's models, asked until they give a valid reply. The SDK loads with the first question. */
function openModels(settings, { endpoint, env, usage }) {
    const pacer = new Pacer(endpoint, settings.max_concurrency ?? DEFAULT_MAX_CONCURRENCY);
    const closed = new AbortController();
    let connecting;
    async function connect() {
        const [sdk, { transport }] = await Promise.all([SDKS[settings.provider](), __webpack_require__.e(/* import() */ 899).then(__webpack_require__.bind(__webpack_require__, 34899))]);
        return sdk.connect({ endpoint, env, fetch: transport(endpoint, closed.signal) });
    }
    const ask = async ({ model, send, read }, demand) => {
        connecting ??= connect();
        const provider = await connecting;
        try {
            for (let asked = 1;; asked++) {
                closed.signal.throwIfAborted();
                const reply = await pacer.run(model, demand, (signal) => send(provider, signal).catch(unwrapFault));
                usage.calls++;
                usage.input_tokens += reply.inputTokens;
                usage.output_tokens += reply.outputTokens;
                const value = (0,judge/* isUnscored */.S)(reply.value) ? reply.value : read(reply.value);
                if (!(0,judge/* isUnscored */.S)(value))
                    return value;
                if (asked === ASKS)
                    return { unscored: `the judge gave no valid reply in ${ASKS} tries; ${value.unscored}` };
            }
        }
        catch (error) {
            if (!(error instanceof fault/* Fault */.vC))
                throw error;
            const rejected = error.kind === 'rejected';
            return {
                unscored: `the judge ${rejected ? 'rejected' : 'kept failing on'} the request (${error.reason})`,
                rejected,
            };
        }
    };
    return { ask, close: () => closed.abort(pacer.halt(new errors/* JudgeError */.Q6('the judge was closed'))) };
}
/** An SDK may wrap what its `fetch` throws. */
function unwrapFault(error) {
    throw error instanceof Error && error.cause instanceof fault/* Fault */.vC ? error.cause : error;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/judge/demand.ts
const abortHandlers = new WeakMap();
/** Gives a function that stops listening. Thousands of calls share a signal, whose own listeners are a slow list. */
function onAbort(signal, handler) {
    const handlers = abortHandlers.get(signal) ?? new Set();
    if (!abortHandlers.has(signal)) {
        abortHandlers.set(signal, handlers);
        signal.addEventListener('abort', () => {
            for (const handle of handlers)
                handle();
        });
    }
    handlers.add(handler);
    return () => handlers.delete(handler);
}
/** The callers who want one piece of work, each known by its signal. It aborts when the last of them does. */
class Demand extends AbortController {
    callers = new Set();
    ended = false;
    onJoin;
    /** Settles as the work does, unless the caller aborts first. */
    join(caller, work) {
        return new Promise((resolve, reject) => {
            caller.throwIfAborted();
            this.callers.add(caller);
            this.onJoin?.(caller);
            const stopListening = onAbort(caller, () => {
                reject(caller.reason);
                this.callers.delete(caller);
                if (this.callers.size === 0)
                    this.abort(caller.reason);
            });
            work().then(resolve, reject).finally(stopListening);
        });
    }
    abort(reason) {
        this.ended = true;
        super.abort(reason);
    }
}
/** Does the work for a key once, however many callers ask while it is under way. */
function sharedWork() {
    const underWay = new Map();
    return (key, caller, work) => {
        const twin = underWay.get(key);
        if (twin && !twin.demand.ended)
            return twin.demand.join(caller, () => twin.result);
        const demand = new Demand();
        return demand.join(caller, () => {
            const result = work(demand).finally(() => {
                if (underWay.get(key)?.demand === demand)
                    underWay.delete(key);
            });
            underWay.set(key, { demand, result });
            return result;
        });
    };
}

;// CONCATENATED MODULE: ./src/judge/remember.ts




/** Raised whenever the same question could get another result: a new reply schema, or a new reading of replies. */
const KEY_VERSION = 1;
/** Pays for each result once: it comes from the cache, or from an identical call under way. */
function remembering({ cache, log, usage }) {
    const share = sharedWork();
    const neverAborted = new AbortController().signal;
    let warned = false;
    function warnOnce(error) {
        if (!warned)
            log.warning(`the judge's cache cannot be written, so a re-run will pay again: ${(0,errors/* messageOf */.bD)(error)}`);
        warned = true;
    }
    async function recall(key) {
        try {
            return JSON.parse((await cache.get(key)) ?? 'null');
        }
        catch {
            return null;
        }
    }
    /** `question` is everything that decides the result. */
    return async (question, signal, pay) => {
        const key = (0,external_node_crypto_.hash)('sha256', JSON.stringify([KEY_VERSION, question]));
        let paid = false;
        const result = await share(key, signal ?? neverAborted, async (demand) => {
            const known = await recall(key);
            if (known !== null)
                return known;
            paid = true;
            const fresh = await pay(demand);
            if ((0,judge/* isUnscored */.S)(fresh))
                return { unscored: fresh.unscored };
            await cache.set(key, JSON.stringify(fresh)).catch(warnOnce);
            return fresh;
        });
        if (!paid && !(0,judge/* isUnscored */.S)(result))
            usage.cache_hits++;
        return result;
    };
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/judge/similarity.ts



// Far below OpenAI's 2,048 texts and 300,000 tokens, to suit compatible servers and small rate limits too.
const MAX_PAIRS = 50;
const MAX_BYTES = 100_000;
/** Gathers the pairs of one turn of the event loop into as few requests as fit. */
function batchedSimilarity(model, ask) {
    let filling;
    async function compare(pairs, demand) {
        const texts = [...new Set(pairs.flat())];
        const results = await ask({
            model,
            send: (provider, signal) => provider.embed(model, texts, signal),
            read(vectors) {
                const vectorOf = (text) => vectors[texts.indexOf(text)] ?? [];
                return pairs.map(([a, b]) => cosine(vectorOf(a), vectorOf(b)));
            },
        }, demand);
        if (!(0,judge/* isUnscored */.S)(results))
            return results;
        if (!results.rejected || pairs.length === 1)
            return pairs.map(() => ({ unscored: results.unscored }));
        // One text that is too long must not cost the others their scores.
        const half = pairs.length >> 1;
        return [...(await compare(pairs.slice(0, half), demand)), ...(await compare(pairs.slice(half), demand))];
    }
    function openBatch() {
        const [pairs, demand] = [[], new Demand()];
        const results = (0,promises_.setImmediate)().then(() => {
            if (filling?.demand === demand)
                filling = undefined;
            return compare(pairs, demand);
        });
        return { pairs, bytes: 0, demand, results };
    }
    return async (pair, { signal }) => {
        signal.throwIfAborted();
        const bytes = Buffer.byteLength(pair.join(''));
        if (!filling || filling.demand.ended || filling.pairs.length === MAX_PAIRS || filling.bytes + bytes > MAX_BYTES) {
            filling = openBatch();
        }
        const batch = filling;
        batch.bytes += bytes;
        const place = batch.pairs.push(pair) - 1;
        return (await batch.demand.join(signal, () => batch.results))[place];
    };
}
function cosine(a, b) {
    const dot = (x, y) => x.reduce((sum, value, index) => sum + value * (y[index] ?? 0), 0);
    const value = dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
    return a.length === b.length && Number.isFinite(value) ? value : { unscored: 'the embeddings cannot be compared' };
}

;// CONCATENATED MODULE: ./src/judge/create.ts






/** Throws a JudgeError for a missing key, and sends nothing. Closing the judge closes the cache. */
async function createJudge(settings, { env, cache, log }) {
    const { provider, model } = settings;
    const endpoint = (0,judge_endpoint/* readEndpoint */.KW)(provider, env);
    const usage = { calls: 0, cache_hits: 0, input_tokens: 0, output_tokens: 0 };
    const models = openModels(settings, { endpoint, env, usage });
    const remember = remembering({ cache, log, usage });
    return {
        grade: (prompt, repeat, signal) => remember(['grade', provider, endpoint.address, model, prompt.instructions, prompt.material, repeat], signal, (demand) => models.ask({ model, send: (sdk, ended) => sdk.complete(model, prompt, ended), read: grade/* readGrade */.Y }, demand)),
        similarity(embeddingModel) {
            if (provider === 'anthropic') {
                throw new errors/* InputError */.dz({
                    message: 'the provider `anthropic` has no embeddings; use `openai`, or another evaluator',
                });
            }
            const compare = batchedSimilarity(embeddingModel, models.ask);
            // The cosine is what is kept: the vectors are a hundred times its size, and would crowd out the grades.
            return (a, b, signal) => remember(['similarity', endpoint.address, embeddingModel, a, b], signal, (demand) => compare([a, b], demand));
        },
        usage: () => ({ ...usage }),
        async close() {
            models.close();
            await cache.close();
        },
    };
}


/***/ }),

/***/ 99762:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KW: () => (/* binding */ readEndpoint),
/* harmony export */   aV: () => (/* binding */ missingKey),
/* harmony export */   wC: () => (/* binding */ withoutKey)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83916);

const TIMEOUT_VARIABLE = 'SCOREGATE_JUDGE_TIMEOUT_SECONDS';
const DEFAULT_TIMEOUT_SECONDS = 120;
const MAX_TIMEOUT_SECONDS = 3600;
/** A shorter key is a placeholder such as `ollama`, and hiding it would garble ordinary words. */
const MIN_SECRET_LENGTH = 8;
const HOSTED_URLS = { openai: 'https://api.openai.com/v1', anthropic: 'https://api.anthropic.com' };
/** Throws a JudgeError for settings with which no call could succeed. */
function readEndpoint(provider, env) {
    const prefix = provider.toUpperCase();
    const usesToken = provider === 'anthropic' && !env.ANTHROPIC_API_KEY && env.ANTHROPIC_AUTH_TOKEN;
    const variables = { key: usesToken ? 'ANTHROPIC_AUTH_TOKEN' : `${prefix}_API_KEY`, url: `${prefix}_BASE_URL` };
    const url = readUrl(env[variables.url]?.trim() || HOSTED_URLS[provider], variables.url);
    const key = env[variables.key]?.trim() ?? null;
    const mayBeKeyless = provider === 'openai' && url.host !== new URL(HOSTED_URLS.openai).host;
    // A secret that a workflow is denied arrives as an empty variable.
    if (key === '' || (key === null && !mayBeKeyless))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .JudgeError */ .Q6(missingKey(variables.key));
    if (key !== null && /[^ -~]/.test(key)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .JudgeError */ .Q6(`${variables.key} holds a line break or another character that no key has; set it again`);
    }
    const seconds = Number(env[TIMEOUT_VARIABLE] || DEFAULT_TIMEOUT_SECONDS);
    if (!(seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .JudgeError */ .Q6(`${TIMEOUT_VARIABLE} must be a number above 0 and at most ${MAX_TIMEOUT_SECONDS}`);
    }
    return { address: url.href.replace(/\/+$/, ''), key, timeoutMs: Math.ceil(seconds * 1000), variables };
}
function missingKey(variable) {
    return `the judge needs a key: set ${variable} (workflows run for forks and for Dependabot get no Actions secrets)`;
}
function readUrl(text, variable) {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname)
        return url;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .JudgeError */ .Q6(`${variable} must be a URL such as http://localhost:11434/v1, with no password or query`);
}
/** For text from the provider, which may quote the request that it was sent. */
function withoutKey(text, { key }) {
    return key !== null && key.length >= MIN_SECRET_LENGTH ? text.replaceAll(key, '***') : text;
}


/***/ }),

/***/ 69939:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IW: () => (/* binding */ faultOfConnection),
/* harmony export */   Kb: () => (/* binding */ excerpt),
/* harmony export */   hu: () => (/* binding */ faultOfResponse),
/* harmony export */   vC: () => (/* binding */ Fault)
/* harmony export */ });
/* harmony import */ var _contracts_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38827);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);
/* harmony import */ var _endpoint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99762);



/** A request that got no answer. `rejected` is the fault of that one request; after `fatal`, none can succeed. */
class Fault extends Error {
    kind;
    reason;
    retryAfterMs;
    constructor(kind, 
    /** Not the message, because the SDKs replace an error whose message speaks of a timeout. */
    reason, retryAfterMs) {
        super(kind);
        this.kind = kind;
        this.reason = reason;
        this.retryAfterMs = retryAfterMs;
    }
}
const BAD_KEY = /invalid_api_key|api key not valid/i;
const SPENT = /insufficient_quota|spend_limit_reached|billing_|credit balance is too low|specified api usage limits/i;
const UNKNOWN_MODEL = /model_not_found|(invalid|unknown) model|model \S+ (does not exist|not found)/i;
const NO_SCHEMA = /response_format|output_config|structured outputs?/i;
/** OpenAI's 429 for a request that is larger than a whole minute's tokens. */
const NEVER_FITS = /request too large/i;
const DROPPED_CODES = ['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET'];
function faultOfResponse(status, headers, body, endpoint) {
    const { variables, key, address } = endpoint;
    const said = `HTTP ${status}: ${messageIn(body)}`;
    const fatal = (cause, remedy) => new Fault('fatal', `${cause} (${said}); ${remedy}`);
    if (status >= 500 || status === 408 || status === 409)
        return new Fault('failed', said, retryAfterMs(headers));
    if (status === 401 || BAD_KEY.test(body)) {
        // The provider's own message is left out, because it may quote part of the key.
        const refused = `the judge refused the key in ${variables.key} (HTTP ${status}); set a valid one`;
        return new Fault('fatal', key === null ? (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_2__/* .missingKey */ .aV)(variables.key) : refused);
    }
    if (status === 402 || SPENT.test(body))
        return fatal("the judge's quota is spent", 'add credit or raise the limit');
    if (status === 403)
        return fatal('the judge denied access', `check what the key in ${variables.key} may use`);
    if (status === 429 && !NEVER_FITS.test(body))
        return new Fault('busy', said, retryAfterMs(headers));
    if (status === 404 || UNKNOWN_MODEL.test(body)) {
        return fatal(`${address} does not know the model`, `check its name and ${variables.url}`);
    }
    if (status < 400 || status === 405)
        return fatal(`${address} is not a model API`, `check ${variables.url}`);
    if (NO_SCHEMA.test(body))
        return fatal('the model takes no JSON schema', 'choose one with structured output');
    return new Fault('rejected', said);
}
function faultOfConnection(error) {
    const code = (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) ?? 'connection error';
    return new Fault(DROPPED_CODES.includes(code) ? 'failed' : 'unreachable', (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error) || code);
}
/** Compatible servers each keep their message somewhere else. */
function messageIn(body) {
    const message = ['error.message', '0.error.message', 'message', 'error', 'detail']
        .map((path) => (0,_contracts_values_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(body, path))
        .find((value) => typeof value === 'string');
    return excerpt(message ?? body) || 'no message';
}
/** The start of a provider's text, on one line. */
function excerpt(text) {
    return (0,_contracts_values_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(text.trim().replace(/\s+/g, ' '), 300);
}
function retryAfterMs(headers) {
    const after = String(headers['retry-after']);
    const readings = [Number(headers['retry-after-ms']), Number(after) * 1000, Date.parse(after) - Date.now()];
    return readings.find((milliseconds) => milliseconds >= 0);
}


/***/ }),

/***/ 80688:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ readGrade),
/* harmony export */   w: () => (/* binding */ GRADE_SCHEMA)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57697);
/* harmony import */ var _contracts_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38827);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69939);



const SCORES = [1, 2, 3, 4, 5];
const MAX_JUSTIFICATION_LENGTH = 4000;
/** The justification is first, so that the score follows from it. Providers take an enum, but no numeric bounds. */
const GRADE_SCHEMA = {
    type: 'object',
    properties: { justification: { type: 'string' }, score: { type: 'integer', enum: SCORES } },
    required: ['justification', 'score'],
    additionalProperties: false,
};
const GradeReply = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ justification: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), score: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(SCORES) });
/** Local reasoning models put their thinking before the reply. */
const THINKING = /^<think>.*?<\/think>\s*/s;
const CODE_FENCE = /^```(?:json)?(.*)```$/is;
/** The whole reply must be the grade. One found inside prose could be quoted from the graded text. */
function readGrade(reply) {
    const json = reply.trim().replace(THINKING, '').replace(CODE_FENCE, '$1');
    const grade = GradeReply.safeParse((0,_contracts_values_js__WEBPACK_IMPORTED_MODULE_0__/* .asStructure */ .kq)(json));
    if (!grade.success) {
        return { unscored: `the reply is not a justification with a score from 1 to 5: "${(0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .excerpt */ .Kb)(reply)}"` };
    }
    return { score: grade.data.score, justification: (0,_contracts_values_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(grade.data.justification, MAX_JUSTIFICATION_LENGTH) };
}


/***/ })

};
