// Bundles the Action, the CLI and the SDK:  node scripts/build.mjs [action] [cli] [sdk]
// Its npm script is not named `build`, which would make an install from git fetch every development dependency.
// SCOREGATE_DIST names another output folder, which the tests then use too.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';
import { transformSync } from 'esbuild';

const entries = { action: 'src/action/main.ts', cli: 'src/cli/main.ts', sdk: 'src/index.ts' };
const dist = resolve(process.env.SCOREGATE_DIST ?? 'dist');
const targets = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(entries);

function write(path, content, mode) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
}

/** ncc would minify the entry alone, and not the chunks that hold most of the code. Names stay, as libraries read them. */
function minified(name, source) {
  if (!/^(\d+\.)?index\.js$/.test(name) || process.env.SCOREGATE_READABLE) return source;
  return transformSync(String(source), { minifyWhitespace: true, minifySyntax: true, legalComments: 'none' }).code;
}

for (const target of targets) {
  const { code, assets } = await ncc(resolve(entries[target]), {
    cache: false,
    license: 'licenses.txt',

    quiet: true,
    target: 'es2022',
    transpileOnly: true,
  });
  const folder = join(dist, target);
  rmSync(folder, { recursive: true, force: true });
  write(join(folder, 'index.js'), minified('index.js', code), target === 'cli' ? 0o755 : 0o644);
  for (const [name, { source }] of Object.entries(assets)) write(join(folder, name), minified(name, source), 0o644);
}

if (targets.includes('sdk')) {
  const flags = ['--project', 'tsconfig.sdk.json', '--outDir', join(dist, 'sdk/types')];
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags], { stdio: 'inherit' });
}
