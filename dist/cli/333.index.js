export const id = 333;
export const ids = [333];
export const modules = {

/***/ 95333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gitBase: () => (/* binding */ gitBase)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83916);
/* harmony import */ var _files_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83768);


/** The base is where the branch left `ref`, so that what `ref` gained since is not held against it. */
async function gitBase(directory, ref) {
    const repository = await (0,_files_git_js__WEBPACK_IMPORTED_MODULE_1__/* .openRepository */ .h)(directory);
    if (!repository)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ message: '--base needs git, and a folder inside a git repository' });
    const [tip, head] = await Promise.all([repository.resolve(ref), repository.resolve('HEAD')]);
    if (!tip)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz({ message: `--base: this clone has no commit "${ref}"; check the name, or fetch it` });
    const commit = (head && (await repository.mergeBase(tip, head))) ?? tip;
    return {
        commit: head ?? undefined,
        committed: async () => (head ? repository.tree(head) : null),
        base: {
            commit,
            tree: repository.tree(commit),
            changedFiles: () => repository.changedSince(commit),
            acceptedBy: async () => null,
            findReport: async () => null,
        },
    };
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
