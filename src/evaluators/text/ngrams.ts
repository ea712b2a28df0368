/** Each count is boxed, so that changing it takes one look-up. */
type Tally = Map<string, { count: number }>;

function tally(tokens: readonly string[]): Tally {
  const counts: Tally = new Map();
  for (const token of tokens) {
    const seen = counts.get(token);
    if (seen) seen.count++;
    else counts.set(token, { count: 1 });
  }
  return counts;
}

function keepHighest(counts: Tally, others: Tally): Tally {
  for (const [token, other] of others) if (other.count > (counts.get(token)?.count ?? 0)) counts.set(token, other);
  return counts;
}

/** How many of the output's tokens the references have. Each counts at most as often as any one reference has it. */
export function countShared(output: readonly string[], references: readonly (readonly string[])[]): number {
  const unused = references.map(tally).reduce(keepHighest);
  let shared = 0;
  for (const token of output) {
    const left = unused.get(token);
    if (left && left.count-- > 0) shared++;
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
