import { expect, test } from 'vitest';
import { ScoringServiceClient } from '../../src/index.js';
import { jsonl, project } from '../support/project.js';
import { startService } from '../support/service.js';

const calls = (...names) => names.map((name) => ({ name, arguments: { id: 1 } }));

/** A metric, with pairs of an expected output and a prediction. */
const SCOPES = {
  choice: [
    { evaluator: 'Choice' },
    [
      ['B', 'The answer is (B).'],
      ['A', 'A or C'],
      ['C', 'Answer: D'],
    ],
  ],
  // The rare label is in the last of several parts.
  label: [
    { evaluator: 'Label' },
    [['bug', 'billing'], ...Array(1200).fill(['bug', 'It is a bug.']), ['billing', 'hm']],
  ],
  contains: [
    { evaluator: 'Contains', evaluator_params: { ignore_case: false } },
    [
      ['Paris', 'paris'],
      ['Rome', 'In Rome'],
    ],
  ],
  json: [
    { evaluator: 'JsonMatch', evaluator_params: { extract: 'fence' } },
    [
      [{ a: 1 }, '```json\n{"a": 1}\n```'],
      [{ a: 1 }, 'So {"a": 1}'],
    ],
  ],
  tools: [
    { evaluator: 'ToolCallMatch', evaluator_params: { ignore_tools: ['think'], extra: 'allow', forbidden: ['drop'] } },
    [
      [calls('find'), calls('think', 'find', 'list')],
      [calls('find'), calls('find', 'drop')],
    ],
  ],
};

test('results are the same in process, through a service and from the SDK', async () => {
  const scopes = Object.entries(SCOPES);
  const rows = scopes.flatMap(([scope, [, pairs]]) =>
    pairs.map(([expected, output], n) => ({ id: `q${n}`, scope, input: `q${n}`, expected, output })),
  );
  const framework = 'builtin_deterministic';
  const evaluators = Object.fromEntries(
    scopes.map(([scope, [metric]]) => [scope, { metrics: { m: { framework, threshold: 2, ...metric } } }]),
  );
  const folder = project({
    'items.jsonl': jsonl(rows),
    'scoregate.yaml': { name: 'parity', items: 'items.jsonl', evaluators },
  });
  const service = await startService(folder);

  const run = await folder.run();
  const [local, figures] = [run.results(), run.summary.scores];
  expect(local.find(({ scope }) => scope === 'label').details).not.toEqual({});
  const remote = await folder.run(['--service-url', service.url]);
  expect([remote.results(), remote.summary.scores]).toEqual([local, figures]);
  expect(service.logs().find(({ status }) => status === 202).evaluations).toBe(rows.length);

  const response = await new ScoringServiceClient({ baseUrl: service.url, initialPollSeconds: 0.05 }).score({
    items: rows.map(({ id, scope, input, expected }) => ({
      item_id: id,
      scope,
      input: { _value: input },
      expected_output: { _value: expected },
    })),
    predictions: rows.map(({ id, scope, output }) => ({ item_id: id, scope, prediction: { _value: output } })),
    evaluators,
  });
  // A run also counts the tool calls, which a request does not ask for.
  expect(response.metric_results).toEqual(local.filter(({ raw_scale }) => raw_scale !== 'count'));
});
