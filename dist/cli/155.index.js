export const id = 155;
export const ids = [155];
export const modules = {

/***/ 97155:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  predictItems: () => (/* binding */ predictItems)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/contracts/values.ts + 1 modules
var values = __webpack_require__(38827);
// EXTERNAL MODULE: ./src/datasets/prediction-row.ts + 1 modules
var prediction_row = __webpack_require__(86265);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/policy/bar.ts
var policy_bar = __webpack_require__(84839);
// EXTERNAL MODULE: ./src/policy/files.ts
var files = __webpack_require__(36989);
// EXTERNAL MODULE: ./src/contracts/figures.ts
var figures = __webpack_require__(3310);
// EXTERNAL MODULE: ./src/stats/describe.ts
var describe = __webpack_require__(4834);
// EXTERNAL MODULE: ./src/contracts/names.ts
var names = __webpack_require__(80279);
;// CONCATENATED MODULE: ./src/predictor/line-kinds.ts

const ANSWER_KEY = /^(prediction|output|response|actualoutput|answer|error)$/;
/**
 * Tells answers from debug output that looks like them. Two forms can be either: a row after other text on its line,
 * and a bare row such as `{"label": "x"}`, which has no key that says it is an answer.
 */
class LineKinds {
    isAnswer;
    bareRows;
    #learnt = new Map();
    /** Whether a bare row was taken on trust, so that doubting them may explain a surplus of answers. */
    trustedBareRow = false;
    constructor(isAnswer, bareRows) {
        this.isAnswer = isAnswer;
        this.bareRows = bareRows;
    }
    kindOf(printed) {
        if (!this.isAnswer(printed.row))
            return 'debug';
        if (printed.prefix === '') {
            if (Object.keys(printed.row).some((key) => ANSWER_KEY.test((0,names/* foldName */.z)(key))))
                return 'answer';
            if (this.bareRows === 'trust') {
                this.trustedBareRow = true;
                return 'answer';
            }
        }
        return this.#learnt.get(shapeOf(printed)) ?? 'doubtful';
    }
    /** Settles the doubt for every line that the same print statement makes. */
    learn(printed, kind) {
        this.#learnt.set(shapeOf(printed), kind);
    }
}
function shapeOf({ prefix, row }) {
    return JSON.stringify([prefix.replace(/\d+/g, '0'), Object.keys(row)]);
}

;// CONCATENATED MODULE: ./src/predictor/environment.ts
/** The Action's inputs, the runner's tokens and Scoregate's own settings. Windows ignores the case of names. */
const WITHHELD = /^(INPUT_|ACTIONS_|SCOREGATE_|GITHUB_TOKEN$)/i;
function predictorEnvironment(env) {
    return {
        ...Object.fromEntries(Object.entries(env).filter(([name]) => !WITHHELD.test(name))),
        // On a pipe, Python would hold its answers back and use the locale's encoding.
        PYTHONUNBUFFERED: '1',
        PYTHONIOENCODING: 'utf-8',
    };
}

// EXTERNAL MODULE: ./src/files/limits.ts
var limits = __webpack_require__(89507);
;// CONCATENATED MODULE: ./src/predictor/output.ts



const MAX_LINE_MEBIBYTES = 16;
const MAX_LOG_LINES = 1000;
const MAX_LOG_LINE_LENGTH = 1000;
const TAIL_LENGTH = 800;
/** Hands over each line, an unfinished last one too. Of a line past the limit, it hands over nothing. */
function readLines(stream, onLine, onOversized) {
    let line = '';
    let bytes = 0;
    let recent = '';
    const oversized = () => bytes > MAX_LINE_MEBIBYTES * limits/* MIB */.D6;
    const endLine = () => {
        if (!oversized())
            onLine(line);
        [line, bytes] = ['', 0];
    };
    stream.setEncoding('utf8').on('end', endLine);
    stream.on('data', (text) => {
        recent = (recent + text).slice(-TAIL_LENGTH - 1);
        for (const [index, piece] of text.split('\n').entries()) {
            if (index > 0)
                endLine();
            bytes += Buffer.byteLength(piece);
            if (oversized())
                onOversized?.();
            else
                line += piece;
        }
    });
    // The word that the cut split goes whole: half a secret could no longer be recognised and cleared.
    return { tail: () => (recent.length > TAIL_LENGTH ? recent.replace(/^\S{0,256}/u, values/* ELLIPSIS */.Gr) : recent).trim() };
}
/** Passes a predictor's other output to the log, up to a limit. */
function boundedLog(log) {
    let count = 0;
    return (line) => {
        if (line.trim() === '')
            return;
        count++;
        if (count <= MAX_LOG_LINES)
            log.info(`predictor: ${(0,values/* clip */.$Q)(line.trimEnd(), MAX_LOG_LINE_LENGTH)}`);
        if (count === MAX_LOG_LINES + 1)
            log.info(`the predictor's output past ${(0,figures/* withCommas */.rX)(MAX_LOG_LINES)} lines is not shown`);
    };
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/predictor/supervisor.ts


/** Every descendant inherits this variable, so it still marks one that has left its process group. */
const MARK = 'PREDICTOR_RUN_ID';
/**
 * Each line of its input lists the live process groups. The input ends when the run does, even by `kill -9`, which
 * no handler inside Scoregate would survive. Only Linux has /proc; elsewhere the search finds nothing.
 */
const WATCHDOG = `
while read -r line; do groups=$line; done
kill -KILL $groups $(grep -lsF "$1" /proc/[0-9]*/environ | cut -d/ -f3)
`;
/** How long an ended process's output may stay open, held by a descendant that left its group. */
const DRAIN_MS = 1000;
function supervise(command, directory, env) {
    const id = (0,external_node_crypto_.randomUUID)();
    const posix = process.platform !== 'win32';
    const watchdog = posix ? startWatchdog(`${MARK}=${id}`) : undefined;
    const live = new Set();
    const tellWatchdog = () => watchdog?.input.write(`${[...live].map(({ pid }) => `-${pid}`).join(' ')}\n`);
    function kill(child) {
        if (child.pid === undefined || !live.has(child))
            return;
        if (posix)
            killGroup(child.pid);
        else
            (0,external_node_child_process_.spawnSync)('taskkill', ['/pid', String(child.pid), '/t', '/f'], { windowsHide: true });
    }
    function start() {
        const options = { cwd: directory, env: { ...env, [MARK]: id }, shell: true, detached: posix, windowsHide: true };
        const child = (0,external_node_child_process_.spawn)(command, options);
        if (child.pid !== undefined)
            live.add(child);
        tellWatchdog();
        child.on('exit', () => {
            // A group outlives its leader. On Windows the id is already free for another process to take.
            if (posix)
                kill(child);
            live.delete(child);
            tellWatchdog();
            const timer = setTimeout(() => child.stdio.map((stream) => stream?.destroy()), DRAIN_MS);
            child.on('close', () => clearTimeout(timer));
        });
        return child;
    }
    const killAll = () => live.forEach(kill);
    return {
        start,
        kill,
        killAll,
        async close() {
            killAll();
            watchdog?.input.end();
            await watchdog?.ended;
        },
    };
}
function startWatchdog(mark) {
    // In a session of its own, it is spared the Ctrl-C that ends Scoregate.
    const watchdog = (0,external_node_child_process_.spawn)('/bin/sh', ['-c', WATCHDOG, 'watchdog', mark], {
        detached: true,
        stdio: ['pipe', 'ignore', 'ignore'],
    });
    const ended = new Promise((resolve) => watchdog.on('close', resolve).on('error', resolve));
    return { input: watchdog.stdin.on('error', () => { }), ended };
}
function killGroup(leader) {
    try {
        process.kill(-leader, 'SIGKILL');
    }
    catch {
        // No process is left in the group.
    }
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/files/json-text.ts
var json_text = __webpack_require__(56617);
;// CONCATENATED MODULE: ./src/predictor/protocol.ts



/** Some line readers end a line at these, which JSON leaves unescaped. */
const UNICODE_LINE_ENDS = /[\u0085\u2028\u2029]/g;
function requestLine({ item_id, scope, repeat, input }) {
    const json = JSON.stringify({ item_id, scope, repeat, input: input ?? null });
    return `${json.replace(UNICODE_LINE_ENDS, (end) => `\\u${end.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`;
}
/** Whether the row is the request itself, printed back. */
function isEcho(row, task) {
    return 'input' in row && (0,external_node_util_.isDeepStrictEqual)(row, JSON.parse(requestLine(task)));
}
/** Whether the row may answer the task: it names no item, or names this one. */
function mayAnswer(row, task) {
    const agrees = (key) => (0,values/* asText */.e1)(row[key] ?? task[key]) === (0,values/* asText */.e1)(task[key]);
    return (row.item_id ?? null) === null || (agrees('item_id') && agrees('scope') && agrees('repeat'));
}
/** Bounds the work on a long line that is full of braces. */
const MAX_BRACES_TRIED = 16;
function trailingObject(line) {
    const text = line.trim();
    if (!text.endsWith('}'))
        return undefined;
    let start = text.indexOf('{');
    for (let tries = 0; start !== -1 && tries < MAX_BRACES_TRIED; tries++) {
        const json = text.slice(start);
        const row = parseObject(json) ?? parseObject((0,json_text/* notFiniteAsNull */.q)(json));
        if (row !== undefined)
            return { prefix: text.slice(0, start), row };
        start = text.indexOf('{', start + 1);
    }
    return undefined;
}
function parseObject(json) {
    try {
        return JSON.parse(json);
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/predictor/worker.ts



const EXIT_GRACE_MS = 2000;
const DOUBT_MS = 100;
/** One predictor process. It has one request at a time, and takes no other after a failure. */
class Worker {
    #context;
    #child;
    #stdout;
    #stderr;
    #closed;
    #request;
    #lastAnswered;
    #slowestMs = 0;
    /** Why the process was stopped. */
    #fault;
    constructor(context) {
        this.#context = context;
        this.#child = context.supervisor
            .start()
            .on('error', (error) => this.#stop(`could not be started: ${error.message}`));
        const oversized = () => this.#stop(`printed a line of more than ${MAX_LINE_MEBIBYTES} MiB`);
        this.#stdout = readLines(this.#child.stdout, (line) => this.#read(line), oversized);
        this.#stderr = readLines(this.#child.stderr, context.log);
        // A write fails when the process has ended, and its exit says why.
        this.#child.stdin.on('error', () => { });
        this.#closed = new Promise((resolve) => this.#child.on('close', (code, signal) => resolve(this.#end(code, signal))));
    }
    get isOpen() {
        return this.#fault === undefined && this.#child.stdin.writable;
    }
    ask(task) {
        const { timeoutSeconds } = this.#context;
        const timeout = () => this.#stop(`timed out: no answer within ${timeoutSeconds} s (predict.timeout_seconds)`);
        return new Promise((settle) => {
            const timers = [setTimeout(timeout, timeoutSeconds * 1000)];
            this.#child.stdin.write(requestLine(task));
            this.#request = { task, sentAt: performance.now(), timers, settle, doubtful: [] };
        });
    }
    /** Closes the input, and waits long enough for a process that is one answer behind to give itself away. */
    async finish() {
        this.#child.stdin.end();
        const timer = setTimeout(() => this.#context.supervisor.kill(this.#child), EXIT_GRACE_MS + 2 * this.#slowestMs);
        await this.#closed;
        clearTimeout(timer);
    }
    #read(line) {
        const printed = this.#fault === undefined ? trailingObject(line) : undefined;
        const asked = [this.#request?.task, this.#lastAnswered];
        if (printed === undefined || asked.some((task) => task && isEcho(printed.row, task))) {
            this.#context.log(line);
            return;
        }
        const kind = this.#context.kinds.kindOf(printed);
        this.#context.log(kind === 'answer' ? printed.prefix : line);
        if (kind === 'answer')
            this.#accept(printed.row, line);
        if (kind === 'doubtful')
            this.#doubt(printed, line);
    }
    #accept(row, line) {
        const request = this.#request;
        if (request !== undefined && mayAnswer(row, request.task)) {
            this.#slowestMs = Math.max(this.#slowestMs, performance.now() - request.sentAt);
            this.#lastAnswered = request.task;
            for (const { printed } of request.doubtful)
                this.#context.kinds.learn(printed, 'debug');
            this.#settle(answerTo(request, row));
        }
        else if (request === undefined || (this.#lastAnswered !== undefined && mayAnswer(row, this.#lastAnswered))) {
            this.#context.onSurplus(line);
        }
        else {
            const named = (0,values/* asText */.e1)({ item_id: row.item_id, scope: row.scope, repeat: row.repeat });
            this.#stop(`answered for ${(0,values/* clip */.$Q)(named, 200)}, which is not what it was asked`);
        }
    }
    /** Closing the input decides it: a process that then exits cleanly, with no other answer, meant this one. */
    #doubt(printed, line) {
        const request = this.#request;
        if (request === undefined || !mayAnswer(printed.row, request.task))
            return;
        request.doubtful.push({ printed, line, answer: answerTo(request, printed.row) });
        request.timers.push(setTimeout(() => this.#child.stdin.end(), DOUBT_MS));
    }
    #stop(fault) {
        this.#fault ??= fault;
        this.#context.supervisor.kill(this.#child);
    }
    #end(code, signal) {
        const exitCode = this.#fault === undefined ? code : null;
        const [doubtful, rival] = this.#request?.doubtful ?? [];
        // After an earlier answer, the doubtful line might be late debug text about that one.
        if (exitCode === 0 && doubtful !== undefined && this.#lastAnswered === undefined) {
            if (rival !== undefined)
                this.#context.onSurplus(rival.line);
            this.#context.kinds.learn(doubtful.printed, 'answer');
            this.#settle(doubtful.answer);
            return;
        }
        this.#fault ??= code === null ? `was ended by ${signal}` : `exited with code ${code} before it answered`;
        // Where it has never answered, the likely cause is an answer in a form that does not count as one.
        const stdout = this.#lastAnswered === undefined ? this.#stdout.tail() : '';
        const stderr = this.#stderr.tail();
        const parts = [
            `the predictor ${this.#fault}`,
            stderr && `its stderr ends: ${stderr}`,
            stdout && `its stdout holds no answer, and ends: ${stdout}`,
        ];
        this.#settle({ error: parts.filter(Boolean).join('; '), exitCode });
    }
    #settle(reply) {
        this.#request?.timers.forEach(clearTimeout);
        this.#request?.settle(reply);
        this.#request = undefined;
    }
}
function answerTo({ sentAt }, row) {
    return { row, seconds: Math.round((performance.now() - sentAt) * 1000) / 1e6 };
}

;// CONCATENATED MODULE: ./src/predictor/pool.ts






const MAX_FAILURES_IN_A_ROW = 20;
/** How shells exit when they cannot find or execute a command. */
const CANNOT_RUN_CODES = [126, 127, 9009];
/** Shares the tasks among worker processes, and replaces those that fail. */
async function runPool(tasks, settings, kinds, deps) {
    deps.signal?.throwIfAborted();
    const supervisor = supervise(settings.command, deps.directory, predictorEnvironment(deps.env));
    const ending = new AbortController();
    const endRun = (reason) => ending.abort(reason);
    const cancel = () => endRun(deps.signal?.reason);
    ending.signal.addEventListener('abort', supervisor.killAll);
    deps.signal?.addEventListener('abort', cancel);
    const context = {
        supervisor,
        timeoutSeconds: settings.timeout_seconds,
        kinds,
        log: boundedLog(deps.log),
        onSurplus: (line) => endRun(new SurplusError(line)),
    };
    const queue = tasks.entries();
    const answers = new Array(tasks.length).fill(undefined);
    let done = 0;
    let hasAnswered = false;
    function record(index, reply) {
        answers[index] = 'row' in reply ? reply : { error: reply.error };
        deps.onProgress?.(++done);
        if ('row' in reply) {
            hasAnswered = true;
        }
        else if (!hasAnswered && CANNOT_RUN_CODES.includes(reply.exitCode)) {
            throw new errors/* ScoregateError */.K0(`predict.command cannot be run, so correct it or install it: ${reply.error}`);
        }
        else if (failuresAround(answers, index) >= MAX_FAILURES_IN_A_ROW) {
            throw new errors/* ScoregateError */.K0(`${MAX_FAILURES_IN_A_ROW} predictions in a row failed, the last as ${reply.error}`);
        }
    }
    async function work() {
        let worker;
        let previous;
        for (const [index, task] of queue) {
            if (ending.signal.aborted)
                return;
            let reply = worker?.isOpen ? await worker.ask(task) : undefined;
            if (reply === undefined || wasLeaving(previous, reply)) {
                await worker?.finish();
                ending.signal.throwIfAborted();
                worker = new Worker(context);
                reply = await worker.ask(task);
                if ('row' in reply)
                    reply.includesStart = true;
            }
            ending.signal.throwIfAborted();
            record(index, reply);
            previous = reply;
        }
        await worker?.finish();
    }
    await Promise.all(Array.from({ length: Math.min(settings.concurrency, tasks.length) }, () => work().catch(endRun)));
    deps.signal?.removeEventListener('abort', cancel);
    await supervisor.close();
    ending.signal.throwIfAborted();
    return answers.filter((answer) => answer !== undefined);
}
/** Some scripts serve one request each, and some exit after reporting an error. The next item is not at fault. */
function wasLeaving(previous, { exitCode = null }) {
    return exitCode === 0 || (exitCode !== null && previous !== undefined && 'row' in previous && !!previous.row.error);
}
/** Counts in task order: in the order of finishing, scattered timeouts would all arrive together at the end. */
function failuresAround(answers, index) {
    const failed = (at) => 'error' in (answers[at] ?? {});
    let [first, last] = [index, index];
    while (failed(first - 1))
        first--;
    while (failed(last + 1))
        last++;
    return last - first + 1;
}
class SurplusError extends errors/* ScoregateError */.K0 {
    constructor(line) {
        super('the predictor printed more answers than it had requests, so they cannot be matched to items; print one ' +
            `answer for each request, and other JSON to stderr. The line left over: ${(0,values/* clip */.$Q)(line.trim(), 300)}`);
    }
}

;// CONCATENATED MODULE: ./src/predictor/predict.ts





const SLOW_START_SECONDS = 1;
/** Runs the application on every task, and gives the answers in task order. No process outlives the call. */
async function predict(tasks, settings, deps) {
    // Doubt costs each process a restart, so it waits until trust has proved wrong.
    const trusting = new LineKinds(deps.isAnswer, 'trust');
    const answers = await runPool(tasks, settings, trusting, deps).catch((error) => {
        if (!(error instanceof SurplusError && trusting.trustedBareRow))
            throw error;
        deps.log.warning('JSON debug lines were taken for answers, so predicting starts again; print them to stderr');
        return runPool(tasks, settings, new LineKinds(deps.isAnswer, 'doubt'), deps);
    });
    reportSlowStart(answers, deps.log);
    return answers;
}
function reportSlowStart(answers, log) {
    const first = [];
    const later = [];
    for (const answer of answers) {
        if ('error' in answer || (answer.row.wall_time_s ?? (0,values/* fieldOf */._F)(answer.row, 'trace.wall_time_s')) !== undefined)
            continue;
        (answer.includesStart ? first : later).push(answer.seconds);
    }
    const start = ((0,describe/* describe */.q)(first).min ?? 0) - ((0,describe/* describe */.q)(later).median ?? Infinity);
    if (start < SLOW_START_SECONDS)
        return;
    log.warning(`wall_time_s of ${(0,figures/* counted */.hS)(first.length, 'prediction')} includes about ${(0,figures/* formatMeasure */.os)(start, 'seconds')} of the ` +
        "predictor's start-up; to leave it out, time the call yourself and give wall_time_s in the answer");
}

;// CONCATENATED MODULE: ./src/pipeline/predict.ts







const SILENT = { info() { }, warning() { } };
function bare(input) {
    return values/* VALUE_KEY */.K1 in input && Object.keys(input).length === 1 ? input[values/* VALUE_KEY */.K1] : input;
}
async function snapshot(bar) {
    const digests = new Map();
    for (const path of await (0,policy_bar/* barFiles */.P1)(bar))
        digests.set(path, await (0,files/* fileDigest */.hd)(bar.tree, path));
    return digests;
}
async function refuseChanges(before, bar) {
    const after = await snapshot(bar);
    const altered = [...new Set([...before.keys(), ...after.keys()])].filter((path) => before.get(path) !== after.get(path));
    if (altered.length === 0)
        return;
    throw new errors/* ScoregateError */.K0(`the predictor changed the bar (${altered.slice(0, 10).join(', ')}); it must leave those files alone`);
}
/** Runs the application on every item and repeat, and saves what it answered before anything else can fail. */
async function predictItems({ config, dataset, items }, settings, showsText, context) {
    const bar = { tree: context.tree, config, items: dataset.items };
    const before = await snapshot(bar);
    const repeats = Array.from({ length: dataset.repeats ?? 1 }, (_, index) => index + 1);
    const onRecord = (repeat) => (dataset.repeats === null ? null : repeat);
    const tasks = items.flatMap(({ item: { item_id, scope, input } }) => repeats.map((repeat) => ({ item_id, scope, repeat, input: bare(input) })));
    const answers = await predict(tasks, settings, {
        directory: (0,external_node_path_.resolve)(context.directory, (0,external_node_path_.dirname)(config.file)),
        env: context.env,
        log: showsText ? context.log : SILENT,
        isAnswer: prediction_row/* isPredictionRow */.EZ,
        onProgress: (done) => context.onProgress?.({ stage: 'predict', done, total: tasks.length }),
        signal: context.signal,
    }).catch((error) => {
        if (showsText || context.signal.aborted)
            throw error;
        throw new errors/* ScoregateError */.K0('the predictor did not work; the cause is withheld with its output, so run the CLI or set `show-text`');
    });
    const predicted = items.map((entry, index) => {
        const mine = answers.slice(index * repeats.length, (index + 1) * repeats.length);
        const predictions = mine.map((answer, offset) => {
            if ('error' in answer)
                return { record: null, error: answer.error };
            const made = (0,prediction_row/* predictionFromRow */.GS)(answer.row, entry.item, onRecord(offset + 1));
            return made.record ? { ...made, trace: { wall_time_s: answer.seconds, ...made.trace } } : made;
        });
        return { ...entry, predictions };
    });
    if (showsText) {
        const rows = predicted.flatMap(({ item, predictions }) => predictions.map((prediction, offset) => (0,prediction_row/* rowFromPrediction */.qJ)(item, onRecord(offset + 1), prediction)));
        await context.folder.writeLines('predictions.jsonl', rows);
    }
    await refuseChanges(before, bar);
    return predicted;
}


/***/ })

};
