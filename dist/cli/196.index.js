export const id = 196;
export const ids = [196];
export const modules = {

/***/ 20815:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseYamlDocument: () => (/* binding */ parseYamlDocument)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/contracts/figures.ts
var figures = __webpack_require__(3310);
// EXTERNAL MODULE: ./src/contracts/values.ts + 1 modules
var values = __webpack_require__(38827);
// EXTERNAL MODULE: ./src/files/limits.ts
var limits = __webpack_require__(89507);
// EXTERNAL MODULE: ./src/files/outline.ts
var files_outline = __webpack_require__(49921);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(83916);
// EXTERNAL MODULE: ./src/files/memory.ts
var memory = __webpack_require__(80800);
;// CONCATENATED MODULE: ./src/files/yaml-syntax.ts





const FAULTS = {
    BAD_DQ_ESCAPE: 'a backslash in double quotes starts no escape; use single quotes',
    BAD_SCALAR_START: 'a text starts with a character that YAML reserves; put it in quotes',
    BLOCK_AS_IMPLICIT_KEY: 'a key follows another; check the indentation, and put a text that holds ": " in quotes',
    TAG_RESOLVE_FAILED: 'a text that starts with ! is taken for a tag; put it in quotes',
};
const TAB = 'the line is indented with a tab; use spaces';
const SECOND_DOCUMENT = 'a second document starts here; delete the --- line, and write records as one list';
const TOO_MANY = `the document has more than ${(0,figures/* withCommas */.rX)(limits/* MAX_YAML_TOKENS */.yw)} YAML tokens; split it up, or use JSON Lines`;
const NO_BREAK_SPACE = /^[ \w-]*:\u00a0|^ *-?\u00a0/m;
function parseYamlSyntax(written, file) {
    const text = written.replace(/\r\n?/g, '\n');
    const lines = new dist/* LineCounter */.HN();
    const lineAt = (offset) => lines.linePos(offset).line;
    const refuse = (offset, message) => new errors/* InputError */.dz({ file, line: lineAt(offset), message });
    /** Drives the parser by hand, to stop it as soon as a limit is passed. */
    function* tokens() {
        const parser = new dist/* Parser */.iX(lines.addNewLine);
        const watchMemory = (0,memory/* memoryWatch */.X)(file, 100_000);
        let count = 0;
        lines.addNewLine(0);
        for (const lexeme of new dist/* Lexer */.JG().lex(text)) {
            watchMemory();
            if (++count > limits/* MAX_YAML_TOKENS */.yw)
                throw new errors/* InputError */.dz({ file, message: TOO_MANY });
            if (parser.stack.length > 2 * limits/* MAX_NESTING */.M1)
                throw refuse(parser.offset, limits/* TOO_DEEP */.PB);
            yield* parser.next(lexeme);
        }
        yield* parser.end();
    }
    function refuseNoBreakSpace(start, end) {
        const found = NO_BREAK_SPACE.exec(text.slice(start, end));
        if (found)
            throw refuse(start + found.index, 'a no-break space stands where YAML needs a plain one; retype it');
    }
    const composer = new dist/* Composer */.Dk({ schema: 'core', resolveKnownTags: false, uniqueKeys: false });
    const [document, second] = composer.compose(tokens(), true, text.length);
    const fault = document?.errors[0] ?? document?.warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
    if (fault) {
        const [offset] = fault.pos;
        refuseNoBreakSpace(0, text.length);
        const hasTab = /^ *\t/.test(text.slice(lines.lineStarts[lineAt(offset) - 1]));
        throw refuse(offset, `this is not valid YAML: ${hasTab ? TAB : describeFault(fault)}`);
    }
    if (second && /[^\s.-]/.test(text.slice(second.range[0])))
        throw refuse(second.range[0], SECOND_DOCUMENT);
    return { root: document?.contents ?? null, lineAt, refuse, refuseNoBreakSpace };
}
/** The library's messages quote the document after a colon. */
function describeFault({ code, message }) {
    return FAULTS[code] ?? message.replace(/(?<! ): .*/s, '').replace(/^./, (letter) => letter.toLowerCase());
}

;// CONCATENATED MODULE: ./src/files/yaml-document.ts






/**
 * The library's own conversion takes quadratic time over aliases and keys, so its syntax tree is converted here, in
 * the one pass that also takes the outline.
 */
function parseYamlDocument(text, file) {
    const { root, lineAt, refuse, refuseNoBreakSpace } = parseYamlSyntax(text, file);
    const anchors = new Map();
    const targets = new Map();
    let aliasedValues = 0;
    /** `via` is the outermost alias that is being expanded. */
    function convert(node, outline, depth, via) {
        if (node === null)
            return null;
        if (via && ++aliasedValues > limits/* MAX_ALIASED_VALUES */.SX) {
            throw refuse(via.range[0], `the aliases stand for more than ${(0,figures/* withCommas */.rX)(limits/* MAX_ALIASED_VALUES */.SX)} values; use fewer`);
        }
        if ((0,dist/* isAlias */.Vj)(node))
            return convert(targetOf(node), outline, depth, via ?? node);
        if (node.anchor && !via)
            anchors.set(node.anchor, node);
        if ((0,dist/* isScalar */.jn)(node))
            return convertScalar(node, outline);
        if (depth === limits/* MAX_NESTING */.M1)
            throw refuse(node.range[0], limits/* TOO_DEEP */.PB);
        const children = new Map();
        outline.children = children;
        if ((0,dist/* isMap */.jh)(node))
            return convertMap(node, children, depth + 1, via);
        return node.items.map((item, index) => {
            const child = { line: lineAt(item.range[0]) };
            children.set(String(index), child);
            return convert(item, child, depth + 1, via);
        });
    }
    function targetOf(alias) {
        const target = targets.get(alias) ?? anchors.get(alias.source);
        if (!target)
            throw refuse(alias.range[0], 'this alias has no anchor; put a text that starts with * in quotes');
        targets.set(alias, target);
        return target;
    }
    function convertScalar({ value, source, type, range }, outline) {
        if (type === 'PLAIN')
            refuseNoBreakSpace(range[0], range[1]);
        if (Number.isFinite(value) && String(value) !== source)
            outline.spelling = source;
        return value;
    }
    function convertMap(map, children, depth, via) {
        const entries = [];
        const inherited = new Map();
        for (const { key, value } of map.items) {
            const [offset] = key.range;
            if (!(0,dist/* isScalar */.jn)(key))
                throw refuse(offset, 'a key must be text; put a text that starts with { or [ in quotes');
            const child = { line: lineAt(offset) };
            const name = key.source;
            const earlier = children.get(name);
            if (earlier)
                throw refuse(offset, (0,files_outline/* duplicateKey */.V)(name, earlier.line));
            convert(key, { line: child.line }, depth, via);
            const content = convert(value, child, depth, via);
            if (name !== '<<' || key.type !== 'PLAIN') {
                children.set(name, child);
                entries.push([name, content]);
                continue;
            }
            for (const [index, merged] of [content].flat().entries()) {
                if (!(0,values/* isObject */.Gv)(merged))
                    throw refuse(offset, '<< takes a mapping, or a list of them');
                const places = (Array.isArray(content) ? child.children?.get(String(index)) : child)?.children;
                for (const [field, held] of Object.entries(merged)) {
                    if (!inherited.has(field))
                        inherited.set(field, [held, places?.get(field)]);
                }
            }
        }
        for (const [field, [held, place]] of inherited) {
            if (children.has(field))
                continue;
            if (place)
                children.set(field, place);
            entries.push([field, held]);
        }
        return Object.fromEntries(entries);
    }
    const outline = { line: 1 };
    return { value: convert(root, outline, 0), outline };
}


/***/ })

};
