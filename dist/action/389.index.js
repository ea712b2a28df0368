export const id = 389;
export const ids = [389];
export const modules = {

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


/***/ })

};
