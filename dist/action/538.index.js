export const id = 538;
export const ids = [538];
export const modules = {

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
