import { expect, it } from 'vitest';
import { project } from '../support/project.js';
import { referenceJson, referencePath, referenceRows } from '../support/reference.js';

it("gives GPT-4's agreement with the annotators of NQ301", async () => {
  const { computed_with: _, agreement, kappa, ...counts } = referenceJson('nq301/expected.json');
  const gpt4 = { evaluator: 'Precomputed', evaluator_params: { raw_scale: 'binary', prediction_field: 'gpt4' } };
  const { stdout } = await project({
    'scoregate.yaml': {
      name: 'nq301',
      items: referencePath('nq301/labelled.jsonl'),
      evaluators: { default: { metrics: { gpt4 } } },
    },
  }).cli(['calibrate', '--labels', 'human', '--json']);

  const calibration = JSON.parse(stdout);
  expect(calibration).toMatchObject({
    ...counts,
    agreement: expect.closeTo(agreement, 12),
    kappa: expect.closeTo(kappa, 12),
  });
  const differing = referenceRows('nq301/labelled.jsonl').filter((row) => (row.human === 'Yes') !== (row.gpt4 === 1));
  expect(calibration.disagreements.map(({ item_id }) => item_id).sort()).toEqual(
    differing.map(({ id }) => String(id)).sort(),
  );
});
