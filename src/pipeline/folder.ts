import { existsSync } from 'node:fs';
import { mkdir, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf, InputError, messageOf, ScoregateError } from '../errors.js';
import { type Redact, redactAll } from './secrets.js';

/** The summary comes first, so that it is the first to go. */
const VERDICT_FILES = ['summary.json', 'package.zip', 'junit.xml', 'report.md', 'report.html'] as const;
const SCORE_FILES = ['results.jsonl', 'fingerprints.jsonl'] as const;
export const REPORT_FILES = [...VERDICT_FILES, ...SCORE_FILES, 'predictions.jsonl'] as const;
export type ReportFile = (typeof REPORT_FILES)[number];

const LINES_AT_ONCE = 2000;

function* jsonLines(rows: readonly unknown[], redact: Redact): Generator<string> {
  const linesOf = (batch: readonly unknown[]): string => `${batch.map((row) => JSON.stringify(row)).join('\n')}\n`;
  for (let from = 0; from < rows.length; from += LINES_AT_ONCE) {
    const batch = rows.slice(from, from + LINES_AT_ONCE);
    const text = linesOf(batch);
    // Clearing the JSON itself could cut into a key or a number, so that only tells whether to clear the values.
    yield redact(text) === text ? text : linesOf(redactAll(batch, redact));
  }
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
    for (const name of [...VERDICT_FILES, ...scores]) {
      await this.attempt(() => rm(this.path(name), { force: true }));
      this.written.delete(this.path(name));
    }
  }

  /** `inputs` are absolute paths. */
  async refuseToOverwrite(inputs: readonly string[], predicts: boolean): Promise<void> {
    const real = (path: string): Promise<string> => realpath(path).catch(() => path);
    const taken = new Set(await Promise.all(inputs.map(real)));
    for (const name of predicts ? REPORT_FILES : SCORE_FILES) {
      if (!taken.has(await real(this.path(name)))) continue;
      throw new InputError({
        message: `the report would overwrite ${name}, which this run reads; choose another report folder`,
      });
    }
  }

  /** A file is whole or absent, whatever happens to the disk or the process. */
  async write(name: ReportFile, content: string | Uint8Array | Iterable<string>): Promise<void> {
    const [path, draft] = [this.path(name), join(this.directory, `.${name}.${process.pid}.tmp`)];
    await this.attempt(async () => {
      await mkdir(this.directory, { recursive: true });
      try {
        await writeFile(draft, content, { flag: 'wx' });
        await rename(draft, path);
      } finally {
        await rm(draft, { force: true });
      }
    });
    this.written.add(path);
  }

  writeLines(name: ReportFile, rows: readonly unknown[]): Promise<void> {
    return this.write(name, jsonLines(rows, this.redact));
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    try {
      await this.guard();
      await work();
    } catch (error) {
      if (codeOf(error) === undefined) throw error;
      const remedy = codeOf(error) === 'ENOSPC' ? 'free some space' : 'choose a folder that can be written';
      throw new ScoregateError(`the report cannot be written to ${this.directory} (${messageOf(error)}); ${remedy}`);
    }
  }
}
