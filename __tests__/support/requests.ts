export const EXACT = { framework: 'builtin_deterministic', evaluator: 'ExactMatch' };
export const JUDGED = { framework: 'llm_judge', evaluator: 'Correctness' };

/** A ScoreRequest in which every fourth prediction, starting with the first, is wrong. */
export function requestOf(count, metrics = { exact: { ...EXACT, threshold: 3 } }, topic = 'question') {
  const ids = Array.from({ length: count }, (_, index) => ({ item_id: `item-${index}`, scope: 'answers' }));
  return {
    items: ids.map((id, index) => ({
      ...id,
      input: { _value: `${topic} ${index}` },
      expected_output: { _value: `answer ${index}` },
    })),
    predictions: ids.map((id, index) => ({ ...id, prediction: { _value: index % 4 ? `answer ${index}` : 'no idea' } })),
    evaluators: { answers: { metrics } },
  };
}
