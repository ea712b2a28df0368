import type { Fault, PassingKind } from './fault.js';

/** A call that has spent this much on faults is given up. */
export const FAULT_ALLOWANCE = 6;
/** A provider that asks for a longer wait is out of its hourly or daily quota. */
export const MAX_WAIT_MS = 300_000;

/**
 * `cost` is what a fault takes from its call's allowance: nothing where the call cannot be to blame. `restMs` is the
 * first wait when the provider names none. `patienceMs` is how long such faults may go on with no answer at all.
 */
export const RETRY: Record<PassingKind, { cost: number; restMs: number; patienceMs: number }> = {
  busy: { cost: 0, restMs: 1000, patienceMs: 65_000 },
  unreachable: { cost: 0, restMs: 250, patienceMs: 5000 },
  failed: { cost: 1, restMs: 200, patienceMs: 20_000 },
  slow: { cost: 2, restMs: 200, patienceMs: 20_000 },
};

const MIN_WAIT_MS = 20;

/** The provider's own figure, else one that doubles as the call spends its allowance. */
export function waitAfter(fault: Fault, kind: PassingKind, spent: number): number {
  return Math.max(MIN_WAIT_MS, fault.retryAfterMs ?? RETRY[kind].restMs * 2 ** spent);
}
