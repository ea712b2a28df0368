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
export type Settings = ReturnType<typeof settingsFrom>;
export declare function settingsFrom({ baseUrl, apiKey, onWarning, ...timing }: ClientOptions): {
    origin: string;
    prefix: string;
    apiKey: string;
    onWarning: (message: string) => void;
    timeoutSeconds: number;
    pollIntervalSeconds: number;
    maxWaitSeconds: number | null;
    retryAttempts: number;
    retryInitialBackoffSeconds: number;
    initialPollSeconds?: number | undefined;
};
