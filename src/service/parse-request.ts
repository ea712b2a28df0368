import * as z from 'zod';
import { describeFaults } from '../client/faults.js';
import { EvaluationItem, PredictionRecord, ScoreRequest } from '../wire/request.js';
import { openBody } from './body.js';
import { HttpError } from './http-error.js';

const List = z.array(z.int());
const Head = ScoreRequest.extend({ items: List, predictions: List, scopes: List.nullish() });
const ENTRIES = { items: z.compile(EvaluationItem), predictions: z.compile(PredictionRecord), scopes: z.string() };

/** Stops at the first entry that breaks the contract: listing the faults of a million would take gigabytes. */
export function parseRequest(body: Uint8Array): ScoreRequest {
  const { head, entriesOf } = openBody(body);
  const parsed = Head.safeParse(head);
  if (!parsed.success) throw new HttpError(422, describeFaults(parsed.error));

  function parseList<Entry>(name: string, schema: z.ZodType<Entry>, [list = 0]: number[]): Entry[] {
    return Array.from(entriesOf(list), (value, index) => {
      const entry = schema.safeParse(value);
      if (!entry.success) throw new HttpError(422, describeFaults(entry.error, [name, index]));
      return entry.data;
    });
  }
  const { items, predictions, scopes, ...settings } = parsed.data;
  return {
    items: parseList('items', ENTRIES.items, items),
    predictions: parseList('predictions', ENTRIES.predictions, predictions),
    ...settings,
    scopes: scopes ? parseList('scopes', ENTRIES.scopes, scopes) : null,
  };
}
