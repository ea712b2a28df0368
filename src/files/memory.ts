import { MemoryError } from '../errors.js';
import { MIB } from './limits.js';

/** The report needs the rest of the heap. */
const USABLE_SHARE = 0.7;
/** Garbage counts as used, so it is collected before any refusal. The gap between the shares keeps that rare. */
const SHARE_TO_COLLECT = 0.8;
/** The heap's limit includes up to this much for new objects, where nothing can stay. */
const YOUNG_GENERATION_BYTES = 192 * MIB;

// Loaded late, since a small run never looks at the heap.
const v8 = () => process.getBuiltinModule('node:v8');

function shareInUse(moreBytes: number): number {
  const { used_heap_size: used, heap_size_limit: limit } = v8().getHeapStatistics();
  return (used + moreBytes) / Math.max(limit - YOUNG_GENERATION_BYTES, limit / 2);
}

function collectGarbage(): void {
  v8().setFlagsFromString('--expose-gc');
  process.getBuiltinModule('node:vm').runInNewContext('gc()');
}

/** Refuses with a message what Node would abort on without one. `subject` is what takes the room. */
export function requireMemory(subject: string, moreBytes = 0): void {
  if (shareInUse(moreBytes) < SHARE_TO_COLLECT) return;
  collectGarbage();
  if (shareInUse(moreBytes) > USABLE_SHARE) throw new MemoryError(subject);
}

/** A function to call at each step of work that fills the heap. It looks at the heap every `steps` calls. */
export function memoryWatch(subject: string, steps: number): () => void {
  let count = 0;
  return () => {
    if (++count % steps === 0) requireMemory(subject);
  };
}
