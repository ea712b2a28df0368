import * as z from 'zod';

/** What a provider may limit. */
const RESOURCES = ['requests', 'tokens', 'input-tokens', 'output-tokens'] as const;
export type Resource = (typeof RESOURCES)[number];

const HEADER_NAMES = [
  (resource: Resource, figure: string) => `x-ratelimit-${figure}-${resource}`,
  (resource: Resource, figure: string) => `anthropic-ratelimit-${resource}-${figure}`,
];

/** Azure sends -1 for a limit that it does not track. */
const Count = z
  .string()
  .regex(/^\d+(\.\d+)?$/)
  .transform(Number);
const Figures = z.object({ perMinute: Count.refine((count) => count > 0), remaining: Count });

export type StatedLimit = z.output<typeof Figures> & { resource: Resource };

/** The limits that a reply states, in OpenAI's headers or Anthropic's. */
export function statedLimits(headers: Headers): StatedLimit[] {
  return RESOURCES.flatMap((resource) =>
    HEADER_NAMES.filter((name) => headers.has(name(resource, 'limit'))).flatMap((name) => {
      const read = (figure: string) => headers.get(name(resource, figure));
      const { data } = Figures.safeParse({ perMinute: read('limit'), remaining: read('remaining') });
      return data ? { resource, ...data } : [];
    }),
  );
}
