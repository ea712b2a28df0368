import type { ScoringServiceClient } from '../client/client.js';
import type { Environment, Log } from '../core/environment.js';
import type { FileTree } from '../files/tree.js';
import type { ReportLinks } from '../report/links.js';
import type { CaseView, Summary } from '../report/summary.js';
import type { Selection } from './selection.js';

/** With `key` for matrix jobs, `name` identifies the status, comment, artifact, folder and baseline. */
export interface RunIdentity {
  name: string;
  key: string | null;
}

export interface RunOptions {
  /** A path of the FileTree. */
  runFile: string;
  key?: string | undefined;
  /** The report folder; `.scoregate/<name>` or `.scoregate/<name>/<key>` by default. */
  outDir?: string | undefined;
  /** A report folder to compare with, before any other baseline. */
  baselineDir?: string | undefined;
  /** Accepts the changes that have this digest, without asking the base. */
  accept?: string | undefined;
  /** Makes the run a partial one, of these items. */
  select?: Selection | undefined;
  /** A path of the FileTree, to score in place of the run file's `predict` or `predictions`. */
  predictions?: string | undefined;
  allowFailedPackage?: boolean | undefined;
  maxWaitSeconds?: number | undefined;
  /** False asks the application and the judge afresh. What they answer is still cached. */
  cache?: boolean | undefined;
  /** When the reports may hold the text of items and predictions. By default, always. */
  showText?: 'always' | 'if-committed' | 'never' | undefined;
  /** Set where the checkout's code must not run: why a predictor or module is refused. */
  refuseCode?: string | undefined;
}

/** A report folder on this machine, and the commit that it reports on. */
export interface StoredReport {
  directory: string;
  commit: string;
}

export interface AcceptanceAnswer {
  /** Who accepted, or null. */
  by: string | null;
  /** When nobody has: why each attempt to accept does not count. */
  rejections: string[];
}

/** The commit that a change is measured against. A method that throws a ScoregateError ends the run in `error`. */
export interface Base {
  commit: string;
  tree: FileTree;
  /** What the change adds, edits, renames (both names) or removes, as FileTree paths. Null when not known whole. */
  changedFiles(): Promise<string[] | null>;
  /** Whether a person accepted the changes that have this digest. */
  acceptedBy(digest: string): Promise<AcceptanceAnswer>;
  /**
   * The stored reports of the base commit itself, or of earlier commits: the nearest first, and of those the newest.
   * There are few, and each is downloaded only when it is asked for. A look-up that fails throws.
   */
  reports(identity: RunIdentity, of: 'base' | 'earlier'): AsyncIterable<StoredReport>;
  /** Writes the commit's files into an empty folder. Returns the folder in it that the tree's paths are relative to. */
  checkout(into: string, signal?: AbortSignal): Promise<string>;
}

/** Counts cases. The stage is `predict` while the application is running. */
export interface RunProgress {
  stage: 'predict' | 'score';
  done: number;
  total: number;
}

export interface RunDependencies {
  /** The absolute folder that the tree's paths are relative to. */
  directory: string;
  tree: FileTree;
  /** The checked-out commit. Only asked for with a base, or to learn whether the items are committed. */
  committed?: (() => Promise<FileTree | null>) | undefined;
  /** The commit that the report is about. */
  commit?: string | undefined;
  base?: Base | undefined;
  /** Where to find the history when no baseline has one, as in a push. */
  historyReports?: Base['reports'] | undefined;
  service?: ScoringServiceClient | undefined;
  env: Environment;
  /** Masked in every output, as are the values of key-like variables in `env`. */
  secrets: string[];
  /** Called once, and only when a run has something to cache: the folder of the cache, ready to use. */
  cacheDir(): Promise<string>;
  links?: ReportLinks | undefined;
  /** Gets text in which secrets are masked already. */
  log: Log;
  /** Called before anything is predicted or graded, in a run that withholds its text. */
  onTextWithheld?: (() => void) | undefined;
  onProgress?: ((progress: RunProgress) => void) | undefined;
  signal?: AbortSignal | undefined;
}

export interface RunOutcome {
  summary: Summary;
  /** Every case, uncut, of a partial run that has few. */
  wholeCases?: CaseView[] | undefined;
  /** Absolute. */
  reportDir: string;
  /** The absolute paths of the files that this run wrote there; empty when the folder could not be written. */
  files: string[];
  /** The service's jobs, in order. */
  jobIds: string[];
}
