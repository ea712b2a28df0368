import type { CaseIndex } from '../items/filter.js';

// What the page's script gets. Every text is masked, cut and ready to show; what is absent or withheld is undefined.

/** A message of a conversation, a passage of a context, or an attribute. */
export interface Entry {
  label: string;
  text: string;
}

export interface PageFinding {
  name: string;
  /** `scored` where nothing says what passes. */
  outcome: string;
  score: string | undefined;
  before: string | undefined;
  justification: string | undefined;
}

/** One repeat of an item. `before` is the baseline's answer in the same repeat. */
export interface PageCase {
  outcome: string;
  findings: PageFinding[];
  expected: string | undefined;
  before: string | undefined;
  answer: string | undefined;
  /** The output with its reasoning or conversation, where that is more than the answer. */
  whole: Entry[] | undefined;
  expectedCalls: string | undefined;
  calls: string | undefined;
  context: Entry[] | undefined;
  /** The metadata, what stands beside the input and the output, and the usage. */
  details: Entry[];
  usage: Record<string, number>;
}

/** An item under one metric, over its repeats. */
export interface PageScore {
  metric: string;
  name: string;
  outcome: string;
  text: string;
  /** Higher is better, in either direction. */
  merit: number;
  gain: number;
  change: string | undefined;
}

export interface PageItem {
  position: number;
  name: string;
  place: string;
  tags: string[];
  input: Entry[] | undefined;
  scores: PageScore[];
  cases: PageCase[];
}

/** `index` covers every case of the run. `items` are those that the page holds, worst first. */
export interface PageData {
  index: CaseIndex;
  items: PageItem[];
}
