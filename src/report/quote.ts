import type { JsonObject } from '../core/values.js';
import { asText, clip, mainValue } from '../core/values.js';
import type { Redact } from './secrets.js';

/** An input, expected value or prediction as a report may show it; null when it is absent. */
export type Quote = (wire: JsonObject | null | undefined, length: number) => string | null;

/** A long text loses its middle, since the answer tends to be at its end. No secret may be cut unseen. */
export function quoter(redact: Redact): Quote {
  return (wire, length) => {
    if (!wire) return null;
    const text = asText(mainValue(wire));
    if (text.length <= length) return text;
    const cleared = redact(text);
    const end = cleared.slice(-length / 2).replace(/^\p{Cs}/u, '');
    return cleared.length <= length ? cleared : clip(cleared, length / 2) + end;
  };
}
