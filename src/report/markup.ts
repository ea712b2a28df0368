/** HTML or XML that is ready to write. Any other value in a template is escaped, or left out if it is not text. */
export type Markup = { markup: string };
export type Content = Markup | string | number | false | null | undefined | Content[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
// XML has no way to write most control characters, not even as references.
const SPECIAL = /[&<>"]|[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function serialize(content: Content): string {
  if (typeof content === 'string') return content.replace(SPECIAL, (character) => ENTITIES[character] ?? '\uFFFD');
  if (typeof content === 'number') return String(content);
  if (!Array.isArray(content)) return content ? content.markup : '';
  return content.map(serialize).join('');
}

/** A template tag. Attributes must be in double quotes. A line break that is followed by indentation is dropped. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return { markup: serialize(parts.map((part, index) => [{ markup: part.replace(/\n +/g, '') }, values[index]])) };
}
