import type { Evaluator } from '../evaluator.js';
import { inline } from './inline.js';
import { RUBRICS } from './rubrics.js';
import { SemanticSimilarity } from './semantic-similarity.js';
import { standardEvaluator } from './standard.js';

export const JUDGED_EVALUATORS: readonly Evaluator[] = [inline, ...RUBRICS.map(standardEvaluator), SemanticSimilarity];
