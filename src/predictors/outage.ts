export const isOutageStatus = (status: number): boolean => status >= 500 || status === 408 || status === 429;

/** The classes and codes by which Python, Node and their HTTP clients say that no answer came. */
const NO_ANSWER = [
  /(?:connect|connection|network|remoteprotocol|chunkedencoding)error$|timeout(?:error|exception)?$|^gaierror$/i,
  /^(?:ECONN(?:REFUSED|RESET|ABORTED)|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E(?:HOST|NET)UNREACH|UND_ERR_SOCKET)$/,
];

/** Goes by the classes, codes and statuses of an exception and its causes. Its message may quote anything. */
export function isOutage(kinds: readonly (string | number)[]): boolean {
  return kinds.some((kind) =>
    typeof kind === 'number' ? kind < 600 && isOutageStatus(kind) : NO_ANSWER.some((pattern) => pattern.test(kind)),
  );
}
