import { hash } from 'node:crypto';
import type { JsonObject } from '../core/values.js';
import { canonicalJson, composed, VALUE_KEY } from '../core/values.js';
import type { DatasetItem } from '../datasets/dataset.js';
import type { Pairable } from '../policy/pairing.js';
import type { Quote } from '../report/quote.js';
import type { EvaluationItem } from '../wire/request.js';
import type { MetricResult } from '../wire/response.js';
import { isMissing } from '../wire/result-kinds.js';

/** A line of fingerprints.jsonl. `content` is equal for items that ask the same and expect the same. */
export interface Fingerprinted extends Pairable {
  output: string | null;
}

type PastResult = Pick<MetricResult, 'metric_name' | 'normalized_score'>;

export interface PastItem extends Fingerprinted {
  /** One for each metric or check and each repeat that had a prediction. */
  results: PastResult[];
}

/** An earlier run, as far as a comparison needs it. */
export interface PastRun {
  metrics: { scope: string; metric_name: string; fingerprint: string }[];
  items: PastItem[];
}

const STORED_OUTPUT_LENGTH = 400;

/** Plain text, the usual case, is spared the escaping. Its length keeps it apart from JSON and from what follows. */
function spell(wire: JsonObject | null): string {
  const text = wire?.[VALUE_KEY];
  if (typeof text !== 'string' || Object.keys(wire ?? {}).length > 1) return composed(canonicalJson(wire));
  const plain = composed(text);
  return `${plain.length}:${plain}`;
}

export function fingerprintItem({ scope, item_id, input, expected_output }: EvaluationItem): Pairable {
  return { scope, item_id, content: hash('sha1', spell(input) + spell(expected_output), 'base64url').slice(0, 16) };
}

export function fingerprinted({ item, predictions }: DatasetItem, quote: Quote | null): Fingerprinted {
  const { scope, item_id, content } = fingerprintItem(item);
  const first = predictions.find((made) => made?.record)?.record?.prediction;
  return { scope, item_id, content, output: quote?.(first, STORED_OUTPUT_LENGTH) ?? null };
}

export function addResult({ results }: PastItem, result: PastResult & Pick<MetricResult, 'details'>): void {
  if (!isMissing(result)) results.push({ metric_name: result.metric_name, normalized_score: result.normalized_score });
}

/** By repeat; null where that is unscored. */
export function scoresOf({ results }: PastItem, name: string): (number | null)[] {
  return results.filter(({ metric_name }) => metric_name === name).map(({ normalized_score }) => normalized_score);
}
