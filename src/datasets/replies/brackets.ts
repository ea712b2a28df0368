/** Where the bracket at `start` is closed, or the end of the text. */
function endOfBrackets(text: string, start: number): number {
  let depth = 0;
  let isInString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += Number(character === '\\');
    else if (character === '{' || character === '[') depth++;
    else if ((character === '}' || character === ']') && --depth === 0) return at + 1;
  }
  return text.length;
}

/** The outermost objects and lists in prose, valid or not, so that a part of a broken one is never taken for a whole. */
export function bracketedIn(text: string): string[] {
  const opening = /\{|\[\s*(?:["'[{\]\d-]|true|false|null)/g;
  const spans: string[] = [];
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    opening.lastIndex = endOfBrackets(text, match.index);
    spans.push(text.slice(match.index, opening.lastIndex));
  }
  return spans;
}
