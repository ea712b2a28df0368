/** An item as the page's script gets it: every text is ready to show. */
export interface PageItem {
  name: string;
  place: string;
  tags: string[];
  /** The worst among its findings. */
  outcome: string;
  change: string | null;
  input: string | null;
  expected: string | null;
  output: string | null;
  before: string | null;
  findings: { metric: string; outcome: string; label: string; score: string; justification: string | null }[];
}
