import { join, resolve, sep } from 'node:path';
import { root } from './build-cache.js';

export const measuresCoverage = Boolean(process.env.SCOREGATE_COVERAGE);

export const isSource = (path) => path.endsWith('.ts') && resolve(path).startsWith(join(root, 'src') + sep);

/** The source, with counters in it if coverage is measured. */
export async function withCounters(source, path) {
  if (!measuresCoverage) return source;
  const { instrument } = await import('../../scripts/coverage/instrument.mjs');
  return instrument(source, resolve(path)).code;
}
