import { InputError } from '../errors.js';

/** Scoring needs the rest of the heap. */
const SHARE_FOR_READING = 0.7;
const MESSAGE =
  'the data does not fit in memory; split the run, or give Node more, as with NODE_OPTIONS=--max-old-space-size=8192';

/**
 * A function to call at each step of reading a file. Every `steps` calls it looks at the heap, so that too much data
 * is refused with a message before Node aborts without one.
 */
export function memoryWatch(file: string, steps: number): () => void {
  let count = 0;
  return () => {
    if (++count % steps !== 0) return;
    const { used_heap_size, heap_size_limit } = process.getBuiltinModule('node:v8').getHeapStatistics();
    if (used_heap_size > SHARE_FOR_READING * heap_size_limit) throw new InputError({ file, message: MESSAGE });
  };
}
