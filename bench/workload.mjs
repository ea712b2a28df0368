import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const METRICS = {
  exact: { evaluator: 'ExactMatch', threshold: '20%' },
  edits: { evaluator: 'Levenshtein', threshold: '40%' },
  overlap: { evaluator: 'Rouge', threshold: '40%', evaluator_params: { variant: 'rouge1' } },
  cites: { evaluator: 'Regex', threshold: '40%', evaluator_params: { pattern: 'source \\d+' } },
  total: { evaluator: 'NumericMatch', threshold: '40%' },
};

/** Writes a run of five metrics. Of its answers 55% are right, 30% have a few words changed and the rest are unrelated. */
export function writeWorkload(folder, { items, words, repeats = 1, seed }) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
  const word = () => (1 + below(1 + below(5000)) * 7331).toString(36).replace(/\d/g, (digit) => 'aeiounrstl'[digit]);
  const text = (count) => Array.from({ length: count }, word);

  function answer(expected) {
    const kind = below(100);
    if (kind >= 85) return text(words);
    return expected.map((kept) => (kind >= 55 && below(15) === 0 ? word() : kept));
  }

  mkdirSync(folder, { recursive: true });
  const append = (name, rows) =>
    appendFileSync(join(folder, name), rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
  for (let id = 0; id < items; id++) {
    const expected = [...text(words), 'source', below(10_000)];
    append('items.jsonl', [
      { id, input: text(10).join(' '), expected: expected.join(' '), topic: `topic ${below(10)}` },
    ]);
    const predictions = Array.from({ length: repeats }, (_, index) => ({
      id,
      repeat: index + 1,
      output: answer(expected).join(' '),
    }));
    append('predictions.jsonl', predictions);
  }
  const runFile = {
    name: 'bench',
    items: 'items.jsonl',
    predictions: 'predictions.jsonl',
    evaluators: { main: { metrics: METRICS } },
    aggregate_by: ['topic'],
    agreement: repeats > 1 ? { field: 'metric:exact' } : undefined,
  };
  writeFileSync(join(folder, 'scoregate.yaml'), JSON.stringify(runFile));
}
