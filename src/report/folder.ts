import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';

import { join } from 'node:path';
import { codeOf, InputError, messageOf, ScoregateError } from '../errors.js';
import { type Redact, redactAll } from './secrets.js';

/** The summary comes first, so that it is the first to go. */
const VERDICT_FILES = ['summary.json', 'package.zip', 'junit.xml', 'report.md', 'report.html'] as const;
const SCORE_FILES = ['results.jsonl', 'fingerprints.jsonl'] as const;
export const REPORT_FILES = [...VERDICT_FILES, ...SCORE_FILES, 'predictions.jsonl'] as const;
export type ReportFile = (typeof REPORT_FILES)[number];

/** Text of this many lines is still short-lived, which costs the garbage collector next to nothing. */
const LINES_AT_ONCE = 200;

function linesOf(rows: readonly unknown[], redact: Redact): string {
  const text = `${rows.map((row) => JSON.stringify(row)).join('\n')}\n`;

  return redact(text) === text ? text : linesOf(redactAll(rows, redact), (cleared) => cleared);
}

function* jsonLines<T>(sources: readonly T[], rowsOf: (source: T) => unknown[], redact: Redact): Generator<string> {
  const batch: unknown[] = [];
  for (const source of sources) {
    for (const row of rowsOf(source)) batch.push(row);
    if (batch.length >= LINES_AT_ONCE) yield linesOf(batch.splice(0), redact);
  }
  if (batch.length > 0) yield linesOf(batch, redact);
}

/** In one go: awaiting each piece would take longer than writing it. */
function writePieces(path: string, pieces: Iterable<string | Uint8Array>): void {
  const file = openSync(path, 'wx');
  try {
    for (const piece of pieces) writeFileSync(file, piece);
  } finally {
    closeSync(file);
  }
}

function remove(path: string): void {
  if (existsSync(path)) unlinkSync(path);
}

/** The folder of one run's report. It touches its own files there, and no others. */
export class ReportFolder {
  readonly written = new Set<string>();

  /** `guard` throws where the folder must not be touched. */
  constructor(
    readonly directory: string,
    private readonly redact: Redact,
    private readonly guard: () => Promise<unknown>,
  ) {}

  path(name: ReportFile): string {
    return join(this.directory, name);
  }

  /** Removes the last run's verdict, so that a run that dies leaves none. Predictions cost money, and stay. */
  async clear(): Promise<void> {
    // Without the fingerprints beside it, a results.jsonl may be the user's own data.
    const scores = existsSync(this.path('fingerprints.jsonl')) ? SCORE_FILES : [];
    await this.attempt(() => {
      for (const name of [...VERDICT_FILES, ...scores]) {
        remove(this.path(name));
        this.written.delete(this.path(name));
      }
    });
  }

  /** `inputs` are absolute paths. */
  refuseToOverwrite(inputs: readonly string[], predicts: boolean): void {
    const real = (path: string): string => (existsSync(path) ? realpathSync.native(path) : path);
    const taken = new Set(inputs.map(real));
    for (const name of predicts ? REPORT_FILES : SCORE_FILES) {
      if (!taken.has(real(this.path(name)))) continue;
      throw new InputError({
        message: `the report would overwrite ${name}, which this run reads; choose another report folder`,
      });
    }
  }

  write(name: ReportFile, content: string | Uint8Array): Promise<void> {
    return this.replace(name, [content]);
  }

  /** The rows are made as they are written, so that they are never all in memory. */
  writeLines<T>(name: ReportFile, sources: readonly T[], rowsOf: (source: T) => unknown[]): Promise<void> {
    return this.replace(name, jsonLines(sources, rowsOf, this.redact));
  }

  /** A file is whole or absent, whatever happens to the disk or the process. */
  private async replace(name: ReportFile, pieces: Iterable<string | Uint8Array>): Promise<void> {
    const draft = join(this.directory, `.${name}.${process.pid}.tmp`);
    await this.attempt(() => {
      mkdirSync(this.directory, { recursive: true });
      try {
        writePieces(draft, pieces);
        renameSync(draft, this.path(name));
      } finally {
        remove(draft);
      }
    });
    this.written.add(this.path(name));
  }

  private async attempt(work: () => void): Promise<void> {
    try {
      await this.guard();
      work();
    } catch (error) {
      if (codeOf(error) === undefined) throw error;
      const remedy = codeOf(error) === 'ENOSPC' ? 'free some space' : 'choose a folder that can be written';
      throw new ScoregateError(`the report cannot be written to ${this.directory} (${messageOf(error)}); ${remedy}`);
    }
  }
}
