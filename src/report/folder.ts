import { closeSync, existsSync, mkdirSync, openSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { asStructure, isObject } from '../core/values.js';
import { codeOf, InputError, messageOf, ScoregateError } from '../errors.js';
import { readText } from '../files/read.js';
import type { FileTree } from '../files/tree.js';

/** The summary is the first to go and the last to come: where it exists, the folder is whole. */
const VERDICT_FILES = ['summary.json', 'package.zip', 'junit.xml', 'report.md', 'report.html'] as const;
const SCORE_FILES = ['results.jsonl', 'fingerprints.jsonl'] as const;
export const REPORT_FILES = [...VERDICT_FILES, ...SCORE_FILES, 'predictions.jsonl'] as const;
export type ReportFile = (typeof REPORT_FILES)[number];

/** Holds the report of a partial run, inside the full report's folder. No key's folder can have this name. */
export const PARTIAL_FOLDER = '.partial';

/** Each file in pieces, so that a large one is never all in memory. */
export type ReportContent = Partial<Record<ReportFile, Iterable<string | Uint8Array> | undefined>>;

/** A file that grows a line at a time, and keeps what it has if the process is killed. */
export interface Journal {
  add(line: string): void;
  close(): void;
}

function writePieces(path: string, pieces: Iterable<string | Uint8Array>): void {
  const file = openSync(path, 'wx');
  try {
    for (const piece of pieces) writeFileSync(file, piece);
  } finally {
    closeSync(file);
  }
}

export async function holdsFullReport(tree: FileTree, folder: string): Promise<boolean> {
  const summary = asStructure(await readText(tree, `${folder}/summary.json`).catch(() => ''));
  return isObject(summary) && summary.partial !== true;
}

/** The folder of one run's report. It touches its own files there, and no others. */
export class ReportFolder {
  readonly written = new Set<string>();

  /** `guard` throws where the folder must not be touched. */
  constructor(
    readonly directory: string,
    private readonly guard: () => Promise<unknown>,
  ) {}

  path(name: ReportFile): string {
    return join(this.directory, name);
  }

  /** Removes the last run's verdict, so that a run that dies leaves none. Predictions cost money, and stay. */
  clear(): Promise<void> {
    return this.write({});
  }

  /** `inputs` are absolute paths. */
  refuseToOverwrite(inputs: readonly string[], predicts: boolean): void {
    const real = (path: string): string => (existsSync(path) ? realpathSync.native(path) : path);
    const taken = new Set(inputs.map(real));
    const name = (predicts ? REPORT_FILES : SCORE_FILES).find((file) => taken.has(real(this.path(file))));
    if (name === undefined) return;
    throw new InputError({
      message: `the report would overwrite ${name}, which this run reads; choose another report folder`,
    });
  }

  /** Replaces the whole of the last report, which another run may have written since this one began. */
  async write(content: ReportContent): Promise<void> {
    await this.guard();
    const names = REPORT_FILES.filter((name) => content[name]).reverse();
    const draftOf = (name: string): string => join(this.directory, `.${name}.${process.pid}.tmp`);
    this.#explain(() => {
      if (names.length > 0) mkdirSync(this.directory, { recursive: true });
      try {
        for (const name of names) writePieces(draftOf(name), content[name] ?? []);
        // Without the fingerprints beside it, a results.jsonl may be the user's own data.
        const scores = existsSync(this.path('fingerprints.jsonl')) ? SCORE_FILES : [];
        for (const name of [...VERDICT_FILES, ...scores]) this.remove(name);
        for (const name of names) {
          renameSync(draftOf(name), this.path(name));
          this.written.add(this.path(name));
        }
      } finally {
        for (const name of names) rmSync(draftOf(name), { force: true });
      }
    });
  }

  remove(name: ReportFile): void {
    if (existsSync(this.path(name))) rmSync(this.path(name));
    this.written.delete(this.path(name));
  }

  async openJournal(name: ReportFile): Promise<Journal> {
    await this.write({ [name]: [] });
    const file = this.#explain(() => openSync(this.path(name), 'a'));
    return { add: (line) => this.#explain(() => writeFileSync(file, line)), close: () => closeSync(file) };
  }

  #explain<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (codeOf(error) === undefined) throw error;
      const remedy = codeOf(error) === 'ENOSPC' ? 'free some space' : 'choose a folder that can be written';
      throw new ScoregateError(`the report cannot be written to ${this.directory} (${messageOf(error)}); ${remedy}`);
    }
  }
}
