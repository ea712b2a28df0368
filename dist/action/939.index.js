export const id = 939;
export const ids = [939];
export const modules = {

/***/ 73939:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseJsonDocument: () => (/* binding */ parseJsonDocument)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _contracts_figures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3310);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83916);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89507);
/* harmony import */ var _memory_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80800);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49921);






const FAULTS = {
    InvalidSymbol: 'a word or character is out of place; put text in straight double quotes',
    InvalidNumberFormat: 'a number is malformed',
    UnexpectedEndOfNumber: 'a number is malformed',
    PropertyNameExpected: 'a key is missing; delete a trailing comma',
    ValueExpected: 'a value is missing; add it, or delete a trailing comma',
    ColonExpected: 'a colon is missing after a key',
    CommaExpected: 'a comma is missing',
    CloseBraceExpected: 'a closing } is missing; the file may be cut short',
    CloseBracketExpected: 'a closing ] is missing; the file may be cut short',
    EndOfFileExpected: 'more follows its end; for one record a line, name the file .jsonl or set "format: jsonl"',
    InvalidCommentToken: 'JSON allows no comments; delete it',
    UnexpectedEndOfComment: 'JSON allows no comments; delete it',
    UnexpectedEndOfString: 'a text has no closing quote; write a line break in a text as \\n',
    InvalidUnicode: 'a \\u escape is malformed',
    InvalidEscapeCharacter: 'a backslash starts no escape; write it as \\\\',
    InvalidCharacter: 'a text holds a tab or another control character; escape it, as in \\t',
    '<unknown ParseErrorCode>': 'check its syntax',
};
const MAX_LIST_LENGTH = 5_000_000;
const TOO_LONG = `a list has more than ${(0,_contracts_figures_js__WEBPACK_IMPORTED_MODULE_4__/* .withCommas */ .rX)(MAX_LIST_LENGTH)} entries; split it up`;
function parseJsonDocument(text, file) {
    const refuse = (line, message) => new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .dz({ file, line, message });
    const outline = { line: 1 };
    const open = [];
    const watchMemory = (0,_memory_js__WEBPACK_IMPORTED_MODULE_3__/* .memoryWatch */ .X)(file, 100_000);
    let keyed = outline;
    /** The place of the value that starts here: under the key just read, or next in its list. */
    function place(row) {
        watchMemory();
        const found = keyed ?? { line: row + 1 };
        const list = open.at(-1);
        if (keyed === null && list?.size === MAX_LIST_LENGTH)
            throw refuse(row + 1, TOO_LONG);
        if (keyed === null)
            list?.set(String(list.size), found);
        keyed = null;
        return found;
    }
    function begin(_offset, _length, row) {
        if (open.length === _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_NESTING */ .M1)
            throw refuse(row + 1, _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .TOO_DEEP */ .PB);
        const children = new Map();
        place(row).children = children;
        open.push(children);
    }
    const end = () => void open.pop();
    (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.visit)(text, {
        onObjectBegin: begin,
        onArrayBegin: begin,
        onObjectEnd: end,
        onArrayEnd: end,
        onObjectProperty(key, _offset, _length, row) {
            const earlier = open.at(-1)?.get(key);
            if (earlier)
                throw refuse(row + 1, (0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .duplicateKey */ .V)(key, earlier.line));
            keyed = { line: row + 1 };
            open.at(-1)?.set(key, keyed);
        },
        onLiteralValue(value, offset, length, row) {
            const found = place(row);
            if ((0,_outline_js__WEBPACK_IMPORTED_MODULE_5__/* .isRounded */ .E)(value))
                found.spelling = text.slice(offset, offset + length);
        },
        onError(code, _offset, _length, row) {
            throw refuse(row + 1, `this is not valid JSON: ${FAULTS[(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(code)]}`);
        },
    }, { disallowComments: true });
    return { value: JSON.parse(text), outline };
}


/***/ })

};
