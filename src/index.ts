export { ScoringServiceClient } from './client/client.js';
export { AgreementResult, AgreementSummary, ItemAgreement, RunShift } from './contracts/agreement.js';
export {
  EvaluationItem,
  GateConfig,
  MetricConfig,
  PredictionRecord,
  ScopeEvaluatorConfig,
  ScoreRequest,
  type ScoreRequestInput,
} from './contracts/request.js';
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
} from './contracts/response.js';
export { MAX_SCORE, type MetricDirection, MIN_SCORE, normalizeScore, type RawScale } from './contracts/scale.js';
export type { Scorer } from './contracts/scorer.js';
export { Summary, Verdict } from './contracts/summary.js';
export {
  InputError,
  ScoregateError,
  ScoreJobFailedError,
  ServiceHttpError,
  ServiceResponseError,
  ServiceTransportError,
  WaitLimitError,
} from './errors.js';
export { aggregateMetricResults } from './stats/aggregate.js';
export { computeAgreement } from './stats/agreement.js';
