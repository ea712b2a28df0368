export const id = 406;
export const ids = [406];
export const modules = {

/***/ 5406:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   validateRun: () => (/* binding */ validateRun)
/* harmony export */ });
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61036);
/* harmony import */ var _config_problems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34968);
/* harmony import */ var _contracts_figures_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3310);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83916);
/* harmony import */ var _gate_case_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77811);
/* harmony import */ var _gate_gate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91153);
/* harmony import */ var _release_static_checks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78756);
/* harmony import */ var _stats_aggregate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24464);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(57614);
/* harmony import */ var _resources_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6071);
/* harmony import */ var _score_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(44680);











/** No judge is called, so none of its keys has to be at hand. */
const UNUSED_KEYS = { OPENAI_API_KEY: 'unused', ANTHROPIC_API_KEY: 'unused' };
/** With every prediction missing nothing is unscored, so a rule that is still an error would be one in any run. */
async function ruleErrors(run, { tree }) {
    const { settings } = run.config;
    const items = (0,_score_js__WEBPACK_IMPORTED_MODULE_9__/* .unpredicted */ .u)({ ...run, repeats: run.dataset.repeats });
    const tallies = (0,_stats_aggregate_js__WEBPACK_IMPORTED_MODULE_6__/* .tallyResults */ .PT)((0,_gate_case_js__WEBPACK_IMPORTED_MODULE_3__/* .resultsOf */ .qS)(items, 'metrics'));
    const { rules } = (0,_gate_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .decide */ .c)({ settings, items, tallies, staticChecks: await (0,_release_static_checks_js__WEBPACK_IMPORTED_MODULE_5__/* .runStaticChecks */ .l)(tree, run.staticChecks) });
    return rules.flatMap(({ rule, verdict, reason }) => {
        const isCertain = rule === 'item_count' || (verdict === 'error' && !(rule === 'metric' && settings.regression));
        return isCertain && reason ? [reason] : [];
    });
}
/** Checks the run file and all its data, and spends nothing. Gives a description of the run, or throws an InputError. */
async function validateRun(runFile, deps) {
    const problems = new _config_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .Problems */ .Z();
    const config = await (0,_config_load_js__WEBPACK_IMPORTED_MODULE_0__/* .loadRunFile */ ._)(deps.tree, runFile, problems);
    const resources = (0,_resources_js__WEBPACK_IMPORTED_MODULE_8__/* .runResources */ .f)(config.settings, { ...deps, env: { ...deps.env, ...UNUSED_KEYS } });
    const catalogue = (await deps.service?.listEvaluators())?.entries ?? [];
    const run = await (0,_load_js__WEBPACK_IMPORTED_MODULE_7__/* .loadRun */ .S)({ config, tree: deps.tree, resources, catalogue, problems });
    const errors = await ruleErrors(run, deps);
    if (errors.length > 0)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .dz(errors.map((message) => ({ file: runFile, message })));
    const expected = run.items.length * (run.dataset.repeats ?? 1);
    const made = run.items.reduce((sum, { predictions }) => sum + predictions.filter((one) => one?.record).length, 0);
    const missing = made < expected ? ` (${expected - made} missing, which will count as failures)` : '';
    const predictions = config.settings.predict
        ? `${(0,_contracts_figures_js__WEBPACK_IMPORTED_MODULE_10__/* .counted */ .hS)(expected, 'prediction')} to make`
        : (0,_contracts_figures_js__WEBPACK_IMPORTED_MODULE_10__/* .counted */ .hS)(made, 'prediction') + missing;
    return `${(0,_contracts_figures_js__WEBPACK_IMPORTED_MODULE_10__/* .counted */ .hS)(run.items.length, 'item')}, ${predictions}, ${(0,_contracts_figures_js__WEBPACK_IMPORTED_MODULE_10__/* .counted */ .hS)([...run.metrics.values()].flat().length, 'metric')}`;
}


/***/ })

};
