import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { cachedBuild, root } from './build-cache.js';

const build = (folder) =>
  promisify(execFile)(process.execPath, ['scripts/build.mjs'], {
    cwd: root,
    env: { ...process.env, SCOREGATE_DIST: folder },
  });

/** The folder of a real bundle of today's source. The committed dist/ is neither read nor written. */
export const bundle = async () =>
  process.env.SCOREGATE_DIST ? resolve(root, process.env.SCOREGATE_DIST) : cachedBuild('bundle', ['scripts/**'], build);
