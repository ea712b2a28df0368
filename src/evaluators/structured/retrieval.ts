import * as z from 'zod';
import type { Sample } from '../../core/metric.js';
import { canonicalJson, composed, isEmpty, isObject } from '../../core/values.js';
import { parseStructure } from '../../datasets/python-literal.js';
import { defineEvaluator } from '../evaluator.js';
import { expectedOf, FIELD_PARAMS, type FieldParams, noExpected, outputField, predictionOf } from '../fields.js';
import { jsonSource, readJson } from './json.js';

const ID_KEYS = ['id', 'doc_id', 'document_id'];

/** Documents are known by their id, else by their whole content. Ids are text, so 7 and "7" are the same. */
function identify(document: unknown): string {
  const id = isObject(document) ? ID_KEYS.map((key) => document[key]).find((value) => !isEmpty(value)) : undefined;
  const key = id ?? document;
  return typeof key === 'string' ? composed(key.trim()) : canonicalJson(key);
}

/** Each relevant document's grade, from one document, a list of them, or an object of id → grade. */
function gradesOf(expected: unknown): Map<string, number> | undefined {
  const structure = parseStructure(expected);
  if (!isObject(structure) || ID_KEYS.some((key) => key in structure)) {
    const documents = [structure].flat().filter((document) => !isEmpty(document));
    return new Map(documents.map((document) => [identify(document), 1]));
  }
  const grades = new Map<string, number>();
  for (const [id, grade] of Object.entries(structure)) {
    if (typeof grade !== 'number') return undefined;
    if (grade > 0) grades.set(identify(id), grade);
  }
  return grades;
}

function rankingOf(sample: Sample, params: FieldParams): unknown[] | undefined {
  const source = jsonSource(predictionOf(sample, params), 'list');
  const output = readJson(source)?.value ?? parseStructure(source);
  if (Array.isArray(output)) return output;
  if (params.prediction_field !== undefined) return undefined;
  // Where a row has both, as DeepEval's do, `context` is the ideal one and not what was retrieved.
  const { prediction } = sample;
  const context = parseStructure(outputField(prediction, 'retrieval_context') ?? outputField(prediction, 'context'));
  return Array.isArray(context) ? context : undefined;
}

const discountedGain = (gains: number[]) => gains.reduce((sum, gain, rank) => sum + gain / Math.log2(rank + 2), 0);

export const Retrieval = defineEvaluator({
  framework: 'builtin_deterministic',
  name: 'Retrieval',
  revision: 2,
  description: 'How well a ranked list of documents finds the expected ones.',
  scope: 'default',
  rawScale: '0-1',
  params: z.strictObject({
    measure: z.enum(['precision', 'recall', 'mrr', 'ndcg']).default('recall').describe('The measure of the ranking.'),
    k: z.int().min(1).optional().describe('Count only the first k documents. By default, all of them.'),
    ...FIELD_PARAMS,
  }),
  create: ({ measure, k, ...fields }) => ({
    rawScale: '0-1',
    score(sample) {
      const grades = gradesOf(expectedOf(sample, fields));
      if (grades === undefined) return { unscored: 'the expected documents are neither a list nor id → grade' };
      if (grades.size === 0) return noExpected(fields);
      const ranking = rankingOf(sample, fields)?.slice(0, k);
      if (ranking === undefined) return { unusable: 'the prediction has no list of documents; see prediction_field' };
      if (ranking.length === 0) return { unusable: 'no document was retrieved' };

      // A document retrieved twice earns its grade once.
      const unfound = new Map(grades);
      const gains = ranking.map(identify).map((id) => (unfound.delete(id) ? (grades.get(id) ?? 0) : 0));
      const found = grades.size - unfound.size;
      const firstRank = gains.findIndex((gain) => gain > 0) + 1;
      const ideal = [...grades.values()].sort((a, b) => b - a).slice(0, k);
      const scores = {
        precision: found / (k ?? ranking.length),
        recall: found / grades.size,
        mrr: found === 0 ? 0 : 1 / firstRank,
        ndcg: Math.min(1, discountedGain(gains) / discountedGain(ideal)),
      };
      const tally = `found ${found} of ${grades.size} relevant documents among ${ranking.length}`;
      return {
        score: scores[measure],
        justification: found === 0 ? tally : `${tally}, the first at rank ${firstRank}`,
      };
    },
  }),
});
