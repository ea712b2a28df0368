import type { ReportFolder } from '../report/folder.js';
import type { Masks } from '../report/masking.js';
import type { RunDependencies, RunIdentity, RunOptions } from './types.js';

/** What every stage of one run may use. */
export interface RunContext extends RunDependencies, Masks {
  options: RunOptions;
  identity: RunIdentity;
  folder: ReportFolder;
  /** Also ends with the wait limit. */
  signal: AbortSignal;
  /** The service's jobs so far, which outlive an error. */
  jobIds: string[];
}
