export const id = 855;
export const ids = [855];
export const modules = {

/***/ 99855:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  initProject: () => (/* binding */ initProject)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/run-file.ts
var run_file = __webpack_require__(10414);
// EXTERNAL MODULE: ./src/contracts/figures.ts
var figures = __webpack_require__(3310);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/files/git.ts + 1 modules
var git = __webpack_require__(83768);
// EXTERNAL MODULE: ./src/files/paths.ts
var paths = __webpack_require__(97099);
// EXTERNAL MODULE: ./src/files/working-tree.ts
var working_tree = __webpack_require__(40385);
// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(80206);
// EXTERNAL MODULE: ./src/datasets/columns.ts
var columns = __webpack_require__(58566);
// EXTERNAL MODULE: ./src/datasets/formats/read-table.ts + 1 modules
var read_table = __webpack_require__(24490);
// EXTERNAL MODULE: ./src/datasets/roles.ts
var roles = __webpack_require__(32788);
;// CONCATENATED MODULE: ./src/cli/init/find-dataset.ts




const NOT_THE_PROJECT = /(^|\/)(\.|(venv|site-packages|vendor|dist|build)\/)/;
async function findOnlyDataset(tree) {
    const found = [];
    for (const file of await tree.find('**')) {
        if (!NOT_THE_PROJECT.test(file) && (await isDataset(tree, file)))
            found.push(file);
    }
    const [only, other] = found;
    if (only !== undefined && other === undefined)
        return only;
    const cause = only === undefined
        ? 'there is no JSON Lines, JSON, YAML, CSV or TSV dataset in this folder'
        : `there are several datasets here (${(0,columns/* listed */.KE)(found)})`;
    throw new errors/* InputError */.dz({ message: `${cause}; name the one with the items: scoregate init DATASET` });
}
/** Most JSON and YAML files are settings, so these count only when they hold records with an input or an answer. */
async function isDataset(tree, file) {
    const format = (0,read_table/* formatOf */.b)(file);
    if (format !== 'json' && format !== 'yaml')
        return format !== undefined;
    try {
        const [first = {}] = (await (0,read_table/* readTable */.x)(tree, file, {})).rows;
        return Object.keys(first).some((name) => /^(input|expected_output|answer)$/.test((0,roles/* roleOf */.kp)(name) ?? ''));
    }
    catch (error) {
        if (error instanceof errors/* InputError */.dz)
            return false;
        throw error;
    }
}

// EXTERNAL MODULE: ./src/contracts/values.ts + 1 modules
var contracts_values = __webpack_require__(38827);
// EXTERNAL MODULE: ./src/datasets/cells.ts
var cells = __webpack_require__(55000);
;// CONCATENATED MODULE: ./src/cli/init/metrics.ts


const metric = (name, why, evaluator, threshold, params) => ({
    name,
    why,
    setting: `{ evaluator: ${evaluator}, threshold: ${threshold}%${params ? `, evaluator_params: { ${params} }` : ''} }`,
});
const NUMBER = metric('correct', 'The answers are numbers: compare the last number of each side.', 'NumericMatch', 80);
const STRUCTURE = metric('matches', 'The answers are JSON: the share of their values that match.', 'JsonMatch', 80);
const SHORT = metric('correct', 'The answers are short: equal but for case and outer spaces.', 'ExactMatch', 80, 'normalize: case');
const MENTIONED = metric('correct', 'The answers are short and the outputs long: the answer occurs.', 'Contains', 80);
const PROSE = metric('overlap', 'The answers are prose: the words that both sides share, in order.', 'Rouge', 40);
const TOOLS = metric('tools', 'The tools that were called are the expected ones.', 'ToolCallMatch', 80);
const SUPPORTED = metric('supported', 'Every number, date and link in the output is in the context.', 'NoUnsupportedClaims', 80);
const ANSWERED = metric('answered', 'With no expected output, this checks only that there is an answer.', 'Regex', 100, "pattern: '\\S'");
const ENDS_IN_NUMBER = /(^|\n(####|A:|Answer:))\s*[-−]?[$€£]?\d[\d,]*(\.\d+)?%?\s*$/;
const SHORT_LENGTH = 40;
/** Metrics that need no model, for the items of one scope. None when the items all carry their own checks. */
function suggestMetrics(items) {
    if (items.every(({ item }) => item.expected_output?.checks))
        return [];
    const answers = items.map(answerOf).filter((answer) => !(0,cells/* isBlank */.z3)(answer));
    const outputs = items.flatMap(({ predictions }) => predictions.flatMap((one) => (one?.record ? [one.record.prediction] : [])));
    const suggested = [
        ...(answers.length > 0 ? [forAnswers(answers, outputs.map(contracts_values/* mainValue */.PJ))] : []),
        ...(items.every(({ item }) => item.expected_output?.expected_tools) ? [TOOLS] : []),
    ];
    if (suggested.length > 0)
        return suggested;
    const hasContext = items.every(({ item, predictions: [first] }) => item.input.context ?? first?.record?.prediction.context);
    return [hasContext ? SUPPORTED : ANSWERED];
}
function answerOf({ item }) {
    if (item.expected_output === null || contracts_values/* VALUE_KEY */.K1 in item.expected_output)
        return (0,contracts_values/* mainValue */.PJ)(item.expected_output);
    const { checks, expected_status, expected_tools, ...answer } = item.expected_output;
    return Object.keys(answer).length > 0 ? answer : undefined;
}
function forAnswers(answers, outputs) {
    const alternatives = answers.flatMap(contracts_values/* asStructure */.kq);
    if (alternatives.every(contracts_values/* isObject */.Gv))
        return STRUCTURE;
    if (alternatives.every((answer) => ENDS_IN_NUMBER.test((0,contracts_values/* asText */.e1)(answer))))
        return NUMBER;
    const length = medianLength(alternatives);
    if (length > SHORT_LENGTH)
        return PROSE;
    return medianLength(outputs) > 2 * length + 10 ? MENTIONED : SHORT;
}
function medianLength(values) {
    return values.map((value) => (0,contracts_values/* asText */.e1)(value).length).sort((a, b) => a - b)[values.length >> 1] ?? 0;
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/cli/init/yaml-scalar.ts

/** Text as YAML writes it on one line, in quotes where a list or mapping in brackets would need them. */
function scalar(text) {
    return /^[\p{L}\p{N} ./_-]+$/u.test(text) ? (0,dist/* stringify */.As)(text, { lineWidth: 0 }).trimEnd() : JSON.stringify(text);
}

;// CONCATENATED MODULE: ./src/cli/init/run-file-text.ts




const OWN_PREDICTIONS = `# The rows hold the predictions too. To make fresh ones on every run, name your application:
# predict: { command: python predict.py }`;
const NO_PREDICTIONS = `# The rows hold no predictions, so fill in one of these two.
# A program that reads {"item_id": …, "input": …} a line at a time, and answers each with {"output": …}:
# predict: { command: python predict.py }
# Or a file with an "output" for each item's id or input:
# predictions: predictions.jsonl`;
const MORE = `# Also fail a pull request that is significantly worse than its base branch:
# regression: { max_drop: 2% }`;
function runFileText(survey) {
    const name = run_file/* RunName */.FE.safeParse(external_node_path_.posix.parse(survey.file).name).data ?? 'evals';
    const sections = [
        `name: ${scalar(name)}\n${itemsText(survey)}`,
        survey.hasPredictions ? OWN_PREDICTIONS : NO_PREDICTIONS,
        evaluatorsText(survey.items),
        ...(survey.groups.length > 0 ? [`aggregate_by: [${survey.groups.join(', ')}]`] : []),
        MORE,
    ];
    return `${sections.join('\n\n')}\n`;
}
function itemsText({ file, fields }) {
    const path = scalar(file.startsWith('!') ? `./${file}` : file);
    const guesses = Object.entries(fields).map(([role, column]) => `    ${role}: ${scalar(column)}`);
    if (guesses.length === 0)
        return `items: ${path}`;
    return ['items:', `  path: ${path}`, "  fields: # guessed from the columns' names: check them", ...guesses].join('\n');
}
function evaluatorsText(items) {
    const byScope = new Map(items.map(({ item }) => [item.scope, []]));
    for (const entry of items)
        byScope.get(entry.item.scope)?.push(entry);
    const lines = [...byScope].flatMap(([scope, inScope]) => {
        const metrics = suggestMetrics(inScope).flatMap(({ name, setting, why }) => [
            `      # ${why}`,
            `      ${name}: ${setting}`,
        ]);
        return metrics.length > 0 ? [`  ${scalar(scope)}:`, '    metrics:', ...metrics] : [];
    });
    if (lines.length === 0)
        return '# Every item carries its own checks. This share of them must pass:\nquality_gate: { min_pass_rate: 0.9 }';
    const advice = '# The thresholds are a start: set them from a first run. `scoregate evaluators` lists what else there is.';
    return [advice, 'evaluators:', ...lines].join('\n');
}

// EXTERNAL MODULE: ./src/contracts/names.ts
var names = __webpack_require__(80279);
// EXTERNAL MODULE: ./src/datasets/load.ts + 6 modules
var load = __webpack_require__(73157);
;// CONCATENATED MODULE: ./src/cli/init/survey.ts





/** Names that are too loose to be recognised in a run, but good for a guess that the user gets to read. */
const LIKELY_NAMES = [
    ['expected_output', /expect|gold|truth|reference|ideal|^(correct|true|right)./],
    ['prediction', /^pred|prediction|output|response|actual|completion|generat|.answer$|^result$/],
    ['input', /question|query|prompt|input|instruction|problem|message|utterance|request|^(text|task|sentence|q)$/],
];
const LAST_RESORT = /^(target|label|solution|answer)s?$/;
const ABOUT_A_COLUMN = /(id|tokens|length|time|score|source|type|format|count|ms|ed(at|by))$/;
const GROUPS = ['category', 'topic', 'difficulty', 'language'];
async function surveyDataset(tree, file) {
    const { rows } = await (0,read_table/* readTable */.x)(tree, file, {});
    const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))];
    const chosen = chooseColumns(columns, rows);
    const needsNaming = ([role, column]) => (0,roles/* roleOf */.kp)(column) !== role || columns.filter((name) => (0,roles/* roleOf */.kp)(name) === role).length > 1;
    const fields = Object.fromEntries([...chosen].filter(needsNaming));
    const predicted = [
        chosen.get('prediction'),
        ...columns.filter((name) => /^tool(_calls|s_called)$/.test((0,roles/* standardName */.bq)(name))),
    ];
    const hasPredictions = predicted.some((name) => name !== undefined && rows.some((row) => !(0,cells/* isBlank */.z3)(row[name])));
    const groups = GROUPS.filter((group) => columns.some((name) => (0,names/* foldName */.z)(name) === group));
    const plan = {
        items: [{ path: file, fields }],
        predictions: hasPredictions ? 'inline' : [],
        repeats: null,
        defaultScope: 'default',
        metadataColumns: groups,
        predictionFields: [],
    };
    return { file, fields, hasPredictions, groups, items: (await (0,load/* loadDataset */.Z)(tree, plan)).items };
}
/** For each main role the recognised column, else a likely one, else `answer`. Of rivals, the first that has values. */
function chooseColumns(columns, rows) {
    const chosen = new Map();
    const choose = (role, fits) => {
        const free = columns.filter((name) => fits(name) && ![...chosen.values()].includes(name));
        const column = free.find((name) => rows.some((row) => !(0,cells/* isBlank */.z3)(row[name]))) ?? free[0];
        if (column !== undefined && !chosen.has(role))
            chosen.set(role, column);
    };
    const isOpen = (name) => !(0,roles/* isRecognised */.O$)(name) && !ABOUT_A_COLUMN.test((0,names/* foldName */.z)(name));
    for (const role of ['item_id', 'input', 'expected_output', 'prediction']) {
        choose(role, (name) => (0,roles/* roleOf */.kp)(name) === role);
    }
    const taken = new Set();
    for (const [role, likely] of LIKELY_NAMES) {
        const fitting = columns.filter((name) => isOpen(name) && !taken.has(name) && likely.test((0,names/* foldName */.z)(name)));
        for (const name of fitting)
            taken.add(name);
        choose(role, (name) => fitting.includes(name));
    }
    for (const role of ['expected_output', 'prediction'])
        choose(role, (name) => (0,roles/* roleOf */.kp)(name) === 'answer');
    choose('expected_output', (name) => LAST_RESORT.test((0,names/* foldName */.z)(name)));
    return chosen;
}

;// CONCATENATED MODULE: ./src/cli/init/workflow-text.ts

/** `runFile` is its path from the top of the repository. */
function workflowText(runFile, branch) {
    return `name: Scoregate
on:
  pull_request:
  merge_group:
  workflow_dispatch:
  push:
    branches: [${scalar(branch)}] # stores the baseline that pull requests are compared with

permissions: {}

jobs:
  gate:
    runs-on: ubuntu-latest
    permissions:
      contents: read # the checkout, and the base branch's thresholds
      pull-requests: write # the comment
      statuses: write # the status to require
      actions: read # the baseline
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: your-org/scoregate@v1
        with:
          run-file: ${scalar(runFile)}
`;
}

;// CONCATENATED MODULE: ./src/cli/init/project.ts













/** Writes whichever of the run file and the workflow is not there yet, and gives the lines to tell the user. */
async function initProject(folder, dataset) {
    const directory = await (0,promises_.realpath)(folder);
    const tree = (0,working_tree/* workingTree */.c)(directory);
    const file = dataset === undefined ? await findOnlyDataset(tree) : (0,paths/* treePath */.ON)(directory, dataset);
    const survey = await surveyDataset(tree, file);
    const repository = await (0,git/* openRepository */.h)(directory);
    const root = repository?.root ?? directory;
    const workflow = (0,paths/* treePath */.ON)(directory, (0,external_node_path_.join)(root, '.github/workflows/scoregate.yml'));
    const branch = (await repository?.defaultBranch()) ?? 'main';
    const runFileFromRoot = (0,paths/* treePath */.ON)(root, (0,external_node_path_.join)(directory, run_file/* DEFAULT_RUN_FILE */.Vb));
    const wroteRunFile = await writeNew(directory, run_file/* DEFAULT_RUN_FILE */.Vb, runFileText(survey));
    const wroteWorkflow = await writeNew(directory, workflow, workflowText(runFileFromRoot, branch));
    if (!wroteRunFile && !wroteWorkflow) {
        throw new errors/* InputError */.dz({ message: `${run_file/* DEFAULT_RUN_FILE */.Vb} and ${workflow} exist already; delete one to write it anew` });
    }
    const next = wroteRunFile && !survey.hasPredictions
        ? `Next: ${file} holds no predictions, so fill in "predict" or "predictions" in ${run_file/* DEFAULT_RUN_FILE */.Vb}, then: scoregate run`
        : 'Next: scoregate run';
    return [
        wroteRunFile
            ? `Wrote ${run_file/* DEFAULT_RUN_FILE */.Vb} for ${(0,figures/* counted */.hS)(survey.items.length, 'item')} in ${file}`
            : `Kept ${run_file/* DEFAULT_RUN_FILE */.Vb}, which exists already`,
        wroteWorkflow ? `Wrote ${workflow}` : `Kept ${workflow}, which exists already`,
        next,
    ].map(plain/* plainLine */.h);
}
/** False when the file exists. */
async function writeNew(directory, file, text) {
    const path = (0,external_node_path_.join)(directory, file);
    const refuse = (error) => {
        throw new errors/* InputError */.dz({ file, message: `it could not be written (${(0,errors/* codeOf */.$N)(error) ?? (0,errors/* messageOf */.bD)(error)})` });
    };
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true }).catch(refuse);
    return (0,promises_.writeFile)(path, text, { flag: 'wx' }).then(() => true, (error) => ((0,errors/* codeOf */.$N)(error) === 'EEXIST' ? false : refuse(error)));
}


/***/ }),

/***/ 83768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ openRepository)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/files/find.ts
var find = __webpack_require__(23712);
// EXTERNAL MODULE: ./src/files/paths.ts
var paths = __webpack_require__(97099);
;// CONCATENATED MODULE: ./src/files/commit-tree.ts





/** As on Linux: a longer chain of links is taken for a loop. */
const MAX_LINKS = 40;
/** The files of one commit, from git or from an API. Nothing is fetched until a file is asked for. */
function commitTree(source) {
    let loading;
    const linkTargets = new Map();
    async function targetOf({ id }) {
        const target = linkTargets.get(id) ?? (await (0,consumers_.text)(source.openBlob(id)));
        linkTargets.set(id, target);
        return target;
    }
    /** What a path leads to, through any links. `file` and `names` are both undefined where there is nothing. */
    async function lookUp(path) {
        loading ??= source.entries().then(indexOf);
        const { files, folders } = await loading;
        const fromRoot = (from, to) => (0,paths/* treePath */.ON)(source.root, (0,external_node_path_.resolve)(from, to)).split('/');
        const ahead = fromRoot(source.directory, path);
        let realPath = '.';
        let links = 0;
        for (let name = ahead.shift(); name !== undefined; name = ahead.shift()) {
            const next = external_node_path_.posix.join(realPath, name);
            const entry = files.get(next);
            if (entry?.symlink) {
                if (++links > MAX_LINKS)
                    return { realPath: next };
                ahead.unshift(...fromRoot((0,external_node_path_.resolve)(source.root, realPath), await targetOf(entry)));
                realPath = '.';
            }
            else
                realPath = next;
        }
        return { realPath, file: files.get(realPath), names: folders.get(realPath) };
    }
    const folders = {
        async kindOf(path) {
            const { file, names } = await lookUp(path);
            if (file)
                return 'file';
            return names ? 'folder' : null;
        },
        async list(folder) {
            const { realPath, names = [] } = await lookUp(folder);
            const children = [];
            for (const name of names)
                children.push({ name, kind: await folders.kindOf(external_node_path_.posix.join(folder, name)) });
            return { realPath, children };
        },
    };
    return {
        size: async (path) => (await lookUp(path)).file?.size ?? null,
        async *open(path) {
            const { file } = await lookUp(path);
            if (!file)
                throw new errors/* InputError */.dz({ file: path, message: 'the commit has no such file' });
            yield* source.openBlob(file.id);
        },
        find: (pattern) => (0,find/* findFiles */.l)(folders, pattern),
    };
}
function indexOf(files) {
    const folders = new Map();
    for (const file of files.keys()) {
        let folder = '.';
        for (const name of file.split('/')) {
            folders.set(folder, (folders.get(folder) ?? new Set()).add(name));
            folder = external_node_path_.posix.join(folder, name);
        }
    }
    return { files, folders };
}

;// CONCATENATED MODULE: ./src/files/git.ts







/** In a partial clone, asking what is there must not start a download. */
const LOCAL_ONLY = { GIT_NO_LAZY_FETCH: '1' };
const SYMLINK_MODE = '120000';
/** The repository that holds this folder. Null when there is none, or no git to read it with. */
async function openRepository(folder) {
    const top = await answerOf(git(folder, ['rev-parse', '--show-toplevel']));
    if (top === null)
        return null;
    const root = (0,external_node_path_.resolve)(top);
    const directory = await (0,promises_.realpath)(folder);
    const list = async (args, env = {}) => (await (0,consumers_.text)(git(root, args, env))).split('\0').slice(0, -1);
    const openBlob = (id) => git(root, ['cat-file', 'blob', '--end-of-options', id]);
    async function entries(commit) {
        const listing = ['-r', '-z', '--end-of-options', commit];
        let localSizes = new Map();
        const lines = await list(['ls-tree', '--long', ...listing], LOCAL_ONLY).catch(async () => {
            // A partial clone, as a sparse checkout makes, cannot give the size of a file that it has yet to fetch.
            const objects = await (0,consumers_.text)(git(root, ['cat-file', '--batch-check', '--batch-all-objects']));
            localSizes = new Map(objects.split('\n').map((line) => [line.split(' ')[0] ?? '', line.split(' ')[2]]));
            return list(['ls-tree', ...listing]);
        });
        const files = new Map();
        for (const line of lines) {
            const tab = line.indexOf('\t');
            const [mode, type, id = '', size = localSizes.get(id)] = line.slice(0, tab).split(/ +/);
            if (type !== 'blob')
                continue;
            files.set(line.slice(tab + 1), { id, size: Number(size) || 0, symlink: mode === SYMLINK_MODE });
        }
        return files;
    }
    return {
        root,
        entries,
        openBlob,
        resolve: (ref) => answerOf(git(root, ['rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`])),
        mergeBase: (a, b) => answerOf(git(root, ['merge-base', '--end-of-options', a, b])),
        tree: (commit) => commitTree({ directory, root, entries: () => entries(commit), openBlob }),
        hasObject: async (id) => (await answerOf(git(root, ['cat-file', '-e', '--end-of-options', id], LOCAL_ONLY))) !== null,
        async defaultBranch() {
            const remote = await answerOf(git(root, ['symbolic-ref', '--short', 'refs/remotes/origin/HEAD']));
            const usual = await answerOf(git(root, ['branch', '--list', '--format=%(refname:short)', 'main', 'master']));
            const named = remote?.replace('origin/', '') || usual?.split('\n')[0];
            return named || answerOf(git(root, ['symbolic-ref', '--short', 'HEAD']));
        },
        async parents(commit) {
            const [header = ''] = (await (0,consumers_.text)(git(root, ['cat-file', 'commit', '--end-of-options', commit]))).split('\n\n');
            return header.match(/(?<=^parent )\w+/gm) ?? [];
        },
        async changedSince(commit) {
            const changes = await Promise.all([
                list(['diff', '--name-only', '--no-renames', '-z', '--end-of-options', commit, '--']),
                list(['ls-files', '--others', '--exclude-standard', '-z']),
            ]);
            return [...new Set(changes.flat())]
                .filter((path) => !path.split('/').includes('.scoregate'))
                .map((path) => (0,paths/* treePath */.ON)(directory, (0,external_node_path_.resolve)(root, path)))
                .sort();
        },
    };
}
/** The output of a git command. Throws at its end when the command failed. */
async function* git(cwd, args, env = {}) {
    const child = (0,external_node_child_process_.spawn)('git', args, {
        cwd,
        env: { ...process.env, GIT_TERMINAL_PROMPT: '0', ...env },
        stdio: ['ignore', 'pipe', 'pipe'],
        windowsHide: true,
    });
    const succeeded = new Promise((done) => child.on('error', () => done(false)).on('close', (code) => done(code === 0)));
    const complaint = (0,consumers_.text)(child.stderr);
    try {
        yield* child.stdout;
        if (!(await succeeded))
            throw new errors/* ScoregateError */.K0(`git ${args[0]} failed: ${(await complaint).trim()}`);
    }
    finally {
        child.kill();
    }
}
/** For the commands that say "no" by failing. */
function answerOf(output) {
    return (0,consumers_.text)(output).then((answer) => answer.trimEnd(), () => null);
}


/***/ })

};
