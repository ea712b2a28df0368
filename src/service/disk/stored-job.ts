import * as z from 'zod';
import { asStructure } from '../../core/values.js';
import { LANES, type Plan } from '../job.js';

export interface StoredJob {
  submitted_at: string;
  plan: Plan;
}

/** A plan with the length of each packed value in its place. */
const Header = z.object({
  submitted_at: z.string(),
  lane: z.enum(LANES),
  requestBytes: z.int(),
  evaluations: z.int(),
  outline: z.int(),
  parts: z.array(z.object({ request: z.int(), evaluations: z.int() })).min(1),
});

/** A line of JSON, then the packed values. They are not joined, as that would block the HTTP thread. */
export function encodeJob({ submitted_at, plan }: StoredJob): Uint8Array[] {
  const parts = plan.parts.map((part) => ({ ...part, request: part.request.length }));
  const header: z.input<typeof Header> = { submitted_at, ...plan, outline: plan.outline.length, parts };
  return [Buffer.from(`${JSON.stringify(header)}\n`), plan.outline, ...plan.parts.map(({ request }) => request)];
}

/** Undefined for a damaged header. Damage to a packed value shows when it is unpacked. */
export function decodeJob(bytes: Buffer): StoredJob | undefined {
  let offset = bytes.indexOf('\n') + 1;
  const header = Header.safeParse(asStructure(bytes.toString('utf8', 0, offset)));
  if (!header.success) return undefined;

  // A copy, since a view would send the whole file to each worker thread.
  function take(length: number): Uint8Array {
    offset += length;
    return new Uint8Array(bytes.subarray(offset - length, offset));
  }
  const { submitted_at, ...plan } = header.data;
  const outline = take(plan.outline);
  const parts = plan.parts.map((part) => ({ ...part, request: take(part.request) }));
  return { submitted_at, plan: { ...plan, outline, parts } };
}
