import { expect, test } from 'vitest';
import { withParamsFrom } from '../../src/evaluators/item-params.js';
import { unpack } from '../../src/service/packed.js';
import { planJob } from '../../src/service/plan.js';
import { jsonl, project } from '../support/project.js';
import { create, outcome, score } from './sample.js';

const CARDS = ['card', 'lost_or_stolen_card', 'card_arrival', 'card_not_working'];
const GROUPS = ['comp.sys.mac.hardware', 'comp.sys.ibm.pc.hardware', 'sci.med'];
const QUEUES = ['billing', 'technical'];

test.each([
  [CARDS, 'This is about a lost or stolen card.', 'lost_or_stolen_card'],
  [CARDS, 'Card-Arrival', 'card_arrival'],
  [CARDS, 'It is about a card.', 'card'],
  [CARDS, 'I pick `card_not_working`', 'card_not_working'],
  [GROUPS, 'It belongs in comp.sys.mac.hardware.', 'comp.sys.mac.hardware'],
  [GROUPS, 'hardware', null],
  [QUEUES, 'billing or technical', null],
  [QUEUES, 'Category: billing or technical', null],
  [QUEUES, 'This is not billing.', null],
  [QUEUES, 'non-technical', null],
  [QUEUES, 'It is not at all technical.', null],
  [QUEUES, "I wouldn't call it **technical**", null],
  [QUEUES, 'I cannot tell whether this is billing.', null],
  [QUEUES, 'No, it is billing.', 'billing'],
  [QUEUES, 'They did not get an invoice, so billing', 'billing'],
  [['positiv', 'negativ'], 'Das ist nicht positiv.', null],
  [['positivo', 'negativo'], 'No es positivo.', null],
  [['正面', '负面'], '这不是正面的', null],
  [['正面', '负面'], '非常正面', '正面'],
  [['Yes', 'No'], 'Yes, there is no doubt.', 'Yes'],
  [QUEUES, 'rebilling', null],
  [QUEUES, '', null],
  [QUEUES, '**Category:** Billing\nReason: no technical fault is described.', 'billing'],
  [QUEUES, '<think>technical?</think>billing', 'billing'],
  [QUEUES, { text: 'A technical question', label: 'billing' }, 'billing'],
  [QUEUES, [{ label: 'billing', score: 0.9 }], 'billing'],
  [QUEUES, { result: 'It is billing.', context: 'technical' }, 'billing'],
  [QUEUES, '```json\n{"queue": "billing", "why": "not technical"}\n```', 'billing'],
  [['spam', 'not spam'], 'It isn’t spam.', 'not spam'],
  [['PlayMusic', 'GetWeather'], 'play music', 'PlayMusic'],
  [['C', 'C++', 'C#'], 'It is written in C++.', 'C++'],
  [['A', 'A-', 'B'], 'A-', 'A-'],
  [['A', 'B'], 'This is a test', null],
  [[-1, 0, 1], 'Score: -1', '-1'],
  [[1, 5, 10], 'I give it 10.', '10'],
  [[1, 5], 'About 1.5', null],
  [[0, 1], '1.0', '1'],
  [['Yes', 'No'], 'I have no idea', null],
  [['Yes', 'No'], 'No it is not allowed', 'No'],
  [['Yes', 'No'], 'No, refunds end after 30 days', 'No'],
  [[0, 1], { label: 0, confidence: 1 }, '0'],
  [[true, false], 'True and False is False. So the answer is False.', 'false'],
  [[true, false], false, 'false'],
  [['<=50K', '>50K'], 'Income is >50K', '>50K'],
  [['正面', '负面'], '这条评论是负面的。', '负面'],
  [['👍', '👎'], 'I say 👎', '👎'],
])('among %j, reads %j as %j', async (labels, output, predicted_label) => {
  const { details } = await outcome('Label', output, labels[0], { labels });
  expect(details).toEqual({ expected_label: String(labels[0]), predicted_label });
});

test('leaves unscored an expected value that is no label, and an object with no label', async () => {
  expect(await score('Label', 'sales', 'sales', { labels: QUEUES })).toBe('unscored');
  expect(await score('Label', { note: 'a billing matter' }, 'billing', { labels: QUEUES })).toBe('unscored');
});

test('takes its labels from the items, unless they are given', async () => {
  const items = () => ['b', ['a', 'b'], 3, undefined].map((expected) => ({ expected }));
  const labelsOf = (evaluator_params) =>
    withParamsFrom({ framework: null, evaluator: 'label', evaluator_params }, items).evaluator_params.labels;
  expect(labelsOf({})).toEqual(['3', 'a', 'b']);
  expect(labelsOf({ labels: ['x'] })).toEqual(['x']);
  await expect(create('Label')).rejects.toThrow('give `labels`');
});

test("a run takes the labels from its scope's items", async () => {
  const { cli, read } = project({
    'scoregate.yaml':
      'name: t\nitems: a.jsonl\npredictions: a.jsonl\nevaluators: { default: { metrics: { m: { evaluator: Label, threshold: 100% } } } }',
    'a.jsonl': jsonl([
      { id: 'a', input: 'a', expected: 'spam', prediction: 'It is not spam.' },
      { id: 'b', input: 'b', expected: 'not spam', prediction: 'Not spam' },
    ]),
  });
  expect((await cli(['run', '--out', 'report'])).code).toBe(1);
  expect(JSON.parse(read('report/summary.json')).scores[0].labels).toMatchObject({
    spam: { recall: 0 },
    'not spam': { recall: 1, precision: 0.5 },
  });
});

test('each part of a job has the labels of the whole', async () => {
  const items = Array.from({ length: 2000 }, (_, n) => ({
    item_id: `${n}`,
    scope: 's',
    expected_output: { _value: n === 0 ? 'not spam' : 'spam' },
  }));
  const evaluators = { s: { metrics: { m: { framework: 'builtin_deterministic', evaluator: 'Label' } } } };
  const { parts } = await planJob(Buffer.from(JSON.stringify({ items, predictions: [], evaluators })), {});
  const labels = parts.map(({ request }) => unpack(request).evaluators.s.metrics.m.evaluator_params.labels);
  expect(labels).toEqual([
    ['not spam', 'spam'],
    ['not spam', 'spam'],
  ]);
});
