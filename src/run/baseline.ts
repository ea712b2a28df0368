import { type PastRun, shareWithGaps } from '../baseline/past-run.js';
import { shortCommit } from '../core/format.js';
import { ScoregateError } from '../errors.js';
import type { RunContext } from './context.js';

export interface Baseline extends PastRun {
  /** Completes "compared with …". */
  label: string;
}

/** A place to look for baselines. It throws a ScoregateError when the look-up itself fails. */
export type BaselineSource = () => AsyncIterable<Baseline>;

/** Gives the run, or what is wrong with the folder, to follow its name. */
export async function openReport(directory: string): Promise<PastRun | string> {
  return (await import('../baseline/stored-report.js')).readStoredReport(directory);
}

export async function* storedReports(of: 'base' | 'earlier', { base, identity, log }: RunContext) {
  for await (const found of base?.reports(identity, of) ?? []) {
    const label = `the report of ${of === 'base' ? 'the base' : 'the earlier'} commit ${shortCommit(found.commit)}`;
    const past = await openReport(found.directory);
    if (typeof past === 'string') log.warning(`${label} ${past}, so it is no baseline`);
    else yield { ...past, label };
  }
}

/**
 * The first baseline that the sources have and, if that has gaps, the most complete one after it. A source that fails
 * is passed over, and `failure` says why.
 */
export async function findBaselines(sources: readonly BaselineSource[], signal: AbortSignal) {
  const baselines: Baseline[] = [];
  let fewestGaps = Number.POSITIVE_INFINITY;
  let failure: ScoregateError | undefined;
  for (const source of sources) {
    try {
      for await (const found of source()) {
        const gaps = shareWithGaps(found);
        if (gaps < fewestGaps) baselines[Math.min(1, baselines.length)] = found;
        fewestGaps = Math.min(fewestGaps, gaps);
        if (gaps === 0) return { baselines, failure };
      }
    } catch (error) {
      if (signal.aborted || !(error instanceof ScoregateError)) throw error;
      failure ??= error;
    }
  }
  return { baselines, failure };
}
