/** For each token, the number that `known` gives it. */
function numberTokens<Token>(output: readonly Token[], references: readonly (readonly Token[])[]) {
  const ids = new Map<Token, number>();
  const own = output.map((token) => {
    const id = ids.get(token);
    if (id !== undefined) return id;
    ids.set(token, ids.size);
    return ids.size - 1;
  });
  return { size: ids.size, own, others: references.map((tokens) => tokens.map((token) => ids.get(token) ?? ABSENT)) };
}

/** Stands for whatever the output lacks, and so cannot match. */
const ABSENT = -1;

type Numbered = ReturnType<typeof numberTokens>;

function countShared({ size, own, others }: Numbered): number {
  const tally = (ids: number[]) => {
    const counts: number[] = new Array(size).fill(0);
    for (const id of ids) if (id !== ABSENT) counts[id] = (counts[id] ?? 0) + 1;
    return counts;
  };
  const most = others.map(tally).reduce((a, b) => a.map((count, id) => Math.max(count, b[id] ?? 0)));
  return tally(own).reduce((sum, count, id) => sum + Math.min(count, most[id] ?? 0), 0);
}

/**
 * How many of the output's n-grams the references share, for n from 1 to `orders`. Each counts at most as often as
 * any one reference has it. An n-gram is numbered from the shorter one that starts it, so no text is ever joined.
 */
export function sharedNgrams<Token>(
  output: readonly Token[],
  references: readonly (readonly Token[])[],
  orders: number,
): number[] {
  const tokens = numberTokens(output, references);
  const shared = [countShared(tokens)];
  for (let n = 2, grams = tokens; n <= orders; n++) {
    const extend = (starts: number[], ids: number[]) =>
      ids.slice(n - 1).map((id, at) => {
        const start = starts[at] ?? ABSENT;
        return start === ABSENT || id === ABSENT ? ABSENT : start * tokens.size + id;
      });
    const others = grams.others.map((starts, index) => extend(starts, tokens.others[index] ?? []));
    grams = numberTokens(extend(grams.own, tokens.own), others);
    shared.push(countShared(grams));
  }
  return shared;
}

export function countNgrams(tokens: ArrayLike<unknown>, n: number): number {
  return Math.max(0, tokens.length - n + 1);
}
