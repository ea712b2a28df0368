export const id = 552;
export const ids = [552,389];
export const modules = {

/***/ 37702:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ describeFaults)
/* harmony export */ });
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


/***/ }),

/***/ 67915:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ps: () => (/* binding */ metricsOf),
/* harmony export */   bT: () => (/* binding */ requestedItems),
/* harmony export */   oX: () => (/* binding */ splitRequest),
/* harmony export */   vG: () => (/* binding */ countEvaluations)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83916);

function refuse(message) {
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ message });
}
function metricsOf({ evaluators }, scope) {
    return Object.hasOwn(evaluators, scope) ? Object.entries(evaluators[scope]?.metrics ?? {}) : [];
}
/** The items of the selected scopes, in order, each with its predictions. Refuses duplicates and strays. */
function requestedItems({ items, predictions, scopes }) {
    const index = new Map();
    const requested = items.map((item) => {
        const inScope = index.get(item.scope) ?? new Map();
        if (inScope.has(item.item_id))
            refuse(`the item "${item.item_id}" appears twice in the scope "${item.scope}"`);
        const entry = { item, predictions: [] };
        index.set(item.scope, inScope.set(item.item_id, entry));
        return entry;
    });
    for (const prediction of predictions) {
        const { item_id, scope, repeat } = prediction;
        const entry = index.get(scope)?.get(item_id) ?? refuse(`the prediction for "${item_id}" has no item in the scope "${scope}"`);
        if (entry.predictions.some((other) => (other.repeat ?? 1) === (repeat ?? 1))) {
            refuse(`the item "${item_id}" has two predictions for the same repeat`);
        }
        entry.predictions.push(prediction);
    }
    for (const scope of scopes ?? [])
        if (!index.has(scope))
            refuse(`the selected scope "${scope}" has no items`);
    return scopes ? requested.filter(({ item }) => scopes.includes(item.scope)) : requested;
}
/** An item without a prediction still has one result for each metric. */
function evaluationCounter(request) {
    const counts = new Map(Object.keys(request.evaluators).map((scope) => [scope, metricsOf(request, scope).length]));
    return ({ item, predictions }) => (counts.get(item.scope) ?? 0) * Math.max(1, predictions.length);
}
function countEvaluations(request) {
    const count = evaluationCounter(request);
    return requestedItems(request).reduce((sum, requested) => sum + count(requested), 0);
}
/** Cuts a request into parts of whole items, in order. An item above a limit goes alone. */
function splitRequest(request, limits) {
    const { evaluations = Number.POSITIVE_INFINITY, bytes = Number.POSITIVE_INFINITY } = limits;
    const count = evaluationCounter(request);
    const sizeOf = (value) => (limits.bytes ? Buffer.byteLength(JSON.stringify(value)) : 0);
    const overhead = sizeOf({ ...request, items: [], predictions: [] });
    const groups = [];
    let left = { evaluations: -1, bytes: -1 };
    for (const requested of requestedItems(request)) {
        const [work, size] = [count(requested), sizeOf(requested)];
        if (work > left.evaluations || size > left.bytes) {
            groups.push([]);
            left = { evaluations, bytes: bytes - overhead };
        }
        groups.at(-1)?.push(requested);
        left.evaluations -= work;
        left.bytes -= size;
    }
    if (groups.length <= 1)
        return [request];
    return groups.map((group) => {
        const scopes = new Set(group.map(({ item }) => item.scope));
        return {
            items: group.map(({ item }) => item),
            predictions: group.flatMap(({ predictions }) => predictions),
            evaluators: Object.fromEntries(Object.entries(request.evaluators).filter(([scope]) => scopes.has(scope))),
            gate: { ...request.gate, minimum_item_count: 1 },
            scopes: null,
        };
    });
}


/***/ }),

/***/ 30389:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   diskCache: () => (/* binding */ diskCache)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



const FORMAT_FOLDER = 'judge-v1';
const MAX_BYTES = 256 * 2 ** 20;
const SHARD_COUNT = 256;
const NAME_LENGTH = 32;
const CIPHER = 'aes-256-gcm';
const IV_BYTES = 12;
const TAG_BYTES = 16;
/**
 * Entries are spread over append-only files, so that runs share a folder without locks and a small run reads little.
 * Each is encrypted by its key, which is never stored: damage shows, and a justification that quotes private text
 * cannot be read by a fork that restores the repository's cache.
 */
function diskCache(directory, maxBytes = MAX_BYTES) {
    const shards = new Map();
    function locate(key) {
        const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha512', key, 'buffer');
        const file = digest.toString('hex', 0, 1);
        const shard = shards.get(file) ?? new Shard((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, FORMAT_FOLDER, file), maxBytes / SHARD_COUNT / 2);
        shards.set(file, shard);
        return { shard, name: digest.toString('hex', 0, NAME_LENGTH / 2), secret: digest.subarray(32) };
    }
    return {
        async get(key) {
            const { shard, name, secret } = locate(key);
            const sealed = shard.read(name);
            return sealed === undefined ? null : unseal(sealed, secret);
        },
        async set(key, value) {
            const { shard, name, secret } = locate(key);
            shard.write(name, seal(value, secret));
        },
        async close() {
            shards.clear();
        },
    };
}
/** Two generations of entries. A full one replaces the one before it, and whatever is still in use moves forward. */
class Shard {
    path;
    generationBytes;
    recent;
    older;
    constructor(path, generationBytes) {
        this.path = path;
        this.generationBytes = generationBytes;
        this.recent = readEntries(path);
        this.older = readEntries(`${path}.old`);
    }
    read(name) {
        if (this.recent.has(name))
            return this.recent.get(name);
        const entry = this.older.get(name);
        try {
            if (entry !== undefined)
                this.write(name, entry);
        }
        catch {
            // A read-only cache still answers.
        }
        return entry;
    }
    write(name, entry) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(this.path), { recursive: true });
        // The line break comes first, so that a write cut short spoils no later entry.
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)(this.path, `\n${name}${entry}`);
        this.recent.set(name, entry);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(this.path).size < this.generationBytes)
            return;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(this.path, `${this.path}.old`);
        this.older = this.recent;
        this.recent = new Map();
    }
}
function readEntries(path) {
    try {
        const lines = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path, 'latin1').split('\n');
        return new Map(lines.map((line) => [line.slice(0, NAME_LENGTH), line.slice(NAME_LENGTH)]));
    }
    catch {
        return new Map();
    }
}
function seal(value, secret) {
    const iv = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(IV_BYTES);
    const cipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createCipheriv)(CIPHER, secret, iv);
    return Buffer.concat([iv, cipher.update(value), cipher.final(), cipher.getAuthTag()]).toString('base64');
}
function unseal(sealed, secret) {
    const bytes = Buffer.from(sealed, 'base64');
    try {
        const decipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createDecipheriv)(CIPHER, secret, bytes.subarray(0, IV_BYTES), { authTagLength: TAG_BYTES });
        decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
        const value = decipher.update(bytes.subarray(IV_BYTES, -TAG_BYTES));
        decipher.final();
        return value.toString();
    }
    catch {
        return null;
    }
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

/***/ 96552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  work: () => (/* binding */ work)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/engine/evaluate.ts
var evaluate = __webpack_require__(63507);
// EXTERNAL MODULE: ./src/engine/metric.ts
var metric = __webpack_require__(53944);
// EXTERNAL MODULE: ./src/engine/request.ts
var engine_request = __webpack_require__(67915);
// EXTERNAL MODULE: ./src/engine/response.ts
var engine_response = __webpack_require__(78839);
// EXTERNAL MODULE: ./src/engine/result.ts
var result = __webpack_require__(61173);
;// CONCATENATED MODULE: ./src/engine/engine.ts






async function prepareMetrics(request, resources) {
    const prepared = new Map();
    for (const scope of request.scopes ?? Object.keys(request.evaluators)) {
        const metrics = [];
        for (const [name, config] of (0,engine_request/* metricsOf */.Ps)(request, scope)) {
            const scoring = await (0,metric/* prepareScoring */.n)(config, resources).catch((error) => {
                throw new errors/* InputError */.dz((0,errors/* problemsOf */.GW)(error).map(({ message }) => ({ message: `${scope} / ${name}: ${message}` })));
            });
            metrics.push({ name, threshold: config.threshold, direction: config.direction, scoring });
        }
        prepared.set(scope, metrics);
    }
    return prepared;
}
function createEngine(resources) {
    async function plan(request) {
        const prepared = await prepareMetrics(request, resources);
        return (0,engine_request/* requestedItems */.bT)(request).map(({ item, predictions }) => {
            const metrics = prepared.get(item.scope);
            if (!metrics?.length)
                throw new errors/* InputError */.dz({ message: `the scope "${item.scope}" has items but no metrics` });
            return { item, predictions, metrics };
        });
    }
    async function results(request, { onProgress, signal } = {}) {
        const planned = await plan(request);
        const evaluations = planned.flatMap(({ item, predictions, metrics }) => predictions.flatMap((prediction) => metrics.map((metric) => ({ metric, item, repeat: prediction.repeat, prediction }))));
        const missing = planned.reduce((sum, one) => sum + (one.predictions.length > 0 ? 0 : one.metrics.length), 0);
        const report = (done) => onProgress?.({ completed_evaluations: done + missing, total_evaluations: evaluations.length + missing });
        const scored = await (0,evaluate/* evaluateAll */.R)(evaluations, { onProgress: report, signal });
        let next = 0;
        return planned.flatMap(({ item, predictions, metrics }) => {
            const from = next;
            next += predictions.length * metrics.length;
            if (next > from)
                return scored.slice(from, next);
            return metrics.map((metric) => (0,result/* missingResult */.eP)({ metric, item, repeat: null }, metric.scoring.rawScale));
        });
    }
    return {
        check: async (request) => void (await plan(request)),
        results,
        score: async (request, options) => (0,engine_response/* buildResponse */.y)(request, await results(request, options)),
    };
}

// EXTERNAL MODULE: ./src/service/job.ts
var job = __webpack_require__(17244);
// EXTERNAL MODULE: ./src/service/log.ts
var service_log = __webpack_require__(6985);
// EXTERNAL MODULE: ./src/service/packed.ts
var packed = __webpack_require__(29107);
// EXTERNAL MODULE: ./src/client/faults.ts
var faults = __webpack_require__(37702);
// EXTERNAL MODULE: ./src/contracts/request.ts
var request = __webpack_require__(16886);
// EXTERNAL MODULE: ./src/evaluators/catalogue.ts + 24 modules
var catalogue = __webpack_require__(46848);
// EXTERNAL MODULE: ./src/evaluators/judged/index.ts + 5 modules
var evaluators_judged = __webpack_require__(6468);
// EXTERNAL MODULE: ./src/files/limits.ts
var limits = __webpack_require__(89507);
// EXTERNAL MODULE: ./src/service/limits.ts
var service_limits = __webpack_require__(4319);
// EXTERNAL MODULE: ./src/service/refusal.ts
var refusal = __webpack_require__(65983);
;// CONCATENATED MODULE: ./src/service/plan.ts










/** A part is short, so that other jobs get their turn and a fleet's workers finish together. */
const PART = { evaluations: 1000, judgeCalls: 4, bytes: limits/* MIB */.D6 / 2 };
const MAX_PARTS = 1000;
/** Each part repeats the metrics, which may hold large schemas. */
const MAX_REPEATED_BYTES = 32 * limits/* MIB */.D6;
function parseJson(body) {
    try {
        return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(body));
    }
    catch (error) {
        throw new refusal/* Refusal */.P(400, `the body is not JSON in UTF-8: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
function parseRequest(body) {
    const json = parseJson(body);
    if ((0,limits/* isTooDeep */.f_)(json, service_limits/* MAX_BODY_NESTING */.pb)) {
        throw new refusal/* Refusal */.P(400, `the body is nested more than ${service_limits/* MAX_BODY_NESTING */.pb} deep; flatten its values`);
    }
    const parsed = request/* ScoreRequest */.W5.safeParse(json);
    if (!parsed.success)
        throw new refusal/* Refusal */.P(422, (0,faults/* describeFaults */.Z)(parsed.error));
    return parsed.data;
}
function countJudgeCalls(request) {
    const judgedOnly = Object.entries(request.evaluators).map(([scope, { metrics }]) => {
        const judged = Object.entries(metrics).filter(([, { framework, evaluator }]) => evaluators_judged/* JUDGED_EVALUATORS */.H.some((one) => one === (0,catalogue/* findEvaluator */.Vl)(framework, evaluator)));
        return [scope, { metrics: Object.fromEntries(judged) }];
    });
    return (0,engine_request/* countEvaluations */.vG)({ ...request, evaluators: Object.fromEntries(judgedOnly) });
}
/** Refuses whatever cannot be scored, and spends nothing. */
async function planJob(body, engine) {
    const request = parseRequest(body);
    const evaluations = (0,engine_request/* countEvaluations */.vG)(request);
    if (evaluations > service_limits/* MAX_EVALUATIONS */.dC) {
        throw new refusal/* Refusal */.P(413, `the job has ${evaluations} evaluations and the limit is ${service_limits/* MAX_EVALUATIONS */.dC}; split it`);
    }
    await engine.check(request);
    const judgeCalls = countJudgeCalls(request);
    const wanted = Math.max(evaluations / PART.evaluations, judgeCalls / PART.judgeCalls, body.length / PART.bytes);
    const allowed = Math.min(MAX_PARTS, MAX_REPEATED_BYTES / JSON.stringify(request.evaluators).length);
    const parts = (0,engine_request/* splitRequest */.oX)(request, { evaluations: Math.ceil(evaluations / Math.min(wanted, allowed)) });
    const { items, scopes, gate } = request;
    return {
        lane: judgeCalls > 0 ? 'judged' : 'computed',
        requestBytes: body.length,
        evaluations,
        outline: (0,packed/* pack */.qq)({ items: items.map(({ scope }) => ({ scope })), scopes, gate }),
        parts: parts.map((part) => ({ request: (0,packed/* pack */.qq)(part), evaluations: (0,engine_request/* countEvaluations */.vG)(part) })),
    };
}

// EXTERNAL MODULE: ./src/judge/cache.ts
var cache = __webpack_require__(30389);
// EXTERNAL MODULE: ./src/judge/create.ts + 8 modules
var create = __webpack_require__(43172);
;// CONCATENATED MODULE: ./src/service/resources.ts



async function openCache(where) {
    if ('directory' in where)
        return (0,cache.diskCache)(where.directory);
    return (await Promise.all(/* import() */[__webpack_require__.e(796), __webpack_require__.e(407)]).then(__webpack_require__.bind(__webpack_require__, 1407))).redisCache(where.redisUrl);
}
/** What a service offers its evaluators: the operator's judge, if any, and never a file. */
function serviceResources(setup, env, logger) {
    async function openJudge() {
        if (!setup) {
            throw new errors/* ScoregateError */.K0('this service has no judge; its operator can add --judge-provider and --judge-model');
        }
        const log = { info: (message) => logger.info(message), warning: (message) => logger.warn(message) };
        return (0,create.createJudge)(setup.settings, { env, log, cache: await openCache(setup.cache) });
    }
    let judge;
    return {
        judge: () => (judge ??= openJudge()),
        importModule: () => Promise.reject(new errors/* ScoregateError */.K0('a service runs no `module` evaluator; score it in process')),
    };
}

// EXTERNAL MODULE: ./src/service/thread.ts
var thread = __webpack_require__(73343);
;// CONCATENATED MODULE: ./src/service/tasks.ts










function createTasks(judge, env) {
    const log = (0,service_log/* createLog */.h)();
    const resources = serviceResources(judge, env, log);
    const engine = createEngine(resources);
    /** Only the operator can mend the judge. The provider's own words, in brackets, may quote an item. */
    function reportJudge(error) {
        if (error instanceof errors/* JudgeError */.Q6)
            log.error(error.message.replace(/ \(.*\)/s, ''));
        throw error;
    }
    return {
        ready: async () => void (judge && (await resources.judge())),
        plan: (body) => planJob(Buffer.concat(body), engine),
        score: async (part) => (0,packed/* pack */.qq)(await engine.results((0,packed/* unpack */.l1)(part)).catch(reportJudge)),
        async complete({ state, outline, results }) {
            const response = (0,engine_response/* buildResponse */.y)((0,packed/* unpack */.l1)(outline), results.flatMap((packed/* unpack */.l1)));
            return (0,packed/* pack */.qq)((0,job/* completedJob */.Tt)(state, response));
        },
    };
}
/** The whole life of a worker thread. */
async function work(port, judge, env) {
    (0,thread/* answerCalls */.kZ)(port, createTasks(judge, env));
    await (0,external_node_events_.once)(port, 'close');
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
