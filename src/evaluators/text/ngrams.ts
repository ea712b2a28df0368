function tally(tokens: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const token of tokens) counts.set(token, (counts.get(token) ?? 0) + 1);
  return counts;
}

function keepHighest(counts: Map<string, number>, others: Map<string, number>): Map<string, number> {
  for (const [token, count] of others) counts.set(token, Math.max(count, counts.get(token) ?? 0));
  return counts;
}

/** How many of the output's tokens the references have. Each counts at most as often as any one reference has it. */
export function countShared(output: readonly string[], references: readonly (readonly string[])[]): number {
  const unused = references.map(tally).reduce(keepHighest);
  let shared = 0;
  for (const token of output) {
    const count = unused.get(token);
    if (!count) continue;
    unused.set(token, count - 1);
    shared++;
  }
  return shared;
}

/** Each run of n tokens, as one token. Cutting them from one text is far cheaper than joining each. */
export function ngrams(tokens: readonly string[], n: number, separator = ' '): string[] {
  const text = tokens.join(separator);
  const grams: string[] = [];
  let [start, end] = [0, -separator.length];
  tokens.forEach((token, last) => {
    end += separator.length + token.length;
    const first = last + 1 < n ? undefined : tokens[last + 1 - n];
    if (first === undefined) return;
    grams.push(text.slice(start, end));
    start += first.length + separator.length;
  });
  return grams;
}
