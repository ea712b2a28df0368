import { setImmediate } from 'node:timers/promises';
import { isUnscored, type Unscored } from './judge.js';
import { type Call, SharedCall } from './shared-call.js';
import type { Embeddings } from './types.js';

// Far below OpenAI's 2,048 texts and 300,000 tokens, to suit compatible servers and small rate limits too.
const MAX_TEXTS = 100;
const MAX_BYTES = 100_000;

type Vectors = number[][] | Unscored;
type Send = (texts: string[], call: Call) => Promise<Embeddings | (Unscored & { rejected?: boolean })>;

/** Puts the groups of texts from one turn of the event loop into as few requests as fit. */
export function batchEmbeddings(send: Send): (texts: string[], signal: AbortSignal) => Promise<Vectors> {
  let open: { groups: string[][]; bytes: number; call: SharedCall<Vectors[]> } | undefined;

  async function embed(groups: string[][], call: Call): Promise<Vectors[]> {
    const texts = [...new Set(groups.flat())];
    const reply = await send(texts, call);
    if (!isUnscored(reply)) return groups.map((group) => group.map((text) => reply.vectors[texts.indexOf(text)] ?? []));
    if (!reply.rejected || groups.length === 1) return groups.map(() => ({ unscored: reply.unscored }));
    // One text that is too long must not fail the others.
    const half = groups.length >> 1;
    return [...(await embed(groups.slice(0, half), call)), ...(await embed(groups.slice(half), call))];
  }

  return async (texts, signal) => {
    signal.throwIfAborted();
    const bytes = Buffer.byteLength(texts.join(''));
    const isFull = open && (open.groups.flat().length + texts.length > MAX_TEXTS || open.bytes + bytes > MAX_BYTES);
    if (!open || isFull || open.call.signal.aborted) {
      const groups: string[][] = [];
      const call = new SharedCall<Vectors[]>(async (self) => {
        await setImmediate();
        if (open?.call === self) open = undefined;
        return embed(groups, self);
      });
      open = { groups, bytes: 0, call };
    }
    open.bytes += bytes;
    const index = open.groups.push(texts) - 1;
    return (await open.call.join(signal))[index] as Vectors;
  };
}
