/** HTML or XML that is ready to write. Anything else that is put into an element becomes text. */
export interface Markup {
  markup: string;
}

export type Content = Markup | string | null | Content[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
// XML has no way to write most control characters, not even as references.
const SPECIAL = /[&<>"]|[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const VOID_ELEMENTS = new Set(['meta', 'input']);

function serialize(content: Content): string {
  if (typeof content === 'string') return content.replace(SPECIAL, (character) => ENTITIES[character] ?? '\uFFFD');
  if (!Array.isArray(content)) return content?.markup ?? '';
  // Unlike a join, this does not copy a page's megabytes of data once for each element around them.
  return content.reduce<string>((text, child) => text + serialize(child), '');
}

export function element(name: string, attributes: Record<string, string | number>, ...children: Content[]): Markup {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${serialize(String(value))}"`);
  const start = `<${name}${pairs.join('')}>`;
  return { markup: VOID_ELEMENTS.has(name) ? start : `${start}${serialize(children)}</${name}>` };
}
