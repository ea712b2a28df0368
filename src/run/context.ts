import type { ReportFolder } from '../report/folder.js';
import type { Redact } from '../report/secrets.js';
import type { RunDependencies, RunIdentity, RunOptions } from './types.js';

/** What every stage of one run may use. */
export interface RunContext extends RunDependencies {
  options: RunOptions;
  identity: RunIdentity;
  folder: ReportFolder;
  redact: Redact;
  /** Also ends with the wait limit. */
  signal: AbortSignal;
  /** The service's jobs so far, which outlive an error. */
  jobIds: string[];
}
