import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { globSync } from 'tinyglobby';

export const root = fileURLToPath(new URL('../..', import.meta.url));

function hashOf(patterns) {
  const hash = createHash('sha256').update(root);
  for (const file of globSync(patterns, { cwd: root }).sort()) hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest('hex').slice(0, 12);
}

/** A folder under `.cache/` that `build` has filled. It is built again when the source or one of `inputs` changes. */
export async function cachedBuild(name, inputs, build) {
  const parent = join(root, '.cache', name);
  const hash = hashOf(['src/**', 'package*.json', 'tsconfig*.json', ...inputs]);
  const folder = join(parent, hash);
  if (existsSync(folder)) return folder;

  mkdirSync(parent, { recursive: true });
  for (const old of readdirSync(parent).filter((entry) => !entry.startsWith(hash))) {
    rmSync(join(parent, old), { recursive: true, force: true });
  }
  // Built aside and then renamed, so that an interrupted build is never used.
  const unfinished = mkdtempSync(`${folder}-`);
  try {
    await build(unfinished);
    if (!existsSync(folder)) renameSync(unfinished, folder);
  } finally {
    rmSync(unfinished, { recursive: true, force: true });
  }
  return folder;
}
