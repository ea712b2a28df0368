/** Each count is an object, so that changing it takes one look-up. */
type Counts = Map<string, { count: number }>;

function countTokens(tokens: readonly string[]): Counts {
  const counts: Counts = new Map();
  for (const token of tokens) {
    const seen = counts.get(token);
    if (seen) seen.count++;
    else counts.set(token, { count: 1 });
  }
  return counts;
}

function keepHighest(counts: Counts, others: Counts): Counts {
  for (const [token, other] of others) if (other.count > (counts.get(token)?.count ?? 0)) counts.set(token, other);
  return counts;
}

/** How many of the output's tokens the references have. Each counts at most as often as any one reference has it. */
export function countShared(output: readonly string[], references: readonly (readonly string[])[]): number {
  const unused = references.map(countTokens).reduce(keepHighest);
  let shared = 0;
  for (const token of output) {
    const left = unused.get(token);
    if (left && left.count-- > 0) shared++;
  }
  return shared;
}

/** Each run of n tokens, as one token. Slicing one text is far cheaper than joining each run. */
export function ngrams(tokens: readonly string[], n: number, separator = ' '): string[] {
  const text = tokens.join(separator) + separator;
  let end = 0;
  const starts = [0, ...tokens.map(({ length }) => (end += length + separator.length))];
  return starts.slice(n).map((next, first) => text.slice(starts[first], next - separator.length));
}
