import { setImmediate as nextTurn } from 'node:timers/promises';
import { Demand } from './demand.js';
import { isUnscored, type Unscored } from './judge.js';
import type { Ask } from './models.js';

// Far below OpenAI's 2,048 texts and 300,000 tokens, to suit compatible servers and small rate limits too.
const MAX_PAIRS = 50;
const MAX_BYTES = 100_000;

type Pair = readonly [string, string];
type Result = number | Unscored;

interface Batch {
  pairs: Pair[];
  bytes: number;
  demand: Demand;
  results: Promise<Result[]>;
}

/** Gathers the pairs of one turn of the event loop into as few requests as fit. */
export function batchedSimilarity(model: string, ask: Ask): (pair: Pair, demand: Demand) => Promise<Result> {
  let filling: Batch | undefined;

  async function compare(pairs: Pair[], demand: Demand): Promise<Result[]> {
    const texts = [...new Set(pairs.flat())];
    const results = await ask(
      {
        model,
        send: (provider, signal) => provider.embed(model, texts, signal),
        read(vectors) {
          const vectorOf = (text: string) => vectors[texts.indexOf(text)] ?? [];
          return pairs.map(([a, b]) => cosine(vectorOf(a), vectorOf(b)));
        },
      },
      demand,
    );
    if (!isUnscored(results)) return results;
    if (!results.rejected || pairs.length === 1) return pairs.map(() => ({ unscored: results.unscored }));
    // One text that is too long must not cost the others their scores.
    const half = pairs.length >> 1;
    return [...(await compare(pairs.slice(0, half), demand)), ...(await compare(pairs.slice(half), demand))];
  }

  function openBatch(): Batch {
    const [pairs, demand] = [[], new Demand()];
    const results = nextTurn().then(() => {
      if (filling?.demand === demand) filling = undefined;
      return compare(pairs, demand);
    });
    return { pairs, bytes: 0, demand, results };
  }

  return async (pair, { signal }) => {
    signal.throwIfAborted();
    const bytes = Buffer.byteLength(pair.join(''));
    if (!filling || filling.demand.ended || filling.pairs.length === MAX_PAIRS || filling.bytes + bytes > MAX_BYTES) {
      filling = openBatch();
    }
    const batch = filling;
    batch.bytes += bytes;
    const place = batch.pairs.push(pair) - 1;
    return (await batch.demand.join(signal, () => batch.results))[place] as Result;
  };
}

function cosine(a: number[], b: number[]): Result {
  const dot = (x: number[], y: number[]) => x.reduce((sum, value, index) => sum + value * (y[index] ?? 0), 0);
  const value = dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
  return a.length === b.length && Number.isFinite(value) ? value : { unscored: 'the embeddings cannot be compared' };
}
