/** Where a value stands in its document, and the same of the values in it, by key or index. */
export interface Outline {
  line: number;
  children?: Map<string, Outline>;
  /** Of a number that does not read back as it was written, such as `007` or an integer of twenty digits. */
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
