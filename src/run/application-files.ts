import { hash } from 'node:crypto';
import type { Application } from '../config/predict.js';
import { fileOfApplication } from '../config/predict-files.js';
import { canonicalJson } from '../core/values.js';
import { InputError } from '../errors.js';
import { fileDigest } from '../files/meaning.js';
import { matcher, splitGlobs } from '../files/paths.js';
import { findAll } from '../policy/files.js';
import { type ApplicationSource, placeIn } from '../predictors/prepare.js';

/** Python writes these as it runs. */
const BYTECODE = /(^|\/)__pycache__\//;

/** The files that the cached answers depend on. The run file and the items are keyed on by their parts instead. */
export async function cacheFiles(
  application: Application,
  { config, tree }: ApplicationSource,
  variant: string | null,
): Promise<string[]> {
  const globs = application.cache ?? [];
  for (const glob of splitGlobs(globs).wanted) {
    if ((await tree.find(glob)).length > 0) continue;
    const message = `\`cache\` names no file with "${glob}", so stale answers would be reused; correct or remove it`;
    throw new InputError({ ...placeIn(config, variant, 'cache'), message });
  }
  const isItems = matcher(config.settings.items.map(({ path }) => path));
  const found = (await findAll(tree, globs)).filter(
    (path) => path !== config.file && !isItems(path) && !BYTECODE.test(path),
  );
  return [fileOfApplication(application) ?? [], found].flat();
}

/** Equal for two applications whose answers may stand in for each other. */
export async function fingerprintOf(
  application: Application,
  source: ApplicationSource,
  key: string | null,
): Promise<string> {
  const digests = [];
  for (const path of await cacheFiles(application, source, key))
    digests.push([path, await fileDigest(source.tree, path)]);
  return hash('sha256', canonicalJson([source.config.file, application, key, digests]));
}
