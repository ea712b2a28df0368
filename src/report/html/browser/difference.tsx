import { type Change, diffWordsWithSpace } from 'diff';

/** Past this many changed words two texts have little in common, and marking them would only slow the page. */
const MAX_EDITS = 1000;
const ALIKE = 0.5;

export function differenceOf(other: string | undefined, output: string | undefined): Change[] | undefined {
  if (other === undefined || output === undefined) return undefined;
  return diffWordsWithSpace(other, output, { maxEditLength: MAX_EDITS });
}

/** Whether two texts differ, and have enough in common for their marks to be worth reading. */
export function isTelling(parts: Change[] | undefined): boolean {
  const size = (some: Change[] = []) => some.reduce((sum, { value }) => sum + value.trim().length, 0);
  const same = size(parts?.filter((part) => !part.added && !part.removed));
  const all = size(parts);
  return same < all && 2 * same >= ALIKE * (all + same);
}

/** One side of a difference. A space between two changed words is marked too, so that they read as one phrase. */
export function Marked({ parts, as: Tag }: { parts: Change[]; as: 'del' | 'ins' }) {
  const own = parts.filter((part) => !(Tag === 'del' ? part.added : part.removed));
  const isChanged = (at: number) => own[at]?.added || own[at]?.removed;
  return own.map(({ value }, at) =>
    isChanged(at) || (value === ' ' && isChanged(at - 1) && isChanged(at + 1)) ? <Tag key={at}>{value}</Tag> : value,
  );
}
