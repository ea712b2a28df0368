export const id = 993;
export const ids = [993];
export const modules = {

/***/ 84993:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseRecords: () => (/* binding */ parseRecords)
/* harmony export */ });
/* harmony import */ var _contracts_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80279);
/* harmony import */ var _contracts_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38827);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);
/* harmony import */ var _files_document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12890);
/* harmony import */ var _files_json_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56617);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58566);
/* harmony import */ var _roles_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32788);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39450);








/** The records of a JSON or YAML document: the list at the dotted path `records`, or its only list of objects. */
async function parseRecords(text, file, format, records) {
    const { value, outline } = await (0,_files_document_js__WEBPACK_IMPORTED_MODULE_3__/* .parseDocument */ .Tp)(format === 'json' ? (0,_files_json_text_js__WEBPACK_IMPORTED_MODULE_6__/* .notFiniteAsNull */ .q)(text) : text, file, format);
    const table = { file, rows: [], lines: [], textOnly: false };
    function take(row, { line, children }) {
        if (!(0,_contracts_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(row))
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz({ file, line, message: _table_js__WEBPACK_IMPORTED_MODULE_7__/* .NOT_A_RECORD */ .a });
        for (const [column, { spelling }] of children ?? [])
            if (spelling !== undefined)
                (0,_table_js__WEBPACK_IMPORTED_MODULE_7__/* .setCell */ .J)(row, column, spelling);
        table.rows.push(row);
        table.lines.push(line);
    }
    if (records === undefined && isOneRecord(value))
        take(value, outline);
    else if (value !== null) {
        const { keys, list } = records === undefined ? onlyList(value, file) : namedList(value, file, records);
        for (const [index, row] of list.entries())
            take(row, (0,_files_document_js__WEBPACK_IMPORTED_MODULE_3__/* .outlineAt */ .wN)(outline, [...keys, index]));
    }
    return table;
}
/** A file for each case: the document has the columns of a row, and no list of objects but in those. */
function isOneRecord(document) {
    if (!(0,_contracts_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(document) || Object.keys(document).filter(_roles_js__WEBPACK_IMPORTED_MODULE_5__/* .roleOf */ .kp).length < 2)
        return false;
    return listsIn(document, []).every(({ keys: [column = ''], list }) => (0,_roles_js__WEBPACK_IMPORTED_MODULE_5__/* .isRecognised */ .O$)(column) || !list.some(_contracts_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv));
}
function onlyList(document, file) {
    if (Array.isArray(document))
        return { keys: [], list: document };
    const lists = listsIn(document, []).filter(({ list }) => list.some(_contracts_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv));
    const top = lists.reduce((least, { keys }) => Math.min(least, keys.length), Infinity);
    // A deeper list, such as one in a tool's settings, is a rival only when it has the columns of records.
    const hasRoles = (row) => (0,_contracts_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(row) && Object.keys(row).some(_roles_js__WEBPACK_IMPORTED_MODULE_5__/* .roleOf */ .kp);
    const rivals = lists.filter(({ keys, list }) => keys.length === top || list.some(hasRoles));
    const [only, other] = rivals;
    if (only !== undefined && other === undefined)
        return only;
    const message = only === undefined
        ? 'the document holds no records; write them as a list of objects'
        : `the document has several lists of objects (${(0,_columns_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(rivals.map(pathOf))}); name one, as in "records: ${pathOf(only)}"`;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz({ file, message });
}
function namedList(document, file, records) {
    const lists = listsIn(document, [], records);
    const found = lists.find((list) => pathOf(list) === records);
    if (found)
        return found;
    const remedy = Array.isArray(document) ? 'delete "records"' : (0,_contracts_names_js__WEBPACK_IMPORTED_MODULE_0__/* .suggestName */ .S)(records, lists.map(pathOf).slice(0, 20));
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz({ file, message: `the document has no list at "${records}"; ${remedy}` });
}
/** Lists are searched for more lists only along the path that is `wanted`. */
function listsIn(value, keys, wanted = '') {
    if (typeof value !== 'object' || value === null)
        return [];
    const path = keys.join('.');
    if (Array.isArray(value) && !(path === '' ? /^\d+\./.test(wanted) : wanted.startsWith(`${path}.`))) {
        return [{ keys, list: value }];
    }
    return Object.entries(value).flatMap(([key, inner]) => listsIn(inner, [...keys, key], wanted));
}
const pathOf = ({ keys }) => keys.join('.');


/***/ })

};
