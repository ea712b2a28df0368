import { setImmediate } from 'node:timers/promises';
import { isUnscored } from './judge.js';
import { type Call, SharedCall } from './shared-call.js';
import type { Embeddings, NoResult } from './types.js';

// Far below OpenAI's 2,048 texts and 300,000 tokens, to suit compatible servers and small rate limits too.
const MAX_TEXTS = 100;
const MAX_BYTES = 100_000;
/** A text up to this size fits any model. */
const SHORT_BYTES = 400;

type Vectors = Map<string, number[] | NoResult>;
type Send = (texts: string[], call: Call) => Promise<Embeddings | NoResult>;

/** Puts the texts from one turn of the event loop into as few requests as fit. */
export function batchEmbeddings(send: Send): (texts: string[], signal: AbortSignal) => Promise<number[][] | NoResult> {
  let open: { texts: string[]; bytes: number; call: SharedCall<Vectors> } | undefined;

  return async (texts, signal) => {
    signal.throwIfAborted();
    const bytes = Buffer.byteLength(texts.join(''));
    const isFull = open && (open.texts.length + texts.length > MAX_TEXTS || open.bytes + bytes > MAX_BYTES);
    if (!open || isFull || open.call.signal.aborted) {
      const batch: string[] = [];
      const call = new SharedCall<Vectors>(async (self) => {
        await setImmediate();
        if (open?.call === self) open = undefined;
        return embedBatch(batch, self, send);
      });
      open = { texts: batch, bytes: 0, call };
    }
    open.bytes += bytes;
    open.texts.push(...texts);
    const vectors = await open.call.join(signal);
    const results = texts.map((text) => vectors.get(text) ?? []);
    return results.find(isUnscored) ?? results.filter((result) => Array.isArray(result));
  };
}

/** A text that the server rejects or cuts costs no other text its vector. */
async function embedBatch(batch: string[], batchCall: Call, send: Send): Promise<Vectors> {
  const vectors: Vectors = new Map();

  async function request(texts: string[], call: Call): Promise<NoResult | undefined> {
    const reply = await send(texts, call);
    for (const [index, text] of texts.entries()) {
      vectors.set(text, isUnscored(reply) ? reply : (reply.vectors[index] ?? []));
    }
    return isUnscored(reply) ? reply : undefined;
  }

  /** The longest text comes first. A long one goes alone: if the server takes it whole, it takes the others. */
  async function embed(texts: string[], call: Call): Promise<void> {
    const isLong = texts.length > 1 && Buffer.byteLength(texts[0] ?? '') > SHORT_BYTES;
    const rest = isLong ? texts.slice(1) : texts;
    if (isLong && (await request(texts.slice(0, 1), call))) return embedHalves(rest, call);
    if ((await request(rest, call))?.rejected && rest.length > 1) return embedHalves(rest, call);
  }

  async function embedHalves(texts: string[], { signal }: Call): Promise<void> {
    const middle = texts.length >> 1;
    const halves = [texts.slice(0, middle), texts.slice(middle)].filter((half) => half.length > 0);
    await Promise.all(halves.map((half) => new SharedCall((call) => embed(half, call)).join(signal)));
  }

  await embed(
    [...new Set(batch)].sort((a, b) => Buffer.byteLength(b) - Buffer.byteLength(a)),
    batchCall,
  );
  return vectors;
}
