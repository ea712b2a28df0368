import type { Dispatcher } from 'undici';
/**
 * A pool of connections for requests to `url`, through the proxy that `HTTPS_PROXY`, `HTTP_PROXY`, `ALL_PROXY` and
 * `NO_PROXY` give for it. Only connecting has a timeout. `closed` closes every socket, one that is still connecting too.
 */
export declare function openConnections(url: string, closed: AbortSignal, maxResponseSize?: number): Promise<Dispatcher>;
/** A host with several addresses fails with a code and no message. */
export declare function describeConnectionError(error: unknown): string;
