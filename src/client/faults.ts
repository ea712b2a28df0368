import type * as z from 'zod';
import { clip } from '../core/values.js';

const FAULTS_SHOWN = 3;
const FAULT_LENGTH = 500;

/** The first places where a value breaks its contract, on one line. `parent` is the path to the value itself. */
export function describeFaults({ issues }: z.ZodError, parent: PropertyKey[] = []): string {
  const shown = issues.slice(0, FAULTS_SHOWN).map(({ path, message }) => {
    const place = [...parent, ...path].join('.');
    return clip(place ? `${place}: ${message}` : message, FAULT_LENGTH);
  });
  if (issues.length > FAULTS_SHOWN) shown.push(`and ${issues.length - FAULTS_SHOWN} more`);
  return shown.join('; ');
}
