import { Fault } from './fault.js';

/** A call that has spent this much on faults is given up. */
export const FAULT_ALLOWANCE = 6;
/** A provider that asks for a longer wait is out of its hourly or daily quota. */
export const MAX_WAIT_MS = 300_000;
const MIN_WAIT_MS = 20;

/**
 * `cost` is what a fault takes from its call's allowance: nothing where the call cannot be to blame. `restMs` is the
 * first wait when the provider names none. `patienceMs` is how long such faults may go on with no answer at all.
 */
export const RETRY = {
  busy: { cost: 0, restMs: 1000, patienceMs: 65_000 },
  unreachable: { cost: 0, restMs: 250, patienceMs: 5000 },
  failed: { cost: 1, restMs: 200, patienceMs: 20_000 },
  slow: { cost: 2, restMs: 200, patienceMs: 20_000 },
};

/** A fault that another try may get past. */
export type PassingFault = Fault & { kind: keyof typeof RETRY };

export function isPassing(error: unknown): error is PassingFault {
  return error instanceof Fault && error.kind in RETRY;
}

/** The provider's own figure, else one that doubles as the call spends its allowance. */
export function waitAfter({ kind, retryAfterMs }: PassingFault, spent: number): number {
  return Math.min(Math.max(retryAfterMs ?? RETRY[kind].restMs * 2 ** spent, MIN_WAIT_MS), MAX_WAIT_MS);
}
