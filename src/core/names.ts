import { distance } from 'fastest-levenshtein';

/** Names match ignoring case, spaces, hyphens and underscores. */
export function foldName(name: string): string {
  return name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s_-]+/g, '');
}

/** The remedy for an unknown name: the nearest known one, or all of them when none is near. */
export function suggestName(name: string, known: readonly string[]): string {
  const folded = foldName(name).slice(0, 100);
  const [nearest] = known
    .map((candidate) => ({ candidate, edits: distance(folded, foldName(candidate)) }))
    .sort((a, b) => a.edits - b.edits);
  if (nearest === undefined) return 'there are none to choose from';
  const guess = `did you mean "${nearest.candidate}"?`;
  return nearest.edits <= Math.max(2, folded.length / 2) ? guess : `the choices are ${known.join(', ')}`;
}
