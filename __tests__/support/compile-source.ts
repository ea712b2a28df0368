// The global set-up: compiles src/ into the programs that tests start, laid out like dist/.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { buildPage } from '../../scripts/page.mjs';
import { cachedBuild, root } from './build-cache.js';
import { isSource, measuresCoverage, withCounters } from './coverage.js';

const ENTRIES = { 'cli/index': 'src/cli/main.ts', 'action/index': 'src/action/main.ts', 'sdk/index': 'src/index.ts' };

const REQUIRE = `const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);`;
const SAVE_COVERAGE = `import ${JSON.stringify(pathToFileURL(join(root, 'scripts/coverage/autosave.mjs')))};`;

/** Each module keeps its own `import.meta.url`, so that it reads its assets from src/. */
const sourceUrls = {
  name: 'source-urls',
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      if (!isSource(path)) return;
      const source = await withCounters(readFileSync(path, 'utf8'), path);
      const url = JSON.stringify(pathToFileURL(path));
      return { contents: source.replaceAll('import.meta.url', url), loader: 'ts' };
    });
  },
};

/** A library behind `await import()` is left to Node: as a chunk, a CommonJS one would lose its named exports. */
const lateLibraries = {
  name: 'late-libraries',
  setup({ onResolve }) {
    onResolve({ filter: /^[^./]/ }, ({ kind }) => (kind === 'dynamic-import' ? { external: true } : undefined));
  },
};

/** Other libraries are bundled: a process that loads them file by file starts several times slower. */
async function compile(outdir) {
  await build({
    absWorkingDir: root,
    entryPoints: ENTRIES,
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    sourcemap: true,
    sourcesContent: false,
    logLevel: 'silent',
    plugins: [sourceUrls, lateLibraries],
    // For the CommonJS libraries.
    define: { __dirname: 'import.meta.dirname', __filename: 'import.meta.filename' },
    banner: { js: REQUIRE + (measuresCoverage ? SAVE_COVERAGE : '') },
  });
}

/** Source that does not compile fails the tests that start a program, and leaves the other tests free to run. */
function failingPrograms(error) {
  const folder = join(root, '.cache/broken');
  console.error(error.message);
  for (const entry of Object.keys(ENTRIES)) {
    mkdirSync(join(folder, entry, '..'), { recursive: true });
    writeFileSync(join(folder, `${entry}.js`), `throw new Error(${JSON.stringify(error.message)});\n`);
  }
  return folder;
}

async function programs() {
  await buildPage();
  if (process.env.SCOREGATE_DIST) return resolve(root, process.env.SCOREGATE_DIST);
  const inputs = ['__tests__/support/{compile-source,coverage}.ts', 'scripts/coverage/*'];
  return cachedBuild(measuresCoverage ? 'instrumented' : 'source', inputs, compile).catch(failingPrograms);
}

export default async function setup(project) {
  const provide = async () => project.provide('programs', await programs());
  project.onTestsRerun(provide);
  await provide();
}
