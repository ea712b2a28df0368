export const id = 407;
export const ids = [407];
export const modules = {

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


/***/ })

};
