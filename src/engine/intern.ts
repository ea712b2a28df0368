const MAX_TEXTS = 50_000;
const MAX_LENGTH = 100;

/** Gives one copy of each short text. Millions of results share a few thousand justifications. */
export function interner(): (text: string | null) => string | null {
  const known = new Map<string, string>();
  return (text) => {
    if (text === null || text.length > MAX_LENGTH) return text;
    const first = known.get(text);
    if (first === undefined && known.size < MAX_TEXTS) known.set(text, text);
    return first ?? text;
  };
}
