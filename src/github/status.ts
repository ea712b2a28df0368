import type { Verdict } from '../core/verdict.js';

/** Where a status goes. Its `url` is that of the workflow run, and tells this run's status from another's. */
export interface StatusTarget {
  commit: string;
  name: string;
  url: string;
}

/** A message on a line of a file, by its path in the repository. */
export interface Annotation {
  path: string;
  line: number;
  title: string;
  message: string;
}

export interface Conclusion {
  verdict: Verdict;
  headline: string;
  render?(maxBytes: number): string;
  annotations?: Annotation[];
}

/** A commit status or a check run. */
export interface Status {
  permission: string;
  start(): Promise<void>;
  /** The state of this run's status. It is `superseded` once a later run has posted under the same name. */
  state(): Promise<'pending' | 'finished' | 'superseded' | 'unknown'>;
  finish(conclusion: Conclusion): Promise<void>;
}

export const PENDING_HEADLINE = 'Scoring…';
