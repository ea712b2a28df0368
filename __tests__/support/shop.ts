import { jsonl } from './project.js';

const QUEUES = ['billing', 'fraud', 'shipping'];
const TOPICS = [['returns'], ['returns', 'gifts'], ['gifts'], []];

/** A run with all that a report can show: two scopes, labels, grades, checks, groups and missing predictions. */
export function shop({ count, repeats, version }) {
  const numbers = Array.from({ length: count }, (_, n) => n);
  const items = numbers.map((n) => ({
    id: `q${n}`,
    scope: n % 5 === 4 ? 'chat' : 'triage',
    input: `Ticket ${n}`,
    expected: QUEUES[n % 3],
    metadata: { topic: TOPICS[n % 4], must_pass: n % 20 === 1 },
    checks: n % 6 === 0 ? [{ evaluator: 'Regex', evaluator_params: { pattern: 'billing' } }] : [],
  }));
  function prediction({ id, scope }, n, repeat) {
    const luck = (n * 7 + (n % 2) * repeat * 3 + version * 5) % 23;
    const output = luck === 1 ? 'no idea' : QUEUES[(n + (luck < 5 ? luck : 0)) % 3];
    return luck === 22 ? [] : { id, scope, repeat, output, tone: ((luck * 11) % 20) / 20, wall_time_s: luck };
  }
  const tone = { evaluator: 'Precomputed', evaluator_params: { prediction_field: 'tone', raw_scale: '0-1' } };
  const queue = { evaluator: 'Label', threshold: '95%', each: { by: 'topic', threshold: '95%' } };
  return {
    'scoregate.yaml': {
      name: 'shop',
      items: 'items.jsonl',
      predictions: 'predictions.jsonl',
      aggregate_by: ['topic'],
      ...(repeats > 1 && { agreement: { field: '_value' } }),
      evaluators: { triage: { metrics: { queue, tone } }, chat: { metrics: { tone: { ...tone, threshold: '60%' } } } },
    },
    'items.jsonl': jsonl(items),
    'predictions.jsonl': jsonl(
      items.flatMap((item, n) => numbers.slice(0, repeats).flatMap((at) => prediction(item, n, at + 1))),
    ),
  };
}
