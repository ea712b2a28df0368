import * as z from 'zod';
import { withCommas } from '../../core/format.js';
import { ScoregateError } from '../../errors.js';
import { defineEvaluator } from '../evaluator.js';
import { FIELD_PARAMS } from '../fields.js';
import { classifier, expectedTexts } from './classification.js';
import { labelReader } from './label-reader.js';

const MAX_LABELS = 10_000;

export const Label = defineEvaluator({
  framework: 'builtin_deterministic',
  name: 'Label',
  description: 'The output names exactly one of the labels, and it is the expected one.',
  scope: 'default',
  rawScale: 'binary',
  params: z.strictObject({
    labels: z
      .array(z.union([z.string().trim().min(1), z.number(), z.boolean()]))
      .optional()
      .describe("Every label that an output may name. By default, the scope's expected values."),
    ...FIELD_PARAMS,
  }),
  paramsFromItems(params, items) {
    if (params.labels) return {};
    // Sorted, so that the order of the items does not decide how a label is spelt.
    return { labels: [...new Set(items.flatMap((item) => expectedTexts(item, params)))].sort() };
  },
  create({ labels, ...fields }) {
    if (labels === undefined) throw new ScoregateError('give `labels`, the list of labels that an output may name');
    if (labels.length > MAX_LABELS) {
      throw new ScoregateError(
        `${withCommas(labels.length)} labels is past the limit of ${withCommas(MAX_LABELS)}; for free text, use ExactMatch or Contains`,
      );
    }
    return { rawScale: 'binary', score: classifier(fields, labelReader(labels.map(String))) };
  },
});
