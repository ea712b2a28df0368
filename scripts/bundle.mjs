// One ncc build:  node scripts/bundle.mjs ENTRY FOLDER
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';
import { minify } from 'oxc-minify';
import { groupLicenses } from './licenses.mjs';

const LICENSES = 'licenses.txt';
const TYPESCRIPT_LOADER = 'src/process/hosts/typescript.mjs';
// Functions and classes keep their names, as libraries read them. esbuild would do that at run time, which is slower.
// A chunk that is all ASCII is read without decoding, and takes one byte a character.
const MINIFY_OPTIONS = { module: true, compress: false, mangle: { keepNames: true }, codegen: { asciiOnly: true } };

const [entry, folder] = process.argv.slice(2);

async function shrunk(name, source) {
  if (name === LICENSES) return groupLicenses(String(source));
  // ncc would minify the entry alone, and not the chunks that hold most of the code.
  if (!(/^(\d+\.)?index\.js$/.test(name) || name === loader) || process.env.SCOREGATE_READABLE) return source;
  const { code, errors } = await minify(name, String(source), MINIFY_OPTIONS);
  if (errors.length > 0) throw new Error(`${name}: ${errors[0].message}`);
  return code;
}

const build = (path) =>
  ncc(resolve(path), { cache: false, license: LICENSES, quiet: true, target: 'es2022', transpileOnly: true });

const { code, assets } = await build(entry);

// ncc copies an asset as it is, under a name of its own choosing. This one needs the package that it imports.
const loader = Object.keys(assets).find(
  (name) => String(assets[name].source) === readFileSync(TYPESCRIPT_LOADER, 'utf8'),
);
if (loader) {
  const built = await build(TYPESCRIPT_LOADER);
  assets[loader] = { source: built.code };
  assets[LICENSES] = { source: `${assets[LICENSES].source}\n\n${built.assets[LICENSES].source}` };
}

await Promise.all(
  Object.entries({ ...assets, 'index.js': { source: code } }).map(async ([name, { source }]) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), await shrunk(name, source));
  }),
);
