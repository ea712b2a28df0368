export const id = 352;
export const ids = [352];
export const modules = {

/***/ 48817:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ failJob)
/* harmony export */ });
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17244);
/* harmony import */ var _packed_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29107);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65983);



/** Logs a job's failure, and gives the ScoreJobResult that tells its caller why. */
function failJob(state, error, log) {
    log.error({ job_id: state.job_id, error }, 'job failed');
    return (0,_packed_js__WEBPACK_IMPORTED_MODULE_1__/* .pack */ .qq)((0,_job_js__WEBPACK_IMPORTED_MODULE_0__/* .failedJob */ .ZR)(state, (0,_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .explain */ .W)(error)));
}


/***/ }),

/***/ 17244:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ci: () => (/* binding */ LANES),
/* harmony export */   Hp: () => (/* binding */ FORMAT_VERSION),
/* harmony export */   JN: () => (/* binding */ unfinishedJob),
/* harmony export */   L4: () => (/* binding */ stateOf),
/* harmony export */   TH: () => (/* binding */ idOf),
/* harmony export */   Tt: () => (/* binding */ completedJob),
/* harmony export */   ZR: () => (/* binding */ failedJob),
/* harmony export */   dW: () => (/* binding */ isJobId),
/* harmony export */   tB: () => (/* binding */ now),
/* harmony export */   tv: () => (/* binding */ jobKey)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);


/** Part of every folder name and Redis key, so that no version reads another's jobs. */
const FORMAT_VERSION = 'v1';
/** Judged jobs mostly wait and the others compute, so each kind has its own queue. */
const LANES = ['computed', 'judged'];
const JobId = zod__WEBPACK_IMPORTED_MODULE_1__/* .uuid */ .uRe();
function isJobId(text) {
    return JobId.safeParse(text).success;
}
/** A job is stored under its owner as well as its id, so no other caller can name it. */
function jobKey(id, caller) {
    return `${id}_${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(caller)).digest('hex').slice(0, 32)}`;
}
function idOf(key) {
    return key.slice(0, key.indexOf('_'));
}
function now() {
    return new Date().toISOString();
}
/** With no more than a key, the state of a job whose record is lost. */
function stateOf(key, known = {}) {
    const unknown = { submitted_at: null, started_at: null, completed_evaluations: null, total_evaluations: null };
    return { job_id: idOf(key), ...unknown, ...known };
}
function unfinishedJob(state) {
    return { ...state, status: state.started_at ? 'running' : 'pending', finished_at: null, result: null, error: null };
}
function completedJob(state, result) {
    return { ...state, status: 'completed', finished_at: now(), result, error: null };
}
function failedJob(state, error) {
    return { ...state, status: 'failed', finished_at: now(), result: null, error };
}


/***/ }),

/***/ 4319:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CF: () => (/* binding */ MAX_DRAIN_SECONDS),
/* harmony export */   Nq: () => (/* binding */ MAX_BACKLOG),
/* harmony export */   YK: () => (/* binding */ MAX_BODY_BYTES),
/* harmony export */   dC: () => (/* binding */ MAX_EVALUATIONS),
/* harmony export */   hM: () => (/* binding */ KEEP_FINISHED_SECONDS),
/* harmony export */   pb: () => (/* binding */ MAX_BODY_NESTING),
/* harmony export */   qW: () => (/* binding */ MAX_BLOCKED_SECONDS)
/* harmony export */ });
/* harmony import */ var _files_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89507);

const MAX_BODY_BYTES = 128 * _files_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MIB */ .D6;
/** Whatever a dataset may hold still fits once a request wraps it. */
const MAX_BODY_NESTING = _files_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_NESTING */ .M1 + 28;
const MAX_EVALUATIONS = 1_000_000;
/** Unfinished jobs, and the size of their requests. */
const MAX_BACKLOG = { jobs: 1000, bytes: 512 * _files_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MIB */ .D6 };
const KEEP_FINISHED_SECONDS = 24 * 3600;
/** How long one evaluation may keep a thread to itself. */
const MAX_BLOCKED_SECONDS = 60;
/** Under the 30 s that Kubernetes allows by default. */
const MAX_DRAIN_SECONDS = 25;


/***/ }),

/***/ 6985:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ createLog)
/* harmony export */ });
/* harmony import */ var pino__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65005);
/* harmony import */ var pino__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(pino__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);


/** An error's message may quote an item, so only its kind and its place are logged. */
function withoutMessage(error) {
    if (!(error instanceof Error))
        return { type: typeof error };
    const frames = (error.stack ?? '').replace(error.message, '').split('\n').slice(1, 6);
    return { type: error.name, code: (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error), at: frames.map((frame) => frame.trim()) };
}
/** JSON lines on standard output. */
function createLog() {
    return (0,pino__WEBPACK_IMPORTED_MODULE_0__.pino)({
        timestamp: pino__WEBPACK_IMPORTED_MODULE_0__.pino.stdTimeFunctions.isoTime,
        formatters: { level: (level) => ({ level }) },
        serializers: { error: withoutMessage },
    });
}


/***/ }),

/***/ 29107:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $1: () => (/* binding */ unzip),
/* harmony export */   Ax: () => (/* binding */ DAMAGED),
/* harmony export */   l1: () => (/* binding */ unpack),
/* harmony export */   qq: () => (/* binding */ pack)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65983);


const DAMAGED = 'the stored job is damaged; submit it again';
/** The result owns its memory, so it can move to another thread. */
function pack(value) {
    return new Uint8Array((0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gzipSync)(JSON.stringify(value), { level: node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.Z_BEST_SPEED }));
}
function unpack(packed) {
    try {
        return JSON.parse((0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.gunzipSync)(packed).toString());
    }
    catch {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P(422, DAMAGED);
    }
}
/** The JSON's bytes, unzipped off this thread and left in pieces. There are none when they are damaged. */
function unzip(packed) {
    const chunkSize = Math.max(node_zlib__WEBPACK_IMPORTED_MODULE_0__.constants.Z_DEFAULT_CHUNK, packed.length);
    return (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.createGunzip)({ chunkSize })
        .end(packed)
        .toArray()
        .catch(() => []);
}


/***/ }),

/***/ 65983:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Refusal),
/* harmony export */   W: () => (/* binding */ explain)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83916);

/** Why a call is turned away, or a job cannot finish, in words for the caller. */
class Refusal extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ScoregateError */ .K0 {
    status;
    name = 'Refusal';
    constructor(status, message) {
        super(message);
        this.status = status;
    }
}
function explain(error) {
    return error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ScoregateError */ .K0 ? error.message : 'the service met an internal fault; see its log';
}


/***/ }),

/***/ 86352:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  serve: () => (/* binding */ serve)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/@hono/node-server/dist/index.mjs
var dist = __webpack_require__(92828);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/files/paths.ts
var paths = __webpack_require__(97099);
// EXTERNAL MODULE: ./src/files/working-tree.ts
var working_tree = __webpack_require__(40385);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:stream/web"
var web_ = __webpack_require__(37830);
// EXTERNAL MODULE: ./node_modules/hono/dist/index.js + 21 modules
var hono_dist = __webpack_require__(60120);
// EXTERNAL MODULE: ./node_modules/hono/dist/helper/route/index.js
var route = __webpack_require__(46733);
// EXTERNAL MODULE: ./src/evaluators/catalogue.ts + 24 modules
var catalogue = __webpack_require__(46848);
// EXTERNAL MODULE: ./src/files/limits.ts
var limits = __webpack_require__(89507);
// EXTERNAL MODULE: ./src/service/limits.ts
var service_limits = __webpack_require__(4319);
// EXTERNAL MODULE: ./src/service/refusal.ts
var refusal = __webpack_require__(65983);
;// CONCATENATED MODULE: ./src/service/intake.ts




function checkSize(bytes) {
    if (bytes > service_limits/* MAX_BODY_BYTES */.YK) {
        throw new refusal/* Refusal */.P(413, `the body is larger than ${service_limits/* MAX_BODY_BYTES */.YK / limits/* MIB */.D6} MiB; send fewer items in each job`);
    }
}
/** Reads, checks and stores submissions, within the limits on a body and on queued work. */
function createIntake(store, workshop) {
    /** Submissions on their way to the store count as queued, or a burst of them would pass the limit together. */
    const arriving = { jobs: 0, bytes: 0 };
    function checkRoom(stored) {
        if (stored.jobs + arriving.jobs > service_limits/* MAX_BACKLOG */.Nq.jobs || stored.bytes + arriving.bytes > service_limits/* MAX_BACKLOG */.Nq.bytes) {
            throw new refusal/* Refusal */.P(503, 'too much work is queued; try again later');
        }
    }
    return async (key, body, statedBytes) => {
        checkSize(statedBytes);
        const chunks = [];
        let bytes = 0;
        arriving.jobs++;
        try {
            const stored = await store.backlog();
            checkRoom(stored);
            for await (const chunk of body.iterator({ destroyOnReturn: false })) {
                bytes += chunk.length;
                arriving.bytes += chunk.length;
                checkSize(bytes);
                checkRoom(stored);
                // A copy owns its memory, which can then move to another thread.
                chunks.push(new Uint8Array(chunk));
                // A fast upload would otherwise fill every turn of the event loop, and a poll needs several.
                await (0,promises_.setImmediate)();
            }
            const plan = await workshop.plan(chunks);
            await store.add(key, plan);
            return plan;
        }
        finally {
            arriving.jobs--;
            arriving.bytes -= bytes;
        }
    };
}

// EXTERNAL MODULE: ./src/service/job.ts
var service_job = __webpack_require__(17244);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/registries.js
var registries = __webpack_require__(29396);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./src/contracts/request.ts
var request = __webpack_require__(16886);
// EXTERNAL MODULE: ./src/contracts/response.ts
var response = __webpack_require__(21068);
;// CONCATENATED MODULE: ./src/service/openapi.ts



const CONTRACTS = {
    ScoreRequest: request/* ScoreRequest */.W5,
    EvaluationItem: request/* EvaluationItem */.g7,
    PredictionRecord: request/* PredictionRecord */.lC,
    MetricConfig: request/* MetricConfig */.ln,
    GateConfig: request/* GateConfig */.oX,
    ScoreJobSubmitted: response/* ScoreJobSubmitted */.PZ,
    ScoreJobResult: response/* ScoreJobResult */.xC,
    ScoreResponse: response/* ScoreResponse */.Ol,
    MetricResult: response/* MetricResult */.Gq,
    AggregateMetricResult: response/* AggregateMetricResult */.Zs,
    GateResult: response/* GateResult */.Nh,
    EvaluatorCatalogueResponse: response/* EvaluatorCatalogueResponse */.ot,
    Health: schemas/* object */.Ikc({ status: schemas/* literal */.euz('ok'), unfinished_jobs: schemas/* int */.Whr() }),
    Refusal: schemas/* object */.Ikc({ detail: schemas/* string */.YjP() }),
};
const uri = (name) => `#/components/schemas/${name}`;
function json(name, description) {
    return { description, content: { 'application/json': { schema: { $ref: uri(name) } } } };
}
function openapi_schemas() {
    const registry = registries/* registry */.u5();
    for (const [id, schema] of Object.entries(CONTRACTS))
        registry.add(schema, { id });
    const generated = json_schema_processors/* toJSONSchema */.bl(registry, { io: 'input', unrepresentable: 'any', uri }).schemas;
    return Object.fromEntries(Object.entries(generated).map(([name, { $id, $schema, ...schema }]) => [name, schema]));
}
function openApiDocument() {
    const unknownKey = json('Refusal', 'The key is missing or unknown');
    const unavailable = json('Refusal', 'The service is full, stopping or cut off from its storage');
    const submitScore = {
        operationId: 'submitScore',
        requestBody: { required: true, ...json('ScoreRequest', 'The items, predictions and metrics') },
        responses: {
            202: json('ScoreJobSubmitted', 'The job is stored'),
            400: json('Refusal', 'The body is not JSON, or is nested too deep'),
            401: unknownKey,
            413: json('Refusal', 'The job is too large'),
            422: json('Refusal', 'The request cannot be scored'),
            503: unavailable,
        },
    };
    const getScoreJob = {
        operationId: 'getScoreJob',
        parameters: [{ name: 'job_id', in: 'path', required: true, schema: { type: 'string', format: 'uuid' } }],
        responses: {
            200: json('ScoreJobResult', 'The job, with its result once it has completed'),
            401: unknownKey,
            404: json('Refusal', "The job is unknown, expired or another caller's"),
            503: unavailable,
        },
    };
    const listEvaluators = {
        operationId: 'listEvaluators',
        responses: { 200: json('EvaluatorCatalogueResponse', 'The catalogue'), 401: unknownKey },
    };
    const health = {
        operationId: 'getHealth',
        security: [],
        responses: { 200: json('Health', 'The service takes jobs'), 503: unavailable },
    };
    return {
        openapi: '3.1.0',
        info: { title: 'Scoregate scoring service', version: '1' },
        security: [{ apiKey: [] }],
        paths: {
            '/v1/score-jobs': { post: submitScore },
            '/v1/score-jobs/{job_id}': { get: getScoreJob },
            '/v1/evaluators': { get: listEvaluators },
            '/health': { get: health },
        },
        components: {
            schemas: openapi_schemas(),
            securitySchemes: { apiKey: { type: 'apiKey', in: 'header', name: 'X-API-Key' } },
        },
    };
}

// EXTERNAL MODULE: ./src/service/packed.ts
var packed = __webpack_require__(29107);
;// CONCATENATED MODULE: ./src/service/app.ts










function createApp({ store, workshop, identify, stopping, log }) {
    const app = new hono_dist/* Hono */.$();
    const submit = createIntake(store, workshop);
    const entries = (0,catalogue/* catalogueEntries */._T)();
    const openApi = openApiDocument();
    function refuseWhileStopping() {
        if (stopping.aborted)
            throw new refusal/* Refusal */.P(503, 'the service is stopping; try again shortly');
    }
    app.use('/v1/*', async (c, next) => {
        const started = performance.now();
        await next();
        if (stopping.aborted)
            c.header('connection', 'close');
        // The route's pattern stands for the path, which holds whatever the caller wrote.
        const call = { method: c.req.method, route: (0,route/* routePath */.dA)(c, -1), status: c.res.status };
        const line = { ...call, ...c.var, ms: Math.round(performance.now() - started) };
        if (c.var.caller === null)
            log.warn(line, 'call without a key');
        else
            log.info(line, 'call');
    });
    app.use('/v1/*', (c, next) => {
        const caller = identify(c.req.header('x-api-key'));
        c.set('caller', caller);
        // Any web page can post to a loopback port, and would spend the judge's money.
        if (caller === null && c.req.header('origin'))
            throw new refusal/* Refusal */.P(403, 'a call from a web page needs a key');
        return next();
    });
    app.post('/v1/score-jobs', async (c) => {
        refuseWhileStopping();
        const job_id = (0,external_node_crypto_.randomUUID)();
        const statedBytes = Number(c.req.header('content-length') ?? 0);
        const { evaluations } = await submit((0,service_job/* jobKey */.tv)(job_id, c.var.caller), c.env.incoming, statedBytes);
        c.set('job_id', job_id);
        c.set('evaluations', evaluations);
        return c.json({ job_id, status: 'pending' }, 202);
    });
    app.get('/v1/score-jobs/:job_id', async (c) => {
        const id = c.req.param('job_id');
        const key = (0,service_job/* jobKey */.tv)(id, c.var.caller);
        const found = (0,service_job/* isJobId */.dW)(id) ? await store.find(key) : undefined;
        if (!found)
            throw new refusal/* Refusal */.P(404, 'there is no such job for this caller; it may have expired');
        c.set('job_id', id);
        if (!(found instanceof Uint8Array))
            return c.json((0,service_job/* unfinishedJob */.JN)(found));
        const json = await (0,packed/* unzip */.$1)(found);
        if (json.length === 0)
            return c.json((0,service_job/* failedJob */.ZR)((0,service_job/* stateOf */.L4)(key), packed/* DAMAGED */.Ax));
        return c.body(web_.ReadableStream.from(json), 200, { 'content-type': 'application/json' });
    });
    app.get('/v1/evaluators', (c) => c.json({ entries }));
    app.get('/health', async (c) => {
        refuseWhileStopping();
        return c.json({ status: 'ok', unfinished_jobs: (await store.backlog()).jobs });
    });
    app.get('/openapi.json', (c) => c.json(openApi));
    app.notFound((c) => c.json({ detail: 'there is no such route; /openapi.json lists them' }, 404));
    app.onError((error, c) => {
        if (error instanceof refusal/* Refusal */.P)
            return c.json({ detail: error.message }, error.status);
        log.error({ error }, 'call failed');
        return c.json({ detail: (0,refusal/* explain */.W)(error) }, 500);
    });
    return app;
}

// EXTERNAL MODULE: ./src/contracts/values.ts + 1 modules
var values = __webpack_require__(38827);
// EXTERNAL MODULE: ./src/files/document.ts
var files_document = __webpack_require__(12890);
;// CONCATENATED MODULE: ./src/service/callers.ts






/** Several keys let a caller move to a new one. */
const Keys = schemas/* array */.YOg(schemas/* string */.YjP().regex(/^[\x21-\x7e]+$/)).min(1);
function digestOf(key) {
    return (0,external_node_crypto_.createHash)('sha256').update(key).digest();
}
// No message quotes a key.
async function readCallers(tree, file) {
    const { value, lineOf } = await (0,files_document/* readDocument */.u0)(tree, file);
    if (!(0,values/* isObject */.Gv)(value) || Object.keys(value).length === 0) {
        throw new errors/* InputError */.dz({ file, message: 'the keys file names no caller; write a line `name: key` for each' });
    }
    const callers = [];
    const problems = [];
    for (const [name, written] of Object.entries(value)) {
        const refuse = (message) => problems.push({ file, line: lineOf([name]), message });
        const keys = Keys.safeParse([written].flat());
        if (!keys.success)
            refuse(`the key of "${name}" must be ASCII text without spaces; put a number in quotes`);
        for (const digest of keys.data?.map(digestOf) ?? []) {
            const other = callers.find((caller) => caller.digest.equals(digest));
            if (other)
                refuse(`"${name}" has the same key as "${other.name}"; give each caller its own`);
            callers.push({ name, digest });
        }
    }
    if (problems.length > 0)
        throw new errors/* InputError */.dz(problems);
    return callers;
}
function identifyAmong(callers, enforceFrom) {
    return (key) => {
        if (!key) {
            if (enforceFrom && new Date() < enforceFrom)
                return null;
            throw new refusal/* Refusal */.P(401, 'this service needs a key; send yours as X-API-Key');
        }
        // Every digest is compared, whole, so the time taken tells nothing of any key.
        const digest = digestOf(key);
        const [caller] = callers.filter((known) => (0,external_node_crypto_.timingSafeEqual)(known.digest, digest));
        if (!caller)
            throw new refusal/* Refusal */.P(401, "the X-API-Key is not one of this service's keys");
        return caller.name;
    };
}

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/service/disk/files.ts






function unlessMissing(error) {
    if ((0,errors/* codeOf */.$N)(error) !== 'ENOENT')
        throw error;
}
/** Every file appears whole or not at all, so neither a crash nor a second server can leave one half written. */
async function openJobFiles(dataDir) {
    const folder = (0,external_node_path_.join)(dataDir, `jobs-${service_job/* FORMAT_VERSION */.Hp}`);
    const pathOf = (key, kind) => (0,external_node_path_.join)(folder, `${key}.${kind}`);
    await (0,external_node_fs_promises_.mkdir)(folder, { recursive: true, mode: 0o700 });
    async function syncFolder() {
        // Windows cannot sync a folder.
        if (process.platform === 'win32')
            return;
        const handle = await (0,external_node_fs_promises_.open)(folder);
        await handle.sync().finally(() => handle.close());
    }
    async function write(key, kind, chunks) {
        const draft = (0,external_node_path_.join)(folder, `${(0,external_node_crypto_.randomUUID)()}.draft`);
        try {
            await (0,external_node_fs_promises_.writeFile)(draft, chunks, { flush: true, mode: 0o600 });
            await (0,external_node_fs_promises_.rename)(draft, pathOf(key, kind));
        }
        catch (error) {
            await (0,external_node_fs_promises_.rm)(draft, { force: true });
            throw error;
        }
        await syncFolder();
    }
    /** Removes old outcomes, and the drafts that crashes left. */
    async function expire() {
        for (const name of await (0,external_node_fs_promises_.readdir)(folder)) {
            if (!/\.(outcome|draft)$/.test(name))
                continue;
            const stats = await (0,external_node_fs_promises_.stat)((0,external_node_path_.join)(folder, name)).catch(unlessMissing);
            const expired = stats && stats.mtimeMs < Date.now() - service_limits/* KEEP_FINISHED_SECONDS */.hM * 1000;
            if (expired)
                await (0,external_node_fs_promises_.rm)((0,external_node_path_.join)(folder, name), { force: true });
        }
    }
    async function unfinishedKeys() {
        return (await (0,external_node_fs_promises_.readdir)(folder)).filter((name) => name.endsWith('.plan')).map((name) => name.replace(/\.plan$/, ''));
    }
    return {
        write,
        expire,
        unfinishedKeys,
        read: (key, kind) => (0,external_node_fs_promises_.readFile)(pathOf(key, kind)).catch(unlessMissing),
        remove: (key, kind) => (0,external_node_fs_promises_.rm)(pathOf(key, kind), { force: true }),
    };
}

// EXTERNAL MODULE: ./node_modules/p-queue/dist/index.js + 4 modules
var p_queue_dist = __webpack_require__(19052);
// EXTERNAL MODULE: ./src/service/failure.ts
var failure = __webpack_require__(48817);
;// CONCATENATED MODULE: ./src/service/disk/stored-job.ts



/** A plan with the length of each packed value in its place. */
const Header = schemas/* object */.Ikc({
    submitted_at: schemas/* string */.YjP(),
    lane: schemas/* enum */.k5n(service_job/* LANES */.Ci),
    requestBytes: schemas/* int */.Whr(),
    evaluations: schemas/* int */.Whr(),
    outline: schemas/* int */.Whr(),
    parts: schemas/* array */.YOg(schemas/* object */.Ikc({ request: schemas/* int */.Whr(), evaluations: schemas/* int */.Whr() })).min(1),
});
/** A line of JSON, then the packed values. They stay apart, as joining them would hold up the HTTP thread. */
function encodeJob({ submitted_at, plan }) {
    const parts = plan.parts.map((part) => ({ ...part, request: part.request.length }));
    const header = { submitted_at, ...plan, outline: plan.outline.length, parts };
    return [Buffer.from(`${JSON.stringify(header)}\n`), plan.outline, ...plan.parts.map(({ request }) => request)];
}
/** Undefined for a damaged header. Damage to a packed value shows when it is unpacked. */
function decodeJob(bytes) {
    let offset = bytes.indexOf('\n') + 1;
    const header = Header.safeParse((0,values/* asStructure */.kq)(bytes.toString('utf8', 0, offset)));
    if (!header.success)
        return undefined;
    // A copy, since a view would take the whole file along to each worker thread.
    function take(length) {
        offset += length;
        return new Uint8Array(bytes.subarray(offset - length, offset));
    }
    const { submitted_at, ...plan } = header.data;
    const outline = take(plan.outline);
    const parts = plan.parts.map((part) => ({ ...part, request: take(part.request) }));
    return { submitted_at, plan: { ...plan, outline, parts } };
}

;// CONCATENATED MODULE: ./src/service/disk/store.ts







const EXPIRY_INTERVAL_MS = 600_000;
const REWRITE_INTERVAL_MS = 5000;
/** Jobs that are nearly done may finish before a drain stops taking parts. */
const GRACE_MS = 5000;
/**
 * Scores jobs in this process. Results are stored only when a job ends: after a restart it starts again, and the
 * judge cache answers the calls that were paid for.
 */
async function openDiskStore(files, workshop, log) {
    const active = new Map();
    const lanes = {
        computed: new p_queue_dist/* default */.Ay({ concurrency: workshop.slots.computed }),
        judged: new p_queue_dist/* default */.Ay({ concurrency: workshop.slots.judged }),
    };
    async function score(state, { lane, parts, outline }) {
        let failed = false;
        const scorePart = async ({ request, evaluations }) => {
            if (failed)
                return new Uint8Array();
            state.started_at ??= (0,service_job/* now */.tB)();
            const results = await workshop.score(lane, request).catch((error) => {
                failed = true;
                throw error;
            });
            state.completed_evaluations = (state.completed_evaluations ?? 0) + evaluations;
            return results;
        };
        // Every job's first part goes before any job's second, so a small job never waits for a large one.
        const results = parts.map((part, index) => lanes[lane].add(() => scorePart(part), { priority: -index }));
        const completed = await workshop.complete(state, outline, await Promise.all(results));
        log.info({ job_id: state.job_id }, 'job completed');
        return completed;
    }
    /** On a full disk the outcome is served from memory until there is room. */
    async function keep(key, job, outcome) {
        try {
            // A second server on this folder may have finished first, and a caller may have seen its outcome.
            if (!(await files.read(key, 'outcome')))
                await files.write(key, 'outcome', [outcome]);
            await files.remove(key, 'plan');
            active.delete(key);
        }
        catch (error) {
            log.error({ job_id: (0,service_job/* idOf */.TH)(key), error }, 'cannot store an outcome');
            job.outcome = outcome;
            setTimeout(keep, REWRITE_INTERVAL_MS, key, job, outcome).unref();
        }
    }
    function start(key, stored) {
        const counts = { completed_evaluations: 0, total_evaluations: stored?.plan.evaluations };
        const state = (0,service_job/* stateOf */.L4)(key, stored && { submitted_at: stored.submitted_at, ...counts });
        const job = { state, bytes: stored?.plan.requestBytes ?? 0 };
        const scored = stored ? score(state, stored.plan) : Promise.reject(new refusal/* Refusal */.P(422, packed/* DAMAGED */.Ax));
        job.ended = scored.catch((error) => (0,failure/* failJob */.S)(state, error, log)).then((outcome) => keep(key, job, outcome));
        active.set(key, job);
        return state;
    }
    /** Takes up a job that an earlier server accepted, or one that shares the folder and may since have stopped. */
    async function resume(key) {
        const bytes = await files.read(key, 'plan');
        return bytes && (active.get(key)?.state ?? start(key, decodeJob(bytes)));
    }
    /** The outcome is read again last, as another server may swap the plan for it at any moment. */
    async function findStored(key) {
        return (await files.read(key, 'outcome')) ?? (await resume(key)) ?? files.read(key, 'outcome');
    }
    function unavailable(error) {
        log.error({ error }, 'cannot use the data folder');
        throw new refusal/* Refusal */.P(503, 'the service cannot use its data folder; try again later');
    }
    const expire = () => files.expire().catch((error) => log.error({ error }, 'cannot remove expired jobs'));
    setInterval(expire, EXPIRY_INTERVAL_MS).unref();
    await expire();
    for (const key of await files.unfinishedKeys()) {
        await resume(key).catch((error) => log.error({ job_id: (0,service_job/* idOf */.TH)(key), error }, 'cannot read a job'));
    }
    return {
        async add(key, plan) {
            const stored = { submitted_at: (0,service_job/* now */.tB)(), plan };
            await files.write(key, 'plan', encodeJob(stored)).catch(unavailable);
            start(key, stored);
        },
        async find(key) {
            const job = active.get(key);
            return job ? (job.outcome ?? job.state) : findStored(key).catch(unavailable);
        },
        async backlog() {
            return { jobs: active.size, bytes: [...active.values()].reduce((sum, { bytes }) => sum + bytes, 0) };
        },
        async drain() {
            await Promise.race([Promise.all([...active.values()].map(({ ended }) => ended)), (0,promises_.setTimeout)(GRACE_MS)]);
            for (const lane of Object.values(lanes))
                lane.pause();
            await Promise.all(Object.values(lanes).map((lane) => lane.onPendingZero()));
        },
    };
}

// EXTERNAL MODULE: ./src/service/log.ts
var service_log = __webpack_require__(6985);
;// CONCATENATED MODULE: ./src/service/settings.ts



function refuse(message) {
    throw new errors/* InputError */.dz({ message });
}
function isLoopback(host) {
    const loopback = new external_node_net_.BlockList();
    loopback.addSubnet('127.0.0.0', 8);
    loopback.addAddress('::1', 'ipv6');
    return host === 'localhost' || loopback.check(host, (0,external_node_net_.isIPv6)(host) ? 'ipv6' : 'ipv4');
}
function checkOptions({ host, keysFile, enforceKeysFrom, redisUrl }) {
    if (keysFile === undefined && !isLoopback(host)) {
        refuse(`--host ${host} is not loopback, so anyone could call the service; add --keys-file`);
    }
    if (keysFile === undefined && enforceKeysFrom)
        refuse('--enforce-keys-from has no keys to enforce; add --keys-file');
    if (redisUrl !== undefined && !(/^rediss?:\/\//.test(redisUrl) && URL.canParse(redisUrl))) {
        refuse('--redis-url must be a URL such as redis://host:6379 or rediss://user:password@host:6380');
    }
}
function judgeSetupOf(options, env) {
    const { judgeProvider: provider, judgeModel: model, judgeMaxConcurrency, redisUrl, dataDir } = options;
    if (provider === undefined && model === undefined && judgeMaxConcurrency === undefined)
        return undefined;
    if (!provider || !model)
        refuse('a judge needs both --judge-provider and --judge-model');
    const directory = (0,external_node_path_.resolve)(env.SCOREGATE_CACHE_DIR || (0,external_node_path_.join)(dataDir, 'cache'));
    return {
        settings: { provider, model, max_concurrency: judgeMaxConcurrency },
        cache: redisUrl === undefined ? { directory } : { redisUrl },
    };
}

// EXTERNAL MODULE: ./src/service/thread.ts
var service_thread = __webpack_require__(73343);
;// CONCATENATED MODULE: ./src/service/workshop.ts




/** Planning or completing a job above these sizes holds a thread long enough to notice. */
const LARGE = { bodyBytes: limits/* MIB */.D6, evaluations: 5000 };
/** With two, one slow item holds up no other job. */
const COMPUTED_SLOTS = 2;
/** Sizes the judged lane when the judge has no cap, and finds its own pace. */
const USUAL_JUDGE_CONCURRENCY = 64;
/** Throws for a judge that cannot work, such as one without a key. */
async function openWorkshop(spawn, judgeConcurrency = USUAL_JUDGE_CONCURRENCY) {
    const newThread = () => (0,service_thread/* openThread */.Dx)(spawn, service_limits/* MAX_BLOCKED_SECONDS */.qW);
    // One thread makes every judge call, so that a process has one pace and one limit.
    const judging = newThread();
    // Other work has a thread to itself. The queues and slots bound how many there are.
    const idle = Array.from({ length: COMPUTED_SLOTS + 1 }, newThread);
    const queues = { small: new p_queue_dist/* default */.Ay({ concurrency: 1 }), large: new p_queue_dist/* default */.Ay({ concurrency: 1 }) };
    async function alone(work) {
        const thread = idle.pop() ?? newThread();
        return work(thread).finally(() => idle.push(thread));
    }
    function inTurn(large, work) {
        return queues[large ? 'large' : 'small'].add(() => alone(work));
    }
    await judging.call('ready', undefined);
    // Warmed ahead, so that a small job does not wait for a thread to start while a large one holds the others.
    for (const thread of idle)
        thread.call('ready', undefined).catch(() => { });
    return {
        // A part keeps its slot until its slowest call ends, so more calls are on hand than the judge takes at once.
        slots: { computed: COMPUTED_SLOTS, judged: Math.ceil(judgeConcurrency / 2) + 1 },
        plan(body) {
            const bytes = body.reduce((sum, chunk) => sum + chunk.length, 0);
            return inTurn(bytes > LARGE.bodyBytes, (thread) => thread.call('plan', body, (0,service_thread/* buffersIn */.Fz)(body)));
        },
        score: (lane, part) => lane === 'judged' ? judging.call('score', part) : alone((thread) => thread.call('score', part)),
        complete(state, outline, results) {
            const large = (state.total_evaluations ?? 0) > LARGE.evaluations;
            return inTurn(large, (thread) => thread.call('complete', { state, outline, results }));
        },
    };
}

;// CONCATENATED MODULE: ./src/service/serve.ts
















/** Longer than a load balancer's usual 60 s, so that it never sends a call down a connection that is closing. */
const KEEP_ALIVE_MS = 75_000;
async function identifyFrom({ keysFile, enforceKeysFrom }) {
    if (keysFile === undefined)
        return () => null;
    const directory = process.cwd();
    return identifyAmong(await readCallers((0,working_tree/* workingTree */.c)(directory), (0,paths/* treePath */.ON)(directory, keysFile)), enforceKeysFrom);
}
async function openStore({ redisUrl, dataDir }, workshop, log) {
    if (redisUrl !== undefined)
        return (await Promise.all(/* import() */[__webpack_require__.e(796), __webpack_require__.e(365), __webpack_require__.e(973)]).then(__webpack_require__.bind(__webpack_require__, 76607))).openFleetStore(redisUrl, workshop, log);
    const files = await openJobFiles(dataDir).catch((error) => {
        throw new errors/* InputError */.dz({ message: `cannot keep jobs in ${dataDir} (${(0,errors/* codeOf */.$N)(error)}); choose another --data-dir` });
    });
    return openDiskStore(files, workshop, log);
}
async function listen(server, { host, port }) {
    await (0,external_node_events_.once)(server.listen(port, host), 'listening').catch((error) => {
        throw new errors/* InputError */.dz({ message: `${(0,errors/* messageOf */.bD)(error)}; choose another --host or --port` });
    });
    const bound = server.address();
    return `http://${(0,external_node_net_.isIPv6)(bound.address) ? `[${bound.address}]` : bound.address}:${bound.port}`;
}
/** Resolves once the service has drained. Threads and connections are left for the process's exit to end. */
async function serve(options, { env, spawn, stopping }) {
    checkOptions(options);
    const judge = judgeSetupOf(options, env);
    const identify = await identifyFrom(options);
    const log = (0,service_log/* createLog */.h)();
    const workshop = await openWorkshop(() => spawn(judge), options.judgeMaxConcurrency);
    const store = await openStore(options, workshop, log);
    const app = createApp({ store, workshop, identify, stopping, log });
    const server = (0,external_node_http_.createServer)({ keepAliveTimeout: KEEP_ALIVE_MS }, (0,dist/* getRequestListener */.SE)(app.fetch));
    const url = await listen(server, options);
    log.info({ url, judge: judge?.settings.model }, `listening on ${url}`);
    if (!stopping.aborted)
        await (0,external_node_events_.once)(stopping, 'abort');
    log.info('draining');
    // Polls are answered until the work in hand is done.
    const drained = store.drain().then(() => (0,external_node_events_.once)(server.close(), 'close'));
    await Promise.race([drained, (0,promises_.setTimeout)(service_limits/* MAX_DRAIN_SECONDS */.CF * 1000)]);
    log.info('stopped');
}


/***/ }),

/***/ 73343:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ openThread),
/* harmony export */   Fz: () => (/* binding */ buffersIn),
/* harmony export */   kZ: () => (/* binding */ answerCalls)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83916);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65983);


const HEARTBEAT_MS = 1000;
function outcomeOfThrow(error) {
    if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ScoregateError */ .K0))
        return { bug: error instanceof Error ? error : new Error((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)) };
    return { refusal: [error instanceof _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P ? error.status : 422, error.message] };
}
function buffersIn(value) {
    if (value instanceof Uint8Array)
        return [value.buffer];
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}
/** The worker's side of a Thread. The bytes in an answer are moved, not copied. */
function answerCalls(port, handlers) {
    const reply = (message) => port.postMessage(message, buffersIn(message));
    setInterval(reply, HEARTBEAT_MS, 'alive');
    port.on('message', async ({ id, task, input }) => {
        try {
            reply({ id, output: await handlers[task]?.(input) });
        }
        catch (error) {
            reply({ id, ...outcomeOfThrow(error) });
        }
    });
}
/** A worker thread behind promises. One that crashes or stays blocked fails its calls, and the next call replaces it. */
function openThread(spawn, maxBlockedSeconds) {
    const waiting = new Map();
    let nextId = 0;
    function start() {
        const worker = spawn();
        // Ticks are counted rather than time, so that a suspended machine does not look like a blocked thread.
        let silentTicks = 0;
        const watchdog = setInterval(() => {
            if (++silentTicks * HEARTBEAT_MS <= maxBlockedSeconds * 1000)
                return;
            abandon(new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P(422, `one step took more than ${maxBlockedSeconds} s; shorten the longest item or schema`));
        }, HEARTBEAT_MS);
        function abandon(error) {
            if (current !== worker)
                return;
            current = undefined;
            clearInterval(watchdog);
            void worker.terminate();
            for (const { reject } of waiting.values())
                reject(error);
            waiting.clear();
        }
        function receive(reply) {
            silentTicks = 0;
            if (reply === 'alive')
                return;
            const caller = waiting.get(reply.id);
            waiting.delete(reply.id);
            if ('output' in reply)
                caller?.resolve(reply.output);
            else
                caller?.reject('bug' in reply ? reply.bug : new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P(...reply.refusal));
        }
        worker.on('message', receive).on('error', abandon);
        return worker.on('exit', (code) => abandon(new Error(`a worker thread exited with code ${code}`)));
    }
    let current;
    return {
        call(task, input, transfer = []) {
            const answer = new Promise((resolve, reject) => {
                const id = nextId++;
                current ??= start();
                current.postMessage({ id, task, input }, transfer);
                waiting.set(id, { resolve, reject });
            });
            return answer;
        },
    };
}


/***/ })

};
