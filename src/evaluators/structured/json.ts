import { isEmpty } from '../../core/values.js';
import { type FieldParams, noPrediction } from '../fields.js';
import { describeValue } from '../wording.js';

function parse(text: string): { value: unknown } | undefined {
  try {
    return { value: JSON.parse(text) };
  } catch {
    return undefined;
  }
}

/** From the first fence to the last, so that two blocks, of which either might be the answer, do not parse. */
function fenced(text: string): string | undefined {
  const opening = text.indexOf('```');
  const closing = text.lastIndexOf('```');
  return closing > opening ? text.slice(opening + 3, closing).replace(/^(?:json\w*|[a-z]+\r?\n)/i, '') : undefined;
}

/** A structure as it is, or text parsed as JSON, which may stand in a code fence. Undefined when it is not JSON. */
export function readJson(value: unknown): { value: unknown } | undefined {
  if (typeof value !== 'string') return value === undefined ? undefined : { value };
  return parse(value.trim()) ?? parse(fenced(value) ?? '');
}

export function notJson(output: unknown, params: FieldParams): { unusable: string } {
  return isEmpty(output)
    ? noPrediction(params)
    : { unusable: `the output is not valid JSON: ${describeValue(output)}` };
}
