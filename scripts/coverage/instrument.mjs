import { createInstrumenter } from 'istanbul-lib-instrument';

/**
 * Adds Istanbul's counters to a TypeScript file, and leaves it TypeScript. The tests, the programs that they start and
 * the report all count the same statements, so their counts can be added up.
 */
export function instrument(source, path) {
  const instrumenter = createInstrumenter({
    esModules: true,
    parserPlugins: ['typescript', 'importAttributes'],
    coverageGlobalScope: 'globalThis',
    coverageGlobalScopeFunc: false,
  });
  return { code: instrumenter.instrumentSync(source, path), layout: instrumenter.lastFileCoverage() };
}
