/** The line of a value in its document, and of each value inside it, by key or index. */
export interface Outline {
  line: number;
  children?: Map<string, Outline>;
  /** A number as it was written, if parsing changes it: `007`, or an integer of twenty digits. */
  spelling?: string;
}

export interface ParsedDocument {
  value: unknown;
  outline: Outline;
}

export const duplicateKey = (key: string, firstLine: number) =>
  `the key "${key}" is given twice, first on line ${firstLine}; keep one`;

/** Whether this is a number with more digits than a double holds. */
export const isRounded = (value: unknown) => typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;

/** The outline at this path, or that of its nearest ancestor. */
export function outlineAt(outline: Outline, keys: readonly PropertyKey[]): Outline {
  let found = outline;
  for (const key of keys) {
    const child = found.children?.get(String(key));
    if (child === undefined) break;
    found = child;
  }
  return found;
}
