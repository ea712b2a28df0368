import { counted } from '../core/format.js';
import { MIB } from '../files/limits.js';
import { requireMemory } from '../files/memory.js';
import type { LoadedSuite } from '../suite/load.js';

/** The least that each takes on the heap. A text is an application's answer or a judge's justification. */
const BYTES = { case: 150, score: 8, text: 400 };

export const describeResults = (cases: number): string => `the results of ${counted(cases, 'case')}`;

/** Refuses, before anything is spent, a suite whose results cannot fit beside what has been read. */
export function requireRoomForResults({ suite, config: { settings } }: LoadedSuite): void {
  const ofCase = BYTES.case + [settings.predict, settings.judge].filter(Boolean).length * BYTES.text;
  let cases = 0;
  let bytes = 0;
  for (const { repeats, metrics } of suite) {
    cases += repeats.length;
    bytes += repeats.length * (ofCase + metrics.length * BYTES.score);
  }
  if (bytes > MIB) requireMemory(describeResults(cases), bytes);
}
