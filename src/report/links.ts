/** Where a report may point. Without them it shows plain text. */
export interface ReportLinks {
  /** The URL of a file's line at the reported commit, or null for a file that the commit lacks. */
  line?: ((file: string, line: number | null) => string | null) | undefined;
  /** The full report. */
  report?: string | undefined;
}
