import { messageOf } from '../errors.js';
import type { MetricHistory } from '../report/history.js';
import type { Baseline } from './baseline.js';
import type { RunContext } from './context.js';

/**
 * The history that a run carries forward: its baseline's, or else that of the nearest stored report. Null where the
 * look-up failed. The report then has no history at all, so that the next run passes over it and only one point is lost.
 */
export async function findHistory(
  baseline: Baseline | undefined,
  context: RunContext,
): Promise<MetricHistory[] | null> {
  const { historyReports: reports, identity, signal, log } = context;
  const known = baseline?.history ?? [];
  if (known.length > 0 || !reports) return known;
  try {
    const { readHistory } = await import('../baseline/stored-history.js');
    for await (const { directory } of reports(identity, 'earlier')) {
      const history = await readHistory(directory);
      if (history.length > 0) return history;
    }
    return [];
  } catch (error) {
    if (signal.aborted) throw error;
    log.info(`This report has no history: ${messageOf(error)}`);
    return null;
  }
}
