// One ncc build:  node scripts/bundle.mjs ENTRY FOLDER
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';
import { transform } from 'esbuild';
import { groupLicenses } from './licenses.mjs';

const LICENSES = 'licenses.txt';
const [entry, folder] = process.argv.slice(2);

async function shrunk(name, source) {
  if (name === LICENSES) return groupLicenses(String(source));
  // ncc would minify the entry alone, and not the chunks that hold most of the code.
  if (!/^(\d+\.)?index\.js$/.test(name) || process.env.SCOREGATE_READABLE) return source;
  // Functions and classes keep their `name`, as libraries read it.
  const options = { minify: true, keepNames: true, legalComments: 'none', target: 'node20' };
  return (await transform(String(source), options)).code;
}

const { code, assets } = await ncc(resolve(entry), {
  cache: false,
  license: LICENSES,
  quiet: true,
  target: 'es2022',
  transpileOnly: true,
});

await Promise.all(
  Object.entries({ ...assets, 'index.js': { source: code } }).map(async ([name, { source }]) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), await shrunk(name, source));
  }),
);
