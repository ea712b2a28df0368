import { isUnscored } from './judge.js';
import type { NoResult, TokenUsage } from './types.js';

/** Added to a text to see whether the server counts more tokens. */
export const PADDING = ' Thank you.'.repeat(8);
/** No ordinary text has more characters to a token, white space aside. */
const MAX_CHARACTERS_PER_TOKEN = 5;
/** Context sizes are powers of two, less or more a marker token at each end. */
const MARKER_TOKENS = 2;

function looksTruncated(text: string, tokens: number): boolean {
  const nearestContext = 2 ** Math.round(Math.log2(tokens));
  const fillsContext = Math.abs(tokens - nearestContext) <= MARKER_TOKENS && Buffer.byteLength(text) > tokens;
  return fillsContext || text.replace(/\s+/g, '').length > tokens * MAX_CHARACTERS_PER_TOKEN;
}

/**
 * Some servers cut an input to their context size and say nothing: only the token count shows it. A suspect count proves
 * little, so `sendPadded` sends a longer input. If that counts no more tokens, the server has cut both.
 */
export async function unlessTruncated<Reply extends { usage: TokenUsage }>(
  reply: Reply | NoResult,
  input: { text: string; smallestContext: number },
  sendPadded: () => Promise<{ usage: TokenUsage } | NoResult>,
): Promise<Reply | NoResult> {
  if (isUnscored(reply)) return reply;
  const tokens = reply.usage.input_tokens;
  if (tokens < input.smallestContext - MARKER_TOKENS || !looksTruncated(input.text, tokens)) return reply;
  const padded = await sendPadded();
  // A server that rejects a long input does not cut one.
  if (isUnscored(padded)) return padded.rejected ? reply : padded;
  if (padded.usage.input_tokens > tokens) return reply;
  const remedy = 'shorten it, or raise the context length (OLLAMA_CONTEXT_LENGTH for Ollama)';
  return {
    unscored: `the provider rejected part of the text: it silently cut it to ${tokens} tokens; ${remedy}`,
    rejected: true,
  };
}
