import { MAX_NESTING, MIB } from '../files/limits.js';

export const MAX_BODY_BYTES = 128 * MIB;
/** Leaves room for the request's own levels around the deepest dataset value. */
export const MAX_BODY_NESTING = MAX_NESTING + 28;
/** JSON values in one item or prediction, and in the rest of a body. */
export const MAX_VALUES = { item: 2_000_000, settings: 50_000 };
export const MAX_EVALUATIONS = 1_000_000;

/** Unfinished jobs, and the size of their requests. */
export const MAX_BACKLOG = { jobs: 1000, bytes: 512 * MIB };

export const KEEP_FINISHED_SECONDS = 24 * 3600;
/** How long one evaluation may block a thread. */
export const MAX_BLOCKED_SECONDS = 60;
/** Under the 30 s that Kubernetes allows by default. */
export const MAX_DRAIN_SECONDS = 25;
