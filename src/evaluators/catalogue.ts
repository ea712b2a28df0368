import { isModule } from '../config/metric.js';
import { foldName } from '../core/names.js';
import type { EvaluatorCatalogueEntry } from '../wire/response.js';
import type { Evaluator } from './evaluator.js';
import { EXPRESSION_EVALUATORS } from './expression.js';
import { inline } from './judged/inline.js';
import { RUBRICS } from './judged/rubrics.js';
import { SemanticSimilarity } from './judged/semantic-similarity.js';
import { standardEvaluator } from './judged/standard.js';
import { moduleEvaluator } from './module.js';
import { JsonMatch } from './structured/json-match.js';
import { JsonSchema } from './structured/json-schema.js';
import { Precomputed } from './structured/precomputed.js';
import { Retrieval } from './structured/retrieval.js';
import { ToolCallMatch } from './structured/tool-call-match.js';
import { Bleu } from './text/bleu.js';
import { Choice } from './text/choice.js';
import { Chrf } from './text/chrf.js';
import { Contains } from './text/contains.js';
import { ExactMatch } from './text/exact-match.js';
import { Label } from './text/label.js';
import { Levenshtein } from './text/levenshtein.js';
import { NoUnsupportedClaims } from './text/no-unsupported-claims.js';
import { NumericMatch } from './text/numeric-match.js';
import { Regex } from './text/regex.js';
import { Rouge } from './text/rouge.js';
import { TokenF1 } from './text/token-f1.js';
import { withValueParam } from './with-value.js';

export const EVALUATORS: readonly Evaluator[] = [
  withValueParam(ExactMatch),
  Contains,
  Regex,
  NumericMatch,
  Choice,
  Label,
  TokenF1,
  Levenshtein,
  Rouge,
  Bleu,
  Chrf,
  JsonSchema,
  JsonMatch,
  ToolCallMatch,
  Retrieval,
  NoUnsupportedClaims,
  Precomputed,
  inline,
  ...RUBRICS.map(standardEvaluator),
  withValueParam(SemanticSimilarity),
];

const BY_NAME = new Map(EVALUATORS.map((evaluator) => [foldName(evaluator.name), evaluator]));

/** Names are unique in the catalogue, so the framework may be left out. A module's name is its path. */
export function findEvaluator(framework: string | null, name: string): Evaluator | undefined {
  if (isModule({ framework, evaluator: name })) return moduleEvaluator(name);
  if (framework === 'expression') return EXPRESSION_EVALUATORS.find((evaluator) => evaluator.name === name);
  const evaluator = BY_NAME.get(foldName(name));
  return framework === null || foldName(framework) === foldName(evaluator?.framework ?? '') ? evaluator : undefined;
}

export function catalogueEntries(): EvaluatorCatalogueEntry[] {
  return EVALUATORS.map(({ framework, name, scope, rawScale, params, revision }) => ({
    framework,
    evaluator: name,
    scope,
    raw_scale: rawScale,
    supported_params: Object.keys(params.shape),
    revision,
  }));
}
