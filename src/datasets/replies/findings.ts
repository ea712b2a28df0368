import type { ToolCall } from './call.js';

export interface CallRecord {
  calls: ToolCall[];
  /** In words, the first thing that may be a call and cannot be read. With it, `calls` is not the whole story. */
  unreadable: string | undefined;
}

export interface Findings extends CallRecord {
  /** There is a list of calls or a model's message, so that finding no call means that none was made. */
  isRecord: boolean;
  /** It was recognized, if only as something other than a call. */
  isKnown: boolean;
  /** How many tool results there are, each of which proves a call. */
  results: number;
}

export const NOTHING: Findings = { calls: [], unreadable: undefined, isRecord: false, isKnown: false, results: 0 };
export const NOT_A_CALL: Findings = { ...NOTHING, isKnown: true };
export const NO_CALLS: Findings = { ...NOT_A_CALL, isRecord: true };
export const called = (call: ToolCall): Findings => ({ ...NO_CALLS, calls: [call] });
export const unreadable = (what: string): Findings => ({ ...NO_CALLS, unreadable: what });
export const hasAny = ({ calls, unreadable }: Findings) => calls.length > 0 || unreadable !== undefined;

export function combine(all: Findings[]): Findings {
  return {
    calls: all.flatMap(({ calls }) => calls),
    unreadable: all.find(({ unreadable }) => unreadable !== undefined)?.unreadable,
    isRecord: all.some(({ isRecord }) => isRecord),
    isKnown: all.some(({ isKnown }) => isKnown),
    results: all.reduce((sum, { results }) => sum + results, 0),
  };
}
