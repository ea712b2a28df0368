export const id = 330;
export const ids = [330];
export const modules = {

/***/ 19330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var openai__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93674);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57697);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69939);
/* harmony import */ var _grade_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80688);
/* harmony import */ var _provider_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97845);





const Usage = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ prompt_tokens: _provider_js__WEBPACK_IMPORTED_MODULE_3__/* .TokenCount */ .xE, completion_tokens: _provider_js__WEBPACK_IMPORTED_MODULE_3__/* .TokenCount */ .xE })
    .transform((usage) => ({ inputTokens: usage.prompt_tokens, outputTokens: usage.completion_tokens }))
    .catch({ inputTokens: 0, outputTokens: 0 });
const Choice = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    finish_reason: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullish(),
    message: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ content: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullish(), refusal: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().nullish() }),
});
const Completion = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ choices: zod__WEBPACK_IMPORTED_MODULE_4__/* .tuple */ .PVZ([Choice], zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J()), usage: Usage });
const Embeddings = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    data: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ index: zod__WEBPACK_IMPORTED_MODULE_4__/* .int */ .Whr().default(0), embedding: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig()) })),
    usage: Usage,
});
function textOf({ finish_reason, message }) {
    if (message.refusal)
        return { unscored: `the model refused: ${(0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .excerpt */ .Kb)(message.refusal)}` };
    const cutShort = finish_reason === 'length' || finish_reason === 'content_filter';
    return cutShort ? { unscored: `the reply ended early (${finish_reason})` } : (message.content ?? '');
}
function connect(access) {
    const { endpoint, env } = access;
    const client = new openai__WEBPACK_IMPORTED_MODULE_0__/* .OpenAI */ .z4({
        ...(0,_provider_js__WEBPACK_IMPORTED_MODULE_3__/* .clientOptions */ .s1)(access),
        // The SDK insists on a key, even where its header is then left out.
        apiKey: endpoint.key ?? 'none',
        defaultHeaders: endpoint.key === null ? { authorization: null } : {},
        adminAPIKey: null,
        organization: env.OPENAI_ORG_ID || null,
        project: env.OPENAI_PROJECT_ID || null,
    });
    return {
        complete(model, { instructions, material }, signal) {
            const request = client.chat.completions.create({
                model,
                messages: [
                    { role: 'system', content: instructions },
                    { role: 'user', content: material },
                ],
                response_format: { type: 'json_schema', json_schema: { name: 'grade', schema: _grade_js__WEBPACK_IMPORTED_MODULE_2__/* .GRADE_SCHEMA */ .w, strict: true } },
            }, { signal });
            return (0,_provider_js__WEBPACK_IMPORTED_MODULE_3__/* .readReply */ .Xw)(request.asResponse(), Completion, ({ choices, usage }) => ({
                value: textOf(choices[0]),
                ...usage,
            }));
        },
        embed(model, texts, signal) {
            const request = client.embeddings.create({ model, input: texts, encoding_format: 'float' }, { signal });
            return (0,_provider_js__WEBPACK_IMPORTED_MODULE_3__/* .readReply */ .Xw)(request.asResponse(), Embeddings, ({ data, usage }) => {
                const sorted = data.toSorted((a, b) => a.index - b.index);
                const whole = sorted.length === texts.length && sorted.every(({ index }, place) => index === place);
                const mismatch = { unscored: 'the embeddings do not match the texts sent' };
                return { value: whole ? sorted.map(({ embedding }) => embedding) : mismatch, ...usage };
            });
        },
    };
}


/***/ }),

/***/ 97845:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xw: () => (/* binding */ readReply),
/* harmony export */   s1: () => (/* binding */ clientOptions),
/* harmony export */   xE: () => (/* binding */ TokenCount)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57697);
/* harmony import */ var _contracts_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38827);
/* harmony import */ var _fault_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69939);



/** The pacer does the retrying. Every option is given, or the SDK would look in the process's own environment. */
function clientOptions({ endpoint, fetch }) {
    return { baseURL: endpoint.address, timeout: endpoint.timeoutMs, maxRetries: 0, logLevel: 'off', fetch };
}
/** A server that does not count tokens still grades. */
const TokenCount = zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(0).catch(0);
/** The SDKs' types promise a shape that a compatible server need not keep to. */
async function readReply(response, shape, read) {
    const text = await (await response).text();
    const body = shape.safeParse((0,_contracts_values_js__WEBPACK_IMPORTED_MODULE_0__/* .asStructure */ .kq)(text));
    if (body.success)
        return read(body.data);
    return { value: { unscored: `the answer is not of this API: ${(0,_fault_js__WEBPACK_IMPORTED_MODULE_1__/* .excerpt */ .Kb)(text)}` }, inputTokens: 0, outputTokens: 0 };
}


/***/ })

};
