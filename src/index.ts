export { ScoringServiceClient } from './client/client.js';
export { GateConfig } from './config/gate.js';
export { MAX_SCORE, type MetricDirection, MIN_SCORE, normalizeScore, type RawScale } from './core/scale.js';
export { Verdict } from './core/verdict.js';
export {
  InputError,
  ScoregateError,
  ScoreJobFailedError,
  ServiceHttpError,
  ServiceResponseError,
  ServiceTransportError,
  WaitLimitError,
} from './errors.js';
export { Summary } from './report/summary.js';
export { AgreementResult, AgreementSummary, ItemAgreement, RunShift } from './stats/agreement-result.js';
export { aggregateMetricResults } from './wire/aggregate.js';
export { computeAgreement } from './wire/agreement.js';
export {
  EvaluationItem,
  MetricConfig,
  PredictionRecord,
  ScopeEvaluatorConfig,
  ScoreRequest,
  type ScoreRequestInput,
} from './wire/request.js';
export {
  AggregateMetricResult,
  EvaluatorCatalogueEntry,
  EvaluatorCatalogueResponse,
  GateFailure,
  GateResult,
  MetricResult,
  ScoreJobResult,
  ScoreJobStatus,
  ScoreJobSubmitted,
  ScoreResponse,
} from './wire/response.js';
export type { Scorer } from './wire/scorer.js';
