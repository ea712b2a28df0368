export interface Call {
    method: 'GET' | 'POST' | 'DELETE';
    origin: string;
    path: string;
    headers: Record<string, string>;
    body: Buffer | undefined;
}
export interface Reply {
    status: number;
    text: string;
    location: string | undefined;
}
export interface NoReply {
    error: string;
    /** Whether any of the call's body left this machine. */
    sent: boolean;
}
/**
 * Makes one try, on a connection of its own, and follows no redirect. On a kept-alive connection that the service
 * has just closed, a submission would fail with no way to tell whether it arrived.
 */
export declare function send(call: Call, seconds: number, signal: AbortSignal | undefined): Promise<Reply | NoReply>;
