import type * as z from 'zod';

const FAULTS_SHOWN = 3;

/** The first places where a value breaks its contract, on one line. */
export function describeFaults({ issues }: z.ZodError): string {
  const shown = issues
    .slice(0, FAULTS_SHOWN)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message));
  if (issues.length > FAULTS_SHOWN) shown.push(`and ${issues.length - FAULTS_SHOWN} more`);
  return shown.join('; ');
}
