export const id = 750;
export const ids = [750];
export const modules = {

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

/***/ 93750:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   scoreRemotely: () => (/* binding */ scoreRemotely)
/* harmony export */ });
/* harmony import */ var _contracts_figures_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3310);
/* harmony import */ var _contracts_group_by_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7260);
/* harmony import */ var _contracts_scale_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(94729);
/* harmony import */ var _contracts_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38827);
/* harmony import */ var _engine_request_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67915);
/* harmony import */ var _engine_result_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61173);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83916);
/* harmony import */ var _gate_metrics_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61370);
/* harmony import */ var _gate_rule_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(63121);
/* harmony import */ var _stats_aggregate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24464);










const MAX_JOB = { bytes: 8 * 2 ** 20, evaluations: 100_000 };
const JOBS_AT_ONCE = 3;
function requestFor(evaluations, gate) {
    const metrics = (0,_contracts_group_by_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$)(new Set(evaluations.map(({ metric }) => metric)), ({ scope }) => scope);
    const evaluators = [...metrics].map(([scope, inScope]) => [
        scope,
        { metrics: Object.fromEntries(inScope.map(({ name, remote }) => [name, remote])) },
    ]);
    const items = [...new Set(evaluations.map(({ item }) => item))];
    const predictions = [...new Set(evaluations.map(({ prediction }) => prediction))];
    return { items, predictions, evaluators: Object.fromEntries(evaluators), gate, scopes: null };
}
function refuse(fault) {
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ServiceResponseError */ .LQ(`the scoring service's answer cannot be trusted: ${fault}`);
}
/** One result for each slot, built from the request: only the score and its explanation are taken from the service. */
function matchResults(slots, answers) {
    const keyOf = (scope, id, name, repeat) => JSON.stringify([scope, id, name, repeat ?? 1]);
    const byKey = new Map(answers.map((one) => [keyOf(one.scope, one.item_id, one.metric_name, one.repeat), one]));
    const results = slots.map((slot) => {
        const { item, metric, repeat } = slot;
        const answer = byKey.get(keyOf(item.scope, item.item_id, metric.name, repeat));
        if (!answer)
            refuse(`it has no result for ${item.scope} / ${metric.name} on the item ${item.item_id}`);
        const { normalized_score: score, raw_score, raw_scale, justification, details } = answer;
        if (score !== null && !(0,_contracts_scale_js__WEBPACK_IMPORTED_MODULE_7__/* .isOnScale */ .Ch)(score, '1-5'))
            refuse(`the score ${score} of ${(0,_gate_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .metricLabel */ .B)(answer)} is not from 1 to 5`);
        return (0,_engine_result_js__WEBPACK_IMPORTED_MODULE_2__/* .makeResult */ .U2)(slot, score, raw_score, raw_scale, justification, details);
    });
    if (answers.length > slots.length)
        refuse(`it holds ${(0,_contracts_figures_js__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .hS)(answers.length - slots.length, 'result')} too many`);
    return results;
}
/** Throws for a pass that the results do not bear out. Gives the service's reasons for a failure that we do not see. */
function crossCheck(claimed, request, results) {
    const tallies = (0,_stats_aggregate_js__WEBPACK_IMPORTED_MODULE_5__/* .tallyResults */ .PT)(results);
    if (claimed.passed) {
        for (const tally of tallies) {
            const { passed, mean_score: mean, threshold } = (0,_stats_aggregate_js__WEBPACK_IMPORTED_MODULE_5__/* .aggregateOf */ .$b)(tally);
            if (passed || mean === null || threshold === null)
                continue;
            const [actual, limit] = [mean, threshold].map((score) => (0,_contracts_figures_js__WEBPACK_IMPORTED_MODULE_9__/* .formatScore */ .y)(score, tally.rawScale));
            refuse(`it says "passed", but its own results put ${(0,_gate_rule_js__WEBPACK_IMPORTED_MODULE_8__/* .metricLabel */ .B)(tally.first)} at ${actual} against ${limit}`);
        }
        return [];
    }
    if (!(0,_gate_metrics_js__WEBPACK_IMPORTED_MODULE_4__/* .gateResult */ .xp)(tallies, request.gate, request.items.length, new Date()).passed)
        return [];
    const byRounding = ({ actual, threshold }) => actual !== null &&
        threshold !== null &&
        (0,_contracts_scale_js__WEBPACK_IMPORTED_MODULE_7__/* .meetsThreshold */ .M0)(actual, threshold, 'higher_is_better') &&
        (0,_contracts_scale_js__WEBPACK_IMPORTED_MODULE_7__/* .meetsThreshold */ .M0)(actual, threshold, 'lower_is_better');
    if (claimed.failing_metrics.length === 0)
        return ['the scoring service failed the gate, and gave no reason'];
    return claimed.failing_metrics
        .filter((failure) => !byRounding(failure))
        .map(({ reason, metric_name }) => `the scoring service failed the gate: ${(0,_contracts_values_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(reason ?? metric_name ?? '', 300)}`);
}
/** Sends the evaluations in jobs of bounded size, and gives their results in the same order. */
async function scoreRemotely(service, evaluations, options) {
    const byItem = (0,_contracts_group_by_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$)(evaluations, ({ item }) => item);
    const jobs = (0,_engine_request_js__WEBPACK_IMPORTED_MODULE_1__/* .splitRequest */ .oX)(requestFor(evaluations, options.gate), MAX_JOB).map((request) => {
        const slots = request.items.flatMap((item) => byItem.get(item) ?? []);
        return { request, slots, done: 0, results: [] };
    });
    const objections = new Set();
    const stop = new AbortController();
    async function run(job) {
        const response = await service.score(job.request, {
            signal: AbortSignal.any([options.signal, stop.signal]),
            onSubmitted: ({ job_id }) => options.onSubmitted(job_id),
            onProgress({ status, completed_evaluations: done, total_evaluations: total }) {
                // A service may count only its judge calls.
                const share = status === 'completed' ? 1 : Math.min(1, (done ?? 0) / (total || 1));
                job.done = Math.round(job.slots.length * share);
                options.onProgress(jobs.reduce((sum, other) => sum + other.done, 0));
            },
        });
        job.results = matchResults(job.slots, response.metric_results);
        for (const objection of crossCheck(response.gate_result, job.request, job.results))
            objections.add(objection);
    }
    const waiting = jobs.values();
    const lanes = Array.from({ length: JOBS_AT_ONCE }, async () => {
        for (const job of waiting)
            await run(job);
    });
    await Promise.all(lanes).finally(() => stop.abort());
    return { results: jobs.flatMap((job) => job.results), objections: [...objections] };
}


/***/ })

};
