// Builds dist/, or the folder that SCOREGATE_DIST names. SCOREGATE_READABLE leaves the code unminified.
// Its npm script is not named `build`, which would make an install from git fetch every development dependency.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { buildPage } from './page.mjs';

const dist = resolve(process.env.SCOREGATE_DIST ?? 'dist');

function write(name, content, mode = 0o644) {
  mkdirSync(dirname(join(dist, name)), { recursive: true });
  writeFileSync(join(dist, name), content, { mode });
}

async function node(...args) {
  const [code] = await once(spawn(process.execPath, args, { stdio: 'inherit' }), 'close');
  if (code !== 0) throw new Error(`node ${args.join(' ')} exited with ${code}`);
}

const launcher = (start) => `import { ${start} } from '../lib/index.js';\n\nawait ${start}();\n`;

for (const folder of ['action', 'cli', 'lib', 'sdk']) rmSync(join(dist, folder), { recursive: true, force: true });
write('package.json', '{ "type": "module" }\n');
write('action/index.js', launcher('startAction'));
write('cli/index.js', `#!/usr/bin/env node\n${launcher('startCli')}`, 0o755);

// The SDK is a bundle of its own. A launcher would need a top-level await, which `require()` refuses.
async function buildSdk() {
  await node('scripts/bundle.mjs', 'src/index.ts', join(dist, 'sdk'));
  await node('node_modules/typescript/bin/tsc', '--project', 'tsconfig.sdk.json', '--outDir', join(dist, 'sdk/types'));
}

await buildPage();
await Promise.all([node('scripts/bundle.mjs', 'src/bundle.ts', join(dist, 'lib')), buildSdk()]);
