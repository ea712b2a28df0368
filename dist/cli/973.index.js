export const id = 973;
export const ids = [973,407];
export const modules = {

/***/ 16659:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ withDeadline)
/* harmony export */ });
/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/**
 * Runs work under a signal that aborts at the deadline, with the caller's signal, or once the work is over.
 * Work that was cut short throws the reason for that, whatever its own failure looked like.
 */
async function withDeadline(deadline, work) {
    const { seconds, reason, signal: outer } = deadline;
    outer?.throwIfAborted();
    const controller = new AbortController();
    const signal = outer ? AbortSignal.any([outer, controller.signal]) : controller.signal;
    const expire = () => controller.abort(reason());
    const timer = seconds === null ? undefined : setTimeout(expire, Math.min(seconds * 1000, LONGEST_TIMER_MS));
    try {
        return await work(signal);
    }
    catch (error) {
        throw signal.aborted ? signal.reason : error;
    }
    finally {
        clearTimeout(timer);
        controller.abort();
    }
}


/***/ }),

/***/ 1407:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PREFIX: () => (/* binding */ PREFIX),
/* harmony export */   connect: () => (/* binding */ connect),
/* harmony export */   redisCache: () => (/* binding */ redisCache)
/* harmony export */ });
/* harmony import */ var ioredis__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67796);
/* harmony import */ var ioredis__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(ioredis__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17244);


const PREFIX = `scoregate:${_job_js__WEBPACK_IMPORTED_MODULE_1__/* .FORMAT_VERSION */ .Hp}`;
const RECONNECT_MS = 500;
const KEEP_JUDGEMENTS_SECONDS = 30 * 24 * 3600;
/** Commands wait while Redis is away, as BullMQ's workers need, and the connection comes back by itself. */
function connect(url, options = {}) {
    return new ioredis__WEBPACK_IMPORTED_MODULE_0__.Redis(url, { ...options, maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS });
}
function redisCache(url) {
    // The job store's connection reports outages.
    const redis = connect(url, { lazyConnect: true }).on('error', () => { });
    return {
        get: (key) => redis.get(`${PREFIX}:judge:${key}`),
        set: async (key, value) => void (await redis.set(`${PREFIX}:judge:${key}`, value, 'EX', KEEP_JUDGEMENTS_SECONDS)),
        close: async () => void (await redis.quit()),
    };
}


/***/ }),

/***/ 76607:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openFleetStore: () => (/* binding */ openFleetStore)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./node_modules/bullmq/dist/cjs/index.js
var cjs = __webpack_require__(11365);
// EXTERNAL MODULE: ./src/client/deadline.ts
var deadline = __webpack_require__(16659);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/service/refusal.ts
var refusal = __webpack_require__(65983);
;// CONCATENATED MODULE: ./src/service/fleet/flow.ts
const PARENT_LANE = 'computed';
const RETRIED = {
    attempts: 3,
    backoff: { type: 'exponential', delay: 1000 },
    removeOnComplete: true,
    removeOnFail: true,
};
function flowOf(key, { lane, parts, requestBytes }) {
    return {
        name: 'complete',
        queueName: PARENT_LANE,
        data: { key, partCount: parts.length },
        // With the size in the id, the waiting parents' ids are the backlog, and no counter can drift from it.
        opts: { ...RETRIED, jobId: `${requestBytes}_${key}` },
        children: parts.map(({ evaluations }, index) => ({
            name: 'score',
            queueName: lane,
            data: { key, index, evaluations },
            // Every job's first part goes before any job's second, so a small job never waits for a large one.
            opts: { ...RETRIED, priority: index + 1, ignoreDependencyOnFailure: true },
        })),
    };
}
function backlogOf(parentIds) {
    return { jobs: parentIds.length, bytes: parentIds.reduce((sum, id) => sum + Number.parseInt(id, 10), 0) };
}

// EXTERNAL MODULE: ./src/service/job.ts
var job = __webpack_require__(17244);
// EXTERNAL MODULE: ./src/service/limits.ts
var limits = __webpack_require__(4319);
// EXTERNAL MODULE: ./src/service/packed.ts
var packed = __webpack_require__(29107);
// EXTERNAL MODULE: ./src/service/fleet/redis.ts
var fleet_redis = __webpack_require__(1407);
;// CONCATENATED MODULE: ./src/service/fleet/records.ts





/** Clears away what a replica left that died while it stored a job. */
const KEEP_UNFINISHED_SECONDS = 7 * 24 * 3600;
// A part may be run twice, or after its job has ended. In both cases its field is gone, and these change nothing.
const CLAIM_PART = `
local part = redis.call('HGET', KEYS[1], 'part:' .. ARGV[1])
if part then redis.call('HSETNX', KEYS[1], 'started_at', ARGV[2]) end
return part`;
const SETTLE_PART = `
if redis.call('HDEL', KEYS[1], 'part:' .. ARGV[1]) == 0 then return end
redis.call('HSET', KEYS[1], 'results:' .. ARGV[1], ARGV[2])
redis.call('HINCRBY', KEYS[1], 'completed', ARGV[3])`;
function asBuffer(packed) {
    return Buffer.from(packed.buffer, packed.byteOffset, packed.length);
}
async function commit(transaction) {
    for (const [error] of (await transaction.exec()) ?? [])
        if (error)
            throw error;
}
/**
 * A job's data: one hash while it is unfinished, then one value. It is kept beside BullMQ's jobs, whose data is JSON
 * text that the HTTP thread would have to write and parse.
 */
function jobRecords(redis) {
    const work = (key) => `${fleet_redis.PREFIX}:work:${key}`;
    const outcome = (key) => `${fleet_redis.PREFIX}:outcome:${key}`;
    async function state(key) {
        const fields = await redis.hmget(work(key), 'submitted_at', 'started_at', 'completed', 'total');
        const [submitted_at, started_at, completed, total] = fields;
        const counts = { completed_evaluations: Number(completed), total_evaluations: Number(total) };
        return submitted_at ? (0,job/* stateOf */.L4)(key, { submitted_at, started_at, ...counts }) : undefined;
    }
    async function required(key, field) {
        const value = await redis.hgetBuffer(work(key), field);
        if (value === null)
            throw new refusal/* Refusal */.P(422, packed/* DAMAGED */.Ax);
        return value;
    }
    return {
        state,
        /** The outcome is read second, as it takes the place of the state. */
        find: async (key) => (await state(key)) ?? (await redis.getBuffer(outcome(key))) ?? undefined,
        create(key, { evaluations, outline }) {
            const fields = { submitted_at: (0,job/* now */.tB)(), total: evaluations, outline: asBuffer(outline) };
            return commit(redis.multi().hset(work(key), fields).expire(work(key), KEEP_UNFINISHED_SECONDS));
        },
        addPart: (key, index, part) => redis.hset(work(key), `part:${index}`, asBuffer(part)),
        discard: (key) => redis.unlink(work(key)),
        /** Null when there is nothing left to do for the part. */
        claimPart: (key, index) => redis.callBuffer('EVAL', CLAIM_PART, 1, work(key), index, (0,job/* now */.tB)()),
        settlePart: (key, index, results, evaluations) => redis.eval(SETTLE_PART, 1, work(key), index, asBuffer(results), evaluations),
        outline: (key) => required(key, 'outline'),
        results: (key, index) => required(key, `results:${index}`),
        /** The first outcome stands. */
        end: (key, packed) => commit(redis.multi().set(outcome(key), asBuffer(packed), 'EX', limits/* KEEP_FINISHED_SECONDS */.hM, 'NX').unlink(work(key))),
    };
}

// EXTERNAL MODULE: ./src/service/failure.ts
var failure = __webpack_require__(48817);
;// CONCATENATED MODULE: ./src/service/fleet/workers.ts





/** A lock is renewed on a thread that never scores, so a short one is safe, and a dead replica's parts move soon. */
const RECOVERY = { lockDuration: 10_000, stalledInterval: 2000, maxStalledCount: 10 };
/** Takes this replica's share of every job in the fleet. */
function startWorkers(redis, records, workshop, log) {
    async function scorePart(lane, key, index, evaluations) {
        const part = await records.claimPart(key, index);
        if (part)
            await records.settlePart(key, index, await workshop.score(lane, part), evaluations);
    }
    async function complete(key, partCount) {
        const state = await records.state(key);
        if (!state)
            return;
        const results = [];
        for (let index = 0; index < partCount; index++)
            results.push(await records.results(key, index));
        await records.end(key, await workshop.complete(state, await records.outline(key), results));
        log.info({ job_id: state.job_id }, 'job completed');
    }
    async function fail(key, error) {
        const state = await records.state(key);
        if (state)
            await records.end(key, (0,failure/* failJob */.S)(state, error, log));
    }
    async function run(lane, step) {
        try {
            await ('index' in step
                ? scorePart(lane, step.key, step.index, step.evaluations)
                : complete(step.key, step.partCount));
        }
        catch (error) {
            // A known cause would be met again. Anything else is BullMQ's to retry.
            if (!(error instanceof errors/* ScoregateError */.K0))
                throw error;
            await fail(step.key, error);
        }
    }
    function onFailed(job, error) {
        if (!job?.finishedOn)
            log.warn({ error }, 'a part failed and will be retried');
        else
            fail(job.data.key, error).catch((error) => log.error({ error }, 'cannot store an outcome'));
    }
    return job/* LANES */.Ci.map((lane) => {
        const options = { connection: redis, prefix: fleet_redis.PREFIX, concurrency: workshop.slots[lane], ...RECOVERY };
        return new cjs.Worker(lane, ({ data }) => run(lane, data), { ...options, runRetryDelay: 1000 })
            .on('failed', onFailed)
            .on('stalled', () => log.warn('took back a part from a replica that stopped'))
            .on('error', (error) => redis.status === 'ready' && log.warn({ error }, 'queue fault'));
    });
}

;// CONCATENATED MODULE: ./src/service/fleet/store.ts









const ANSWER_SECONDS = 5;
const unavailable = () => new refusal/* Refusal */.P(503, 'the service cannot use its Redis; try again shortly');
/** Shares jobs with every replica on the same Redis, through BullMQ. It opens whether or not Redis is up. */
async function openFleetStore(url, workshop, log) {
    const redis = (0,fleet_redis.connect)(url);
    let lastFault;
    redis.on('error', (error) => {
        // The connection's own faults, such as a wrong password, quote no item.
        const fault = (0,errors/* codeOf */.$N)(error) ?? (0,errors/* messageOf */.bD)(error);
        if (fault !== lastFault)
            log.error({ fault }, 'cannot reach Redis');
        lastFault = fault;
    });
    redis.on('ready', () => {
        lastFault = undefined;
        log.info('connected to Redis');
    });
    const firstTry = (0,external_node_events_.once)(redis, 'ready', { signal: AbortSignal.timeout(ANSWER_SECONDS * 1000) }).catch(() => { });
    const records = jobRecords(redis);
    const shared = { connection: redis, prefix: fleet_redis.PREFIX };
    const flows = new cjs.FlowProducer(shared).on('error', () => { });
    const parents = new cjs.Queue(PARENT_LANE, shared).on('error', () => { });
    const workers = startWorkers(redis, records, workshop, log);
    /** Workers wait for Redis. A caller is told at once, and its client retries. */
    async function promptly(ask) {
        if (redis.status !== 'ready')
            throw unavailable();
        try {
            return await (0,deadline/* withDeadline */.N)({ seconds: ANSWER_SECONDS, reason: unavailable, signal: undefined }, (late) => Promise.race([ask(), (0,external_node_events_.once)(late, 'abort').then(() => Promise.reject(late.reason))]));
        }
        catch (error) {
            log.error({ error }, 'a Redis command failed');
            throw unavailable();
        }
    }
    async function add(key, plan) {
        try {
            await promptly(() => records.create(key, plan));
            // One at a time, so that polls get their turn on the connection.
            for (const [index, part] of plan.parts.entries())
                await promptly(() => records.addPart(key, index, part.request));
            await promptly(() => flows.add(flowOf(key, plan)));
        }
        catch (error) {
            // The caller will submit again, so whatever did reach Redis must not be scored as well.
            records.discard(key).catch(() => { });
            throw error;
        }
    }
    await firstTry;
    return {
        add,
        find: (key) => promptly(() => records.find(key)),
        backlog: async () => backlogOf(await promptly(() => parents.getRanges(['waiting-children'], 0, -1))),
        async drain() {
            if (redis.status === 'ready')
                await Promise.all(workers.map((worker) => worker.close()));
        },
    };
}


/***/ }),

/***/ 59807:
/***/ ((module) => {

function webpackEmptyAsyncContext(req) {
	// Here Promise.resolve().then() is used instead of new Promise() to prevent
	// uncaught exception popping up in devtools
	return Promise.resolve().then(() => {
		var e = new Error("Cannot find module '" + req + "'");
		e.code = 'MODULE_NOT_FOUND';
		throw e;
	});
}
webpackEmptyAsyncContext.keys = () => ([]);
webpackEmptyAsyncContext.resolve = webpackEmptyAsyncContext;
webpackEmptyAsyncContext.id = 59807;
module.exports = webpackEmptyAsyncContext;

/***/ })

};
