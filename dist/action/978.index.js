export const id = 978;
export const ids = [978];
export const modules = {

/***/ 15978:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  scoreRemotely: () => (/* binding */ scoreRemotely)
});

// EXTERNAL MODULE: ./src/contracts/figures.ts
var figures = __webpack_require__(3310);
// EXTERNAL MODULE: ./src/contracts/group-by.ts
var group_by = __webpack_require__(7260);
// EXTERNAL MODULE: ./src/contracts/scale.ts
var scale = __webpack_require__(94729);
// EXTERNAL MODULE: ./src/contracts/values.ts + 1 modules
var values = __webpack_require__(38827);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
;// CONCATENATED MODULE: ./src/engine/request.ts

function refuse(message) {
    throw new errors/* InputError */.dz({ message });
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

// EXTERNAL MODULE: ./src/engine/result.ts
var result = __webpack_require__(61173);
// EXTERNAL MODULE: ./src/gate/metrics.ts
var metrics = __webpack_require__(61370);
// EXTERNAL MODULE: ./src/gate/rule.ts
var rule = __webpack_require__(63121);
// EXTERNAL MODULE: ./src/stats/aggregate.ts
var aggregate = __webpack_require__(24464);
;// CONCATENATED MODULE: ./src/pipeline/remote.ts










const MAX_JOB = { bytes: 8 * 2 ** 20, evaluations: 100_000 };
const JOBS_AT_ONCE = 3;
function requestFor(evaluations, gate) {
    const metrics = (0,group_by/* groupBy */.$)(new Set(evaluations.map(({ metric }) => metric)), ({ scope }) => scope);
    const evaluators = [...metrics].map(([scope, inScope]) => [
        scope,
        { metrics: Object.fromEntries(inScope.map(({ name, remote }) => [name, remote])) },
    ]);
    const items = [...new Set(evaluations.map(({ item }) => item))];
    const predictions = [...new Set(evaluations.map(({ prediction }) => prediction))];
    return { items, predictions, evaluators: Object.fromEntries(evaluators), gate, scopes: null };
}
function remote_refuse(fault) {
    throw new errors/* ServiceResponseError */.LQ(`the scoring service's answer cannot be trusted: ${fault}`);
}
/** One result for each slot, built from the request: only the score and its explanation are taken from the service. */
function matchResults(slots, answers) {
    const keyOf = (scope, id, name, repeat) => JSON.stringify([scope, id, name, repeat ?? 1]);
    const byKey = new Map(answers.map((one) => [keyOf(one.scope, one.item_id, one.metric_name, one.repeat), one]));
    const results = slots.map((slot) => {
        const { item, metric, repeat } = slot;
        const answer = byKey.get(keyOf(item.scope, item.item_id, metric.name, repeat));
        if (!answer)
            remote_refuse(`it has no result for ${item.scope} / ${metric.name} on the item ${item.item_id}`);
        const { normalized_score: score, raw_score, raw_scale, justification, details } = answer;
        if (score !== null && !(0,scale/* isOnScale */.Ch)(score, '1-5'))
            remote_refuse(`the score ${score} of ${(0,rule/* metricLabel */.B)(answer)} is not from 1 to 5`);
        return (0,result/* makeResult */.U2)(slot, score, raw_score, raw_scale, justification, details);
    });
    if (answers.length > slots.length)
        remote_refuse(`it holds ${(0,figures/* counted */.hS)(answers.length - slots.length, 'result')} too many`);
    return results;
}
/** Throws for a pass that the results do not bear out. Gives the service's reasons for a failure that we do not see. */
function crossCheck(claimed, request, results) {
    const tallies = (0,aggregate/* tallyResults */.PT)(results);
    if (claimed.passed) {
        for (const tally of tallies) {
            const { passed, mean_score: mean, threshold } = (0,aggregate/* aggregateOf */.$b)(tally);
            if (passed || mean === null || threshold === null)
                continue;
            const [actual, limit] = [mean, threshold].map((score) => (0,figures/* formatScore */.y)(score, tally.rawScale));
            remote_refuse(`it says "passed", but its own results put ${(0,rule/* metricLabel */.B)(tally.first)} at ${actual} against ${limit}`);
        }
        return [];
    }
    if (!(0,metrics/* gateResult */.xp)(tallies, request.gate, request.items.length, new Date()).passed)
        return [];
    const byRounding = ({ actual, threshold }) => actual !== null &&
        threshold !== null &&
        (0,scale/* meetsThreshold */.M0)(actual, threshold, 'higher_is_better') &&
        (0,scale/* meetsThreshold */.M0)(actual, threshold, 'lower_is_better');
    if (claimed.failing_metrics.length === 0)
        return ['the scoring service failed the gate, and gave no reason'];
    return claimed.failing_metrics
        .filter((failure) => !byRounding(failure))
        .map(({ reason, metric_name }) => `the scoring service failed the gate: ${(0,values/* clip */.$Q)(reason ?? metric_name ?? '', 300)}`);
}
/** Sends the evaluations in jobs of bounded size, and gives their results in the same order. */
async function scoreRemotely(service, evaluations, options) {
    const byItem = (0,group_by/* groupBy */.$)(evaluations, ({ item }) => item);
    const jobs = splitRequest(requestFor(evaluations, options.gate), MAX_JOB).map((request) => {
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
