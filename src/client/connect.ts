import type { Log } from '../core/environment.js';
import type { ScoringServiceClient } from './client.js';

/** Polling starts this quickly and slows to the client's interval, so that a quick job costs little. */
const INITIAL_POLL_SECONDS = 0.05;

/** The client, and undici with it, is loaded only when there is a service. */
export async function connectService(
  baseUrl: string | undefined,
  apiKey: string | undefined,
  log: Log,
): Promise<ScoringServiceClient | undefined> {
  if (!baseUrl) return undefined;
  const { ScoringServiceClient } = await import('./client.js');
  const onWarning = (message: string): void => log.warning(message);
  return new ScoringServiceClient({
    baseUrl,
    apiKey: apiKey || undefined,
    initialPollSeconds: INITIAL_POLL_SECONDS,
    onWarning,
  });
}
