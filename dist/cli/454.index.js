export const id = 454;
export const ids = [454,538];
export const modules = {

/***/ 43454:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   createValidator: () => (/* binding */ createValidator)
/* harmony export */ });
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42463);
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_6___default = /*#__PURE__*/__webpack_require__.n(ajv__WEBPACK_IMPORTED_MODULE_6__);
/* harmony import */ var ajv_dist_2019_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60878);
/* harmony import */ var ajv_dist_2019_js__WEBPACK_IMPORTED_MODULE_7___default = /*#__PURE__*/__webpack_require__.n(ajv_dist_2019_js__WEBPACK_IMPORTED_MODULE_7__);
/* harmony import */ var ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52210);
/* harmony import */ var ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_8___default = /*#__PURE__*/__webpack_require__.n(ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_8__);
/* harmony import */ var ajv_formats_dist_formats_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10779);
/* harmony import */ var _contracts_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80279);
/* harmony import */ var _contracts_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38827);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83916);
/* harmony import */ var _text_pattern_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26538);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73250);









/** A draft's validator, and one shared checker of schemas, since compiling a meta-schema takes tens of milliseconds. */
function draft(Validator) {
    let checker;
    return {
        Validator,
        faultsOf(schema) {
            checker ??= new Validator();
            return checker.validateSchema(schema) ? [] : (checker.errors ?? []);
        },
    };
}
const [DRAFT_07, DRAFT_2019, DRAFT_2020] = [draft(ajv__WEBPACK_IMPORTED_MODULE_6__.Ajv), draft(ajv_dist_2019_js__WEBPACK_IMPORTED_MODULE_7__.Ajv2019), draft(ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_8__.Ajv2020)];
/** Keywords of editors, OpenAPI and model providers that constrain nothing. */
const ANNOTATION = /^(x-.*|\$anchor|example|discriminator|externalDocs|xml|markdown\w+|\w*[eE]num(Names|Descriptions)|errorMessage|propertyOrdering)$/;
const FORMATS = {
    ...ajv_formats_dist_formats_js__WEBPACK_IMPORTED_MODULE_0__/* .fullFormats */ .U9,
    // The library's own pattern for this one backtracks.
    url: (text) => /^(https?|ftp):\/\/\S+$/i.test(text) && URL.canParse(text),
};
// Ajv tells patterns apart by their text, and wants `code` only to write validators out as source.
const linearRegExp = Object.assign((source) => ({ ...(0,_text_pattern_js__WEBPACK_IMPORTED_MODULE_4__.compilePattern)(source), toString: () => source }), {
    code: 'compilePattern',
});
function draftOf($schema, schema) {
    if ($schema === undefined) {
        return [DRAFT_2020, DRAFT_2019].find(({ faultsOf }) => faultsOf(schema).length === 0) ?? DRAFT_2020;
    }
    const uri = String($schema);
    if (uri.includes('2020-12'))
        return DRAFT_2020;
    if (uri.includes('2019-09'))
        return DRAFT_2019;
    if (/draft-0[467]|json-schema\.org\/schema/.test(uri))
        return DRAFT_07;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ScoregateError */ .K0(`the schema's $schema is ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(uri)}; use draft-07, 2019-09 or 2020-12`);
}
function describeFault(faults) {
    // After the faults of each branch of an `anyOf` comes that of the `anyOf` itself.
    const sentences = faults.slice(0, 3).map(({ instancePath, message, params }) => {
        const place = instancePath.slice(1).replaceAll('/', '.').replaceAll('~1', '/').replaceAll('~0', '~');
        const subjects = [params.additionalProperty ?? params.unevaluatedProperty ?? params.allowedValues ?? []].flat();
        const named = subjects.length === 0 ? '' : `: ${subjects.slice(0, 10).map(_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .describeValue */ .bp).join(', ')}`;
        return `${(0,_contracts_values_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(place, _wording_js__WEBPACK_IMPORTED_MODULE_5__/* .QUOTE_LENGTH */ .Si) || 'the value'} ${message?.replace('NOT', 'not')}${named}`;
    });
    return [...new Set(sentences)].join('; ');
}
function createAjv(Validator) {
    const refuseUnknownKeyword = (warning) => {
        const keyword = /unknown keyword: "(.*)"/s.exec(String(warning))?.[1];
        if (keyword === undefined || ANNOTATION.test(keyword))
            return;
        const remedy = (0,_contracts_names_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestName */ .S)(keyword, Object.keys(ajv.RULES.keywords));
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ScoregateError */ .K0(`the schema's keyword ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(keyword)} is unknown to its draft and would check nothing; ${remedy.endsWith('?') ? remedy : 'remove it, or start it with "x-"'}`);
    };
    const ajv = new Validator({
        meta: false,
        validateSchema: false,
        strict: false,
        strictSchema: 'log',
        logger: { log() { }, warn: refuseUnknownKeyword, error() { } },
        // Without this, Ajv tries patternProperties on the built-in regular expressions.
        allowMatchingProperties: true,
        ownProperties: true,
        multipleOfPrecision: 9,
        formats: FORMATS,
        code: { regExp: linearRegExp },
    });
    // Ajv's own compares every pair of items.
    return ajv.removeKeyword('uniqueItems').addKeyword({
        keyword: 'uniqueItems',
        type: 'array',
        errors: false,
        error: { message: 'must not have duplicate items' },
        validate: (unique, items) => !unique || new Set(items.map(_contracts_values_js__WEBPACK_IMPORTED_MODULE_2__/* .canonicalJson */ .dj)).size === items.length,
    });
}
function compile(ajv, schema) {
    try {
        return ajv.compile(schema);
    }
    catch (error) {
        if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ScoregateError */ .K0)
            throw error;
        if (error instanceof ajv__WEBPACK_IMPORTED_MODULE_6__.MissingRefError) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ScoregateError */ .K0(`the schema's $ref ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(error.missingRef)} is not in the schema, and nothing is fetched; put it under $defs`);
        }
        const format = /^unknown format "(.*?)"/.exec((0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error))?.[1];
        if (format === undefined)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ScoregateError */ .K0(`the schema cannot be used: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
        const remedy = (0,_contracts_names_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestName */ .S)(format, Object.keys(ajv.formats));
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ScoregateError */ .K0(`the schema's format ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(format)} is unknown; ${remedy}`);
    }
}
function createValidator({ $schema, ...schema }) {
    // An asynchronous validator returns a promise, which would read as a pass.
    if (schema.$async)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ScoregateError */ .K0('the schema uses $async, which is not JSON Schema; remove it');
    const { Validator, faultsOf } = draftOf($schema, schema);
    const faults = faultsOf(schema);
    if (faults.length > 0)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ScoregateError */ .K0(`the schema is invalid: ${describeFault(faults)}`);
    const validate = compile(createAjv(Validator), schema);
    return (value) => (validate(value) ? null : describeFault(validate.errors ?? []));
}


/***/ }),

/***/ 26538:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compilePattern: () => (/* binding */ compilePattern)
/* harmony export */ });
/* harmony import */ var re2js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2856);
/* harmony import */ var _contracts_figures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3310);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83916);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73250);




const MAX_PATTERN_LENGTH = 10_000;
const MAX_PROGRAM_SIZE = 20_000;
/** Matching is linear in the text, but each character may visit every instruction of the pattern. */
const MAX_STEPS = 100_000_000;
function remedyFor(source) {
    if (/\(\?[=!]/.test(source)) {
        return 'lookahead cannot run in linear time, so write it as two patterns, negating one if need be';
    }
    if (/\\[1-9k]|\(\?P=/.test(source)) {
        return 'back-references cannot run in linear time, so spell out the alternatives or use a module';
    }
    return source.includes('\\Z') ? 'write \\z for the end of the text' : 'patterns use RE2 syntax';
}
function compile(source) {
    try {
        // The translation would read these as plain letters, and the pattern would quietly never match.
        const foreign = source.match(/\\./gs)?.find((pair) => /[eghijlmoqyCF-ORTUVXYZ]/.test(pair));
        if (foreign !== undefined)
            throw new SyntaxError(`unknown escape ${foreign}`);
        return re2js__WEBPACK_IMPORTED_MODULE_2__/* .RE2JS */ .L3.compile(re2js__WEBPACK_IMPORTED_MODULE_2__/* .RE2JS */ .L3.translateRegExp(source), re2js__WEBPACK_IMPORTED_MODULE_2__/* .RE2JS */ .L3.LOOKBEHINDS);
    }
    catch (error) {
        const cause = (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace('error parsing regexp: ', '');
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ScoregateError */ .K0(`the pattern ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(source)} cannot be used (${cause}); ${remedyFor(source)}`);
    }
}
/** A user's regular expression, on an engine that never backtracks. */
function compilePattern(source) {
    const program = source.length <= MAX_PATTERN_LENGTH ? compile(source) : undefined;
    if (program === undefined || program.programSize() > MAX_PROGRAM_SIZE) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ScoregateError */ .K0(`the pattern ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(source)} is too large; split it, or lower its repeat counts`);
    }
    const longest = Math.floor(MAX_STEPS / program.programSize());
    return {
        test(text) {
            if (text.length <= longest)
                return program.test(text);
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ScoregateError */ .K0(`${(0,_contracts_figures_js__WEBPACK_IMPORTED_MODULE_3__/* .withCommas */ .rX)(text.length)} characters is past the limit of ${(0,_contracts_figures_js__WEBPACK_IMPORTED_MODULE_3__/* .withCommas */ .rX)(longest)} for the pattern ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(source)}; a smaller pattern can read more`);
        },
    };
}


/***/ })

};
