export const id = 923;
export const ids = [923];
export const modules = {

/***/ 56923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findClaims: () => (/* binding */ findClaims),
  supportIn: () => (/* binding */ supportIn)
});

;// CONCATENATED MODULE: ./src/evaluators/text/dates.ts
const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const MONTH = `(?:${MONTHS.map((name) => `${name}|${name.slice(0, 3)}`).join('|')}|Sept)\\b\\.?`;
const DAY = String.raw `\d{1,2}(?:st|nd|rd|th)?\b`;
const YEAR = String.raw `,? \d{4}\b`;
const DATE = new RegExp([
    String.raw `\b\d{4}[-/.年]\d\d?[-/.月]\d\d?(?:T(?=\d)|\b)`,
    String.raw `\b\d\d?[-/.]\d\d?[-/.]\d{4}\b`,
    String.raw `\b${DAY} (?:of )?${MONTH}(?:${YEAR})?`,
    String.raw `\b${MONTH}(?: ${DAY}(?:${YEAR})?|${YEAR})`,
].join('|'), 'g');
/** What a match of DATE may mean: 3/4/2024 has two readings. */
function readingsOf(written) {
    const numbers = written.match(/\d+/g) ?? [];
    const year = Number(numbers.find(({ length }) => length === 4) ?? 0);
    const [first = 0, second = 0] = numbers.filter(({ length }) => length < 4).map(Number);
    const month = MONTHS.findIndex((name) => written.includes(name.slice(0, 3))) + 1;
    if (month > 0)
        return [[year, month, first]];
    const monthFirst = [year, first, second];
    return /^\d{4}/.test(written) ? [monthFirst] : [monthFirst, [year, second, first]];
}

// EXTERNAL MODULE: ./src/evaluators/text/numbers.ts
var text_numbers = __webpack_require__(92386);
// EXTERNAL MODULE: ./src/evaluators/text/tokens.ts
var tokens = __webpack_require__(89368);
;// CONCATENATED MODULE: ./src/evaluators/text/claims.ts



const QUOTATION = /(?<!\w)"[^"\n]+"|“[^“”\n]+”|„[^„“”\n]+[“”]|«[^«»\n]+»|「[^「」\n]+」/g;
const URL = /\b(?:https?:\/\/|www\.)[^\s<>"'`()[\]{}|\u2018-\u201f\u3000-\uffff]+/gi;
const COMPOUND = /[a-z0-9]+(?:[-_.@+][a-z0-9]+)*/gi;
const LIST_MARKER = /^([ \t#*]{0,12})(\d{1,3})(?=[.)]\**[ \t]+\S)/gm;
/** Such as ORD-1234, v2, max_retries, a@b.com and 1.2.3; not 30-day, 9am-5pm or 1e3, which are quantities. */
function isIdentifier(token) {
    if (/^[\d.]+(?:e[-+]?\d+|[a-z]{0,2}-[\d.]+[a-z]{0,2})$/i.test(token))
        return false;
    return /[_@]|[a-z][-.+]?\d|\d[-.]\d+-\d+[-.]\d|\d\.\d+\.\d|\d-\d+-\d/i.test(token);
}
const blank = (text) => ' '.repeat(text.length);
/** The numbers that count a list's entries claim nothing. */
function withoutListMarkers(text) {
    const next = new Set([1]);
    return text.replace(LIST_MARKER, (marker, indent, number) => {
        if (!next.has(Number(number)))
            return marker;
        next.add(Number(number) + 1);
        return indent + blank(number);
    });
}
/** Each part of the text belongs to one claim at most, so the digits of a date are not also numbers. */
function findClaims(text) {
    const claims = [];
    let rest = withoutListMarkers(text);
    const take = (kind, pattern, accept = (_match) => true) => {
        rest = rest.replace(pattern, (match, start) => {
            if (!accept(match))
                return match;
            claims.push({ kind, start, end: start + match.length });
            return blank(match);
        });
    };
    take('quotation', QUOTATION);
    take('URL', URL);
    take('date', DATE);
    take('identifier', COMPOUND, isIdentifier);
    for (const { index, 0: match } of (0,text_numbers/* findNumbers */.Y)(rest)) {
        claims.push({ kind: 'number', start: index, end: index + match.length });
    }
    return claims.sort((a, b) => a.start - b.start);
}
const phraseKey = (text) => ` ${(0,tokens/* words */.aL)(text).join(' ')} `;
const urlKey = (url) => url.replace(/^(?:https?:\/\/)?(?:www\.)?|(?<![.,;:!?*/])[.,;:!?*/]+$/gi, '');
function numberKey(number) {
    const { digits, exponent } = (0,text_numbers/* decimalOf */.B)(number);
    return `${digits}e${exponent}`;
}
/** Tells whether the source states a claim: numbers and dates by their value, the rest word for word. */
function supportIn(source) {
    const phrases = phraseKey(source);
    const urls = new Set(source.match(URL)?.map(urlKey));
    // "-5" bears out "fell by 5", and a full date bears out its month.
    const numbers = new Set((0,text_numbers/* findNumbers */.Y)(source).flatMap((one) => [numberKey(one), numberKey(one).replace(/^-/, '')]));
    const dates = new Set(source
        .match(DATE)
        ?.flatMap(readingsOf)
        .flatMap(([year, month, day]) => [`${year},${month},${day}`, `0,${month},${day}`, `${year},${month},0`]));
    return (kind, written) => {
        if (kind === 'URL')
            return urls.has(urlKey(written));
        if (kind === 'number')
            return (0,text_numbers/* findNumbers */.Y)(written).every((one) => numbers.has(numberKey(one)));
        if (kind === 'date' && readingsOf(written).some((date) => dates.has(date.join())))
            return true;
        const phrase = phraseKey(written);
        return phrase.trim() === '' || phrases.includes(phrase);
    };
}


/***/ })

};
