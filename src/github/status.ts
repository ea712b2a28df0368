import type { Verdict } from '../core/verdict.js';

/** Where a status goes. Its `url` is that of the workflow run, and tells this run's status from another's. */
export interface StatusTarget {
  commit: string;
  name: string;
  url: string;
}

/** A remark on a line of a file, by its path in the repository. */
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

/** One way of marking a commit. */
export interface Status {
  permission: string;
  start(): Promise<void>;
  /** Who spoke last under this name: this run, a run that started later, or `unknown`. */
  standing(): Promise<'pending' | 'finished' | 'overtaken' | 'unknown'>;
  finish(conclusion: Conclusion): Promise<void>;
}

export const PENDING_HEADLINE = 'Scoring…';
