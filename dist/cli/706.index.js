export const id = 706;
export const ids = [706];
export const modules = {

/***/ 30706:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connect: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49959);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _grade_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80688);
/* harmony import */ var _provider_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97845);




/** Required by the API. A grade is short, but a model's thinking counts too. */
const MAX_TOKENS = 4096;
const Message = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    content: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() })),
    stop_reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    usage: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ input_tokens: _provider_js__WEBPACK_IMPORTED_MODULE_1__/* .TokenCount */ .xE, output_tokens: _provider_js__WEBPACK_IMPORTED_MODULE_1__/* .TokenCount */ .xE })
        .transform((usage) => ({ inputTokens: usage.input_tokens, outputTokens: usage.output_tokens }))
        .catch({ inputTokens: 0, outputTokens: 0 }),
});
function textOf({ content, stop_reason }) {
    if (stop_reason && stop_reason !== 'end_turn')
        return { unscored: `the reply ended early (${stop_reason})` };
    return content.map((block) => (block.type === 'text' ? block.text : '')).join('');
}
function connect(access) {
    const { key, variables } = access.endpoint;
    const credential = variables.key === 'ANTHROPIC_AUTH_TOKEN' ? { authToken: key } : { apiKey: key };
    const client = new _anthropic_ai_sdk__WEBPACK_IMPORTED_MODULE_3__/* .Anthropic */ .N({ ...(0,_provider_js__WEBPACK_IMPORTED_MODULE_1__/* .clientOptions */ .s1)(access), ...credential, openTelemetry: false });
    return {
        complete(model, { instructions, material }, signal) {
            const request = client.messages.create({
                model,
                max_tokens: MAX_TOKENS,
                system: instructions,
                messages: [{ role: 'user', content: material }],
                output_config: { format: { type: 'json_schema', schema: _grade_js__WEBPACK_IMPORTED_MODULE_0__/* .GRADE_SCHEMA */ .w } },
            }, { signal });
            return (0,_provider_js__WEBPACK_IMPORTED_MODULE_1__/* .readReply */ .Xw)(request.asResponse(), Message, (message) => ({ value: textOf(message), ...message.usage }));
        },
        embed: () => Promise.reject(new Error('Anthropic has no embeddings')),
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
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
