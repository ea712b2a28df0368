import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { AgreementResult } from '../../src/stats/agreement-result.js';
import { computeAgreement } from '../../src/wire/agreement.js';

/** One list of labels an item; undefined stands for a repeat with no prediction. */
function agreementOf(labels, { teams = [], ...options } = {}) {
  const items = labels.map((_, index) => ({
    item_id: `i${index}`,
    scope: 's',
    metadata: teams[index] && { team: teams[index] },
  }));
  const predictions = labels.flatMap((values, index) =>
    values.flatMap((label, slot) =>
      label === undefined ? [] : [{ item_id: `i${index}`, scope: 's', repeat: slot + 1, prediction: { label } }],
    ),
  );
  return computeAgreement({
    items,
    predictions: predictions.reverse(),
    field: 'label',
    repeats: labels[0].length,
    ...options,
  });
}
const differing = ({ run_shifts }) => run_shifts.map((shift) => shift.differing_count);

describe('an item', () => {
  it.each([
    [['a', 'a', 'a'], 'a', 1, true],
    [['a', 'b', 'a'], 'a', 2 / 3, false],
    [['a', 'b', 'c'], null, 1 / 3, false],
    [['a', 'b', 'b', 'a'], null, 1 / 2, false],
    [['a', undefined, 'a'], 'a', 2 / 3, false],
    [[undefined, null, 'a'], 'a', 1 / 3, false],
    [[undefined, undefined, undefined], null, 0, false],
    [[false, false], false, 1, true],
    [[1, '1'], null, 1 / 2, false],
    [
      [
        { a: 1, b: [2] },
        { b: [2], a: 1 },
      ],
      { a: 1, b: [2] },
      1,
      true,
    ],
  ])('with the values %j', (values, modal_value, modal_share, unanimous) => {
    expect(agreementOf([values]).items).toEqual([
      { item_id: 'i0', scope: 's', values: values.map((value) => value ?? null), modal_value, modal_share, unanimous },
    ]);
  });

  it.each(['lable', 'constructor', 'metric:absent'])('is not unanimous on %s, which it lacks', (field) => {
    expect(agreementOf([['a', 'a']], { field }).summaries).toMatchObject([{ unanimous_count: 0, mean_modal_share: 0 }]);
  });

  it('needs no optional field, and is read by a dotted path inside JSON text', () => {
    const item = { item_id: '1', scope: 's' };
    const predictions = [{ ...item, prediction: { _value: '{"route": {"queue": "billing"}}' } }];
    const result = computeAgreement({ items: [item], predictions, field: 'route.queue', per: 'team', repeats: 1 });
    expect(AgreementResult.parse(result).items[0].values).toEqual(['billing']);
  });

  it("is compared on a metric's score, in the scopes that have the metric", () => {
    const items = ['s', 'other'].map((scope) => ({ item_id: '1', scope }));
    const results = [5, null, 1].flatMap((normalized_score, slot) => [
      { ...items[0], metric_name: 'correct', repeat: slot + 1, normalized_score },
      { ...items[1], metric_name: 'tone', repeat: slot + 1, normalized_score: 3 },
    ]);
    const result = computeAgreement({ items, predictions: [], results, field: 'metric:correct', repeats: 3 });
    expect(result.items).toMatchObject([{ scope: 's', values: [5, null, 1] }]);
  });

  it('is refused when its repeats are not numbered as they should be', () => {
    const item = { item_id: '1', scope: 's' };
    const numbered =
      (repeats, ...numbers) =>
      () =>
        computeAgreement({
          items: [item],
          predictions: numbers.map((repeat) => ({ ...item, repeat, prediction: { label: 'a' } })),
          field: 'label',
          repeats,
        });
    expect(numbered(2, null, null)).toThrow('item "1" has more than one repeat 1');
    expect(numbered(2, 1, 3)).toThrow('item "1" has repeat 3');
    expect(numbered(0)).toThrow('repeats must be a whole number');
  });
});

describe('summaries and shifts', () => {
  const labels = [
    ['a', 'a', 'b'],
    ['c', 'c', 'd'],
    ['a', 'a', 'a'],
    ['a', 'a', 'a'],
  ];
  const teams = ['x', 'x', '__proto__'];

  it('sums up the scope and each group, the items without one included', () => {
    expect(agreementOf(labels, { teams, per: 'team' }).summaries).toMatchObject([
      {
        group_by: null,
        group_value: null,
        item_count: 4,
        unanimous_share: 0.5,
        mean_modal_share: expect.closeTo(5 / 6),
      },
      { group_by: 'team', group_value: 'x', item_count: 2, unanimous_count: 0 },
      { group_by: 'team', group_value: '__proto__', item_count: 1, unanimous_count: 1 },
      { group_by: 'team', group_value: '(none)', item_count: 1, unanimous_count: 1 },
    ]);
  });

  it('calls a repeat shifted when more than half of its unit differs', () => {
    const shifted = (result) => result.run_shifts.filter((shift) => shift.shifted);
    expect(differing(agreementOf(labels))).toEqual([0, 0, 2]);
    expect(shifted(agreementOf(labels))).toEqual([]);
    expect(shifted(agreementOf(labels, { teams, per: 'team' }))).toEqual([
      { scope: 's', per: 'team', group_value: 'x', repeat: 3, item_count: 2, differing_count: 2, shifted: true },
    ]);
  });

  it('counts only the items that have a value in the repeat', () => {
    const { run_shifts } = agreementOf([
      ['a', 'a', 'b'],
      ['a', 'a', undefined],
    ]);
    expect(run_shifts[2]).toMatchObject({ item_count: 1, differing_count: 1, shifted: true });
  });

  it('looks for no shift in two repeats', () => {
    expect(agreementOf([['a', 'b']]).run_shifts).toEqual([]);
  });

  it('counts a value as differing exactly when a strict majority of the other repeats share another', () => {
    const repeats = fc.array(fc.constantFrom('a', 'b', 'c', undefined), { minLength: 3, maxLength: 7 });
    const property = fc.property(repeats, (values) => {
      const expected = values.map((value, slot) => {
        const others = values.toSpliced(slot, 1);
        const majority = others.find((one) => others.filter((other) => other === one).length > others.length / 2);
        return Number(value !== undefined && majority !== undefined && majority !== value);
      });
      expect(differing(agreementOf([values]))).toEqual(expected);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
