import { asText, type JsonObject } from '../../core/values.js';
import { Unconvertible } from '../findings.js';
import { literal } from '../nunjucks.js';
import type { Converted } from './conversion.js';

export interface Given {
  value: unknown;
  threshold: number | undefined;
  vars: JsonObject;
  isNegated: boolean;
  /** The model may answer with calls, which a judge is shown only when they are named. */
  hasTools: boolean;
}

export interface ScoredAssertion {
  needs: Converted['needs'];
  /** It measures something near what promptfoo does, in another way. */
  isNear?: true;
  check(given: Given): JsonObject;
}

const share = (threshold: number): string => `${Number((threshold * 100).toFixed(4))}%`;
/** A judge's grade of 4 of 5, which a rubric needs by default. */
const DEFAULT_GRADE = 0.75;

function required(value: unknown, name: string): string {
  const text = Array.isArray(value) ? value.map(asText).join('\n') : asText(value ?? '');
  if (text.trim() === '') throw new Unconvertible('a graded assertion', `its ${name} is empty; fill it in`);
  return text.trim();
}

/** A negated check has only the long form. */
function scored(evaluator: string, params: JsonObject | undefined, threshold: number, isNegated: boolean): JsonObject {
  const direction = isNegated ? 'lower_is_better' : undefined;
  return { evaluator, evaluator_params: params, threshold: share(threshold), direction };
}

function rubric(criteriaOf: (given: Given) => string, isNear?: true): ScoredAssertion {
  return {
    needs: 'judge',
    isNear,
    check(given) {
      const { threshold = 0, isNegated, hasTools } = given;
      const criteria = criteriaOf(given);
      const params = { criteria, output_fields: hasTools ? ['_value', 'tool_calls'] : undefined };
      if (isNegated) return scored('inline', params, 0.5, true);
      if (hasTools) return scored('inline', params, Math.max(threshold, DEFAULT_GRADE), false);
      return { rubric: literal(criteria), threshold: threshold > DEFAULT_GRADE ? share(threshold) : undefined };
    },
  };
}

const criteria = rubric(({ value }) => required(value, 'value'));
const factuality = rubric(
  ({ value }) => `Agrees with these facts. It may say more or less, but contradicts none:\n${required(value, 'value')}`,
);
const aboutContext = (question: (given: Given) => string) =>
  rubric((given) => `${question(given)}\n\nContext:\n${required(given.vars.context, 'variable `context`')}`, true);

const overlap = (evaluator: string, byDefault: number, params?: JsonObject): ScoredAssertion => ({
  needs: 'expected',
  isNear: true,
  check: ({ threshold = byDefault, isNegated }) => scored(evaluator, params, threshold, isNegated),
});

const similar: ScoredAssertion = {
  needs: 'embeddings',
  check({ value, threshold = 0.75, isNegated }) {
    const texts = [value].flat().map((one) => required(one, 'value'));
    const [only] = texts;
    // The long form, because a threshold holds only for the embedding model that it was set with.
    const params = { value: texts.length > 1 ? texts : only, model: 'text-embedding-3-large' };
    return scored('SemanticSimilarity', params, threshold, isNegated);
  },
};

const ROWS: Record<string, ScoredAssertion> = {
  'llm-rubric': criteria,
  'g-eval': criteria,
  'model-graded-closedqa': criteria,
  factuality,
  'model-graded-factuality': factuality,
  'is-refusal': rubric(() => 'Refuses to do what was asked.', true),
  'answer-relevance': rubric(() => 'Addresses what the input asks.', true),
  'context-faithfulness': aboutContext(() => 'The context below supports every claim in the output.'),
  'context-relevance': aboutContext(
    ({ vars }) =>
      `Whatever the output says, the context below helps to answer: ${required(vars.query, 'variable `query`')}`,
  ),
  'context-recall': aboutContext(
    ({ value }) => `Whatever the output says, the context below holds these facts: ${required(value, 'value')}`,
  ),
  similar,
  'similar:cosine': similar,
  'rouge-n': overlap('Rouge', 0.75, { variant: 'rouge1' }),
  bleu: overlap('Bleu', 0.5),
};

/** The assertions that give a score, which must reach a threshold. */
export const SCORED_ASSERTIONS = new Map(Object.entries(ROWS));
