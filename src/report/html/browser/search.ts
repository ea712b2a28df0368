import type { PageCase, PageItem } from '../page-data.js';

/** Without case, accents, invisible characters, and the typographic forms of quotes and dashes. */
function fold(text: string): string {
  return text
    .replace(/[‘’‚‛ʼ´`]/g, "'")
    .replace(/[“”„‟«»]/g, '"')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[\p{Dash}]/gu, '-')
    .replace(/\s+/g, ' ')
    .toLowerCase()
    .toUpperCase();
}

const folded = new WeakMap<PageCase, string>();

function textOf(item: PageItem, one: PageCase): string {
  if (!folded.has(one)) {
    const entries = [item.input, one.whole, one.context, one.details].flatMap((some) => some ?? []);
    const findings = one.findings.flatMap(({ name, outcome, justification }) => [
      outcome === 'failed' && name,
      justification,
    ]);
    const texts = [item.name, ...item.tags, one.expected, one.answer, one.before, one.expectedCalls, one.calls];
    folded.set(one, fold([...texts, ...entries.map(({ text }) => text), ...findings].filter(Boolean).join('\0')));
  }
  return folded.get(one) ?? '';
}

/** Every word must occur, in any order. Words in double quotes must occur together. Null for an empty search. */
export function searcher(query: string): ((item: PageItem, one: PageCase) => boolean) | null {
  const words = [...fold(query).matchAll(/"([^"]+)"|\S+/g)].map(([word, phrase]) => phrase ?? word);
  return words.length === 0 ? null : (item, one) => words.every((word) => textOf(item, one).includes(word));
}
