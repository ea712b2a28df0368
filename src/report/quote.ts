import { asText, clip } from '../core/values.js';
import type { Mask } from './masking.js';
import { GAP } from './plain.js';

/** Any value as text with its secrets masked, cut to `length` if that is given. Null when it is absent or withheld. */
export type Quote = (value: unknown, length?: number) => string | null;

/** A text is masked before it is cut, or the cut could hide a secret from the mask. */
export function quoter(mask: Mask): Quote {
  return (value, length = Number.POSITIVE_INFINITY) =>
    value === undefined ? null : shorten(mask(asText(value)), length);
}

const HALF_A_PAIR = /^\p{Cs}|\p{Cs}$/gu;

/** The pieces of a text that lie in these windows, in order. Windows that meet give one piece. */
function piecesOf(text: string, starts: readonly number[], size: number): string[] {
  const pieces = [''];
  let end = 0;
  for (const start of starts.filter((one) => one < text.length).sort((a, b) => a - b)) {
    if (start > end) pieces.push('');
    pieces.push(pieces.pop() + text.slice(Math.max(start, end), Math.max(start + size, end)));
    end = Math.max(end, start + size);
  }
  return pieces.map((piece) => piece.replace(HALF_A_PAIR, ''));
}

/** A long text loses its middle, since the answer tends to be at its end. Stored reports are cut in just this way. */
function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const half = Math.floor(length / 2);
  return clip(text, half) + text.slice(-half).replace(/^\p{Cs}/u, '');
}

type Text = string | null;

/** Where two texts part, if a cut to `length` would hide that. */
function hiddenDifference(text: Text, other: Text, length: number): number | [] {
  if (text === null || other === null || text === other || Math.max(text.length, other.length) <= length) return [];
  let same = 0;
  while (text[same] === other[same]) same++;
  return same > length / 3 ? same : [];
}

/** Cuts an output and the texts that it is compared with to their start, their end and the places where they part. */
export function shortenApart(length: number, output: Text, ...others: Text[]): [Text, ...Text[]] {
  const places = others.flatMap((other) => hiddenDifference(output, other, length));
  const size = Math.floor(length / (2 + places.length)) - GAP.length;
  function cut(text: Text): Text {
    // Texts that part late are cut alike, or they would seem to part where only one of them is cut.
    if (text === null || (text.length <= length && !places.some((place) => place <= text.length))) return text;
    const around = places.map((place) => place - Math.floor(size / 2));
    return piecesOf(text, [0, ...around, text.length - size], size).reduce(
      (kept, piece) => kept.replace(/\s\S{0,12}$/, '') + GAP + piece.replace(/^\S{0,12}\s/, ''),
    );
  }
  return [cut(output), ...others.map(cut)];
}
