import * as z from 'zod';
import { GateConfig } from '../config/gate.js';
import { EvaluationItem, MetricConfig, PredictionRecord, ScoreRequest } from '../wire/request.js';
import {
  AggregateMetricResult,
  EvaluatorCatalogueResponse,
  GateResult,
  MetricResult,
  ScoreJobResult,
  ScoreJobSubmitted,
  ScoreResponse,
} from '../wire/response.js';

const CONTRACTS = {
  ScoreRequest,
  EvaluationItem,
  PredictionRecord,
  MetricConfig,
  GateConfig,
  ScoreJobSubmitted,
  ScoreJobResult,
  ScoreResponse,
  MetricResult,
  AggregateMetricResult,
  GateResult,
  EvaluatorCatalogueResponse,
  Health: z.object({ status: z.literal('ok'), unfinished_jobs: z.int() }),
  // Generated clients use this name.
  Refusal: z.object({ detail: z.string() }),
};

const uri = (name: string) => `#/components/schemas/${name}`;

function json(name: keyof typeof CONTRACTS, description: string) {
  return { description, content: { 'application/json': { schema: { $ref: uri(name) } } } };
}

const error = (description: string) => json('Refusal', description);

function schemas() {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(CONTRACTS)) registry.add(schema, { id });
  const generated = z.toJSONSchema(registry, { io: 'input', unrepresentable: 'any', uri }).schemas;
  return Object.fromEntries(Object.entries(generated).map(([name, { $id, $schema, ...schema }]) => [name, schema]));
}

export function openApiDocument(): object {
  const unknownKey = error('The key is missing or unknown');
  const unavailable = error('The service is full, stopping or cut off from its storage');
  const submitScore = {
    operationId: 'submitScore',
    requestBody: { required: true, ...json('ScoreRequest', 'The items, predictions and metrics') },
    responses: {
      202: json('ScoreJobSubmitted', 'The job is stored'),
      400: error('The body is not JSON, or is nested too deep'),
      401: unknownKey,
      413: error('The job is too large'),
      422: error('The request cannot be scored'),
      503: unavailable,
    },
  };
  const parameters = [{ name: 'job_id', in: 'path', required: true, schema: { type: 'string', format: 'uuid' } }];
  const jobErrors = {
    401: unknownKey,
    404: error("The job is unknown, expired or another caller's"),
    503: unavailable,
  };
  const getScoreJob = {
    operationId: 'getScoreJob',
    parameters,
    responses: { 200: json('ScoreJobResult', 'The job, with its result once it has completed'), ...jobErrors },
  };
  const cancelScoreJob = {
    operationId: 'cancelScoreJob',
    parameters,
    responses: { 204: { description: 'The job has ended: as `failed`, unless it had finished before' }, ...jobErrors },
  };
  const listEvaluators = {
    operationId: 'listEvaluators',
    responses: { 200: json('EvaluatorCatalogueResponse', 'The catalogue'), 401: unknownKey },
  };
  const health = {
    operationId: 'getHealth',
    security: [],
    responses: { 200: json('Health', 'The service takes jobs'), 503: unavailable },
  };
  return {
    openapi: '3.1.0',
    info: { title: 'Scoregate scoring service', version: '1' },
    security: [{ apiKey: [] }],
    paths: {
      '/v1/score-jobs': { post: submitScore },
      '/v1/score-jobs/{job_id}': { get: getScoreJob, delete: cancelScoreJob },
      '/v1/evaluators': { get: listEvaluators },
      '/health': { get: health },
    },
    components: {
      schemas: schemas(),
      securitySchemes: { apiKey: { type: 'apiKey', in: 'header', name: 'X-API-Key' } },
    },
  };
}
