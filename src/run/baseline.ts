import type { PastRun } from '../baseline/past-run.js';
import type { Suite } from '../core/case.js';
import { shortCommit } from '../core/format.js';
import { ScoregateError } from '../errors.js';
import type { RunContext } from './context.js';

export interface Baseline extends PastRun {
  /** Completes "compared with …". */
  label: string;
  /** Of a commit before the base. */
  isEarlier?: boolean;
}

/**
 * A place to look for baselines. One that has to make them makes only these items. It throws a ScoregateError when the
 * look-up itself fails.
 */
export type BaselineSource = (wanted: Suite) => AsyncIterable<Baseline>;

/** Gives the next baseline that there is, if any. Nothing is downloaded or run before it is asked for. */
export type NextBaseline = (wanted: Suite) => Promise<Baseline | undefined>;

/** Gives the run, or what is wrong with the folder, to follow its name. */
export async function openReport(directory: string): Promise<PastRun | string> {
  return (await import('../baseline/stored-report.js')).readStoredReport(directory);
}

export async function* storedReports(of: 'base' | 'earlier', { base, identity, log }: RunContext) {
  for await (const found of base?.reports(identity, of) ?? []) {
    const label = `the report of ${of === 'base' ? 'the base' : 'the earlier'} commit ${shortCommit(found.commit)}`;
    const past = await openReport(found.directory);
    if (typeof past === 'string') log.warning(`${label} ${past}, so it is no baseline`);
    else yield { ...past, label, isEarlier: of === 'earlier' };
  }
}

/** Goes through the sources in order, and passes over one that fails. */
export function searchBaselines(
  sources: readonly BaselineSource[],
  onFailure: (error: ScoregateError) => void,
  signal: AbortSignal,
): NextBaseline {
  let wanted: Suite = [];
  async function* baselines(): AsyncGenerator<Baseline, undefined> {
    for (const source of sources) {
      try {
        yield* source(wanted);
      } catch (error) {
        if (signal.aborted || !(error instanceof ScoregateError)) throw error;
        onFailure(error);
      }
    }
  }
  const found = baselines();
  return async (suite) => {
    wanted = suite;
    return (await found.next()).value;
  };
}
