import * as z from 'zod';
import { InputError } from '../errors.js';
import { describeFaults } from './faults.js';

export interface ClientOptions {
  /** The service's host, with a path prefix if it has one. The client adds `/v1`. */
  baseUrl: string;
  /** The limit on each HTTP call. Default 120. */
  timeoutSeconds?: number | undefined;
  /** Default 3. */
  pollIntervalSeconds?: number | undefined;
  /** The first wait between polls, which then grows to `pollIntervalSeconds`. By default, that interval. */
  initialPollSeconds?: number | undefined;
  /** The limit on the whole of `score`, retries included. By default there is none. */
  maxWaitSeconds?: number | null | undefined;
  /** Sent as `X-API-Key`. */
  apiKey?: string | null | undefined;
  /** Tries for each HTTP call, the first included. Default 6. */
  retryAttempts?: number | undefined;
  /** The wait before the first retry, which doubles each time. Default 2. */
  retryInitialBackoffSeconds?: number | undefined;
  /** Called for each retry. Default `console.warn`. */
  onWarning?: ((message: string) => void) | undefined;
}

const seconds = z.number().nonnegative();

const Timing = z.strictObject({
  timeoutSeconds: z.number().positive().default(120),
  pollIntervalSeconds: seconds.default(3),
  initialPollSeconds: z.number().positive().optional(),
  maxWaitSeconds: seconds.nullable().default(null),
  retryAttempts: z.int().min(1).default(6),
  retryInitialBackoffSeconds: seconds.default(2),
});

export type Settings = ReturnType<typeof settingsFrom>;

// No message repeats the URL or the key, as either may be a secret.
export function settingsFrom({ baseUrl, apiKey, onWarning = console.warn, ...timing }: ClientOptions) {
  const url = URL.canParse(baseUrl) ? new URL(baseUrl) : undefined;
  if (url === undefined || !/^https?:$/.test(url.protocol)) {
    throw new InputError({ message: 'the service URL must start with http:// or https://, then name the host' });
  }
  if (url.username || url.password || url.search) {
    throw new InputError({ message: 'the service URL cannot hold a user, password or query; pass the key separately' });
  }
  const key = apiKey?.trim() ?? '';
  if (/[^\x20-\x7e]/.test(key)) {
    throw new InputError({ message: 'the API key holds a line break or a character outside ASCII; copy it again' });
  }
  const parsed = Timing.safeParse(timing);
  if (!parsed.success) throw new InputError({ message: `invalid client options: ${describeFaults(parsed.error)}` });
  const prefix = `${url.pathname.replace(/(\/v1)?\/*$/, '')}/v1`;
  return { ...parsed.data, origin: url.origin, prefix, apiKey: key, onWarning };
}
