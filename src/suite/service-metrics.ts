import type { ScoringServiceClient } from '../client/client.js';
import type { GateConfig } from '../config/gate.js';
import { isModule, type MetricSetting } from '../config/metric.js';
import type { BatchedScores, Metric, Sample } from '../core/metric.js';
import { foldName } from '../core/names.js';
import { type Score, scoreSharer } from '../core/score.js';
import { asText } from '../core/values.js';
import { ScoregateError } from '../errors.js';
import { findEvaluator } from '../evaluators/catalogue.js';
import type { MetricConfig } from '../wire/request.js';
import type { EvaluatorCatalogueEntry } from '../wire/response.js';
import { type Batch, type JobResult, runJob } from './service-job.js';

const MAX_JOB = { bytes: 8 * 2 ** 20, evaluations: 20_000, cases: 5000 };
/** How long a batch waits for more cases from a slow predictor. */
const BATCH_WAIT_MS = 5000;
/** The keys of an item and its prediction on the wire. */
const CASE_OVERHEAD_BYTES = 400;

/** What the service reports during one evaluation. */
export interface ServiceListener {
  onSubmitted(jobId: string): void;
  /** How many cases the unfinished jobs have scored so far. */
  onProgress(cases: number): void;
  onObjection(reason: string): void;
}

interface OpenBatch extends Batch {
  bytes: number;
  evaluations: number;
  timer: NodeJS.Timeout;
  /** Of the sample at this index. */
  scoresAt(index: number): BatchedScores;
  send(isOnlyJob: boolean): void;
}

const bytesOf = (value: unknown): number => (value === undefined ? 0 : Buffer.byteLength(asText(value)));

/** On the wire, but for the escapes in plain text. The wire repeats an item in its prediction. */
function sizeOf({ item, prediction }: Sample): number {
  const { id, input, inputFields, expected, expectedFields, metadata } = item;
  const ofItem = bytesOf(id) + bytesOf(input) + bytesOf(inputFields) + bytesOf(expected) + bytesOf(expectedFields);
  return CASE_OVERHEAD_BYTES + 2 * ofItem + bytesOf(metadata) + bytesOf(prediction.output) + bytesOf(prediction.fields);
}

/** An older service may lack a param that our own copy of its evaluator has. */
function lacksParam(offer: EvaluatorCatalogueEntry, { evaluator_params }: MetricSetting): boolean {
  const own = findEvaluator(offer.framework, offer.evaluator);
  if (own?.framework !== 'builtin_deterministic') return false;
  return Object.keys(evaluator_params).some(
    (param) => param in own.params.shape && !offer.supported_params.includes(param),
  );
}

/** The metrics that a scoring service offers. Their cases are sent in jobs of bounded size. */
export class ServiceMetrics {
  /** Of the evaluators that the service scores with. */
  readonly revisions: Record<string, number> = {};
  #listener: ServiceListener | undefined;
  /** Enough for three full jobs at once. */
  readonly maxInFlight = 3 * MAX_JOB.cases;
  readonly #sharers = new Map<string, (score: Score) => Score>();
  readonly #progress = new Map<Batch, number>();
  readonly #running = new Set<Promise<JobResult>>();
  #batch: OpenBatch | undefined;
  #jobCount = 0;

  constructor(
    private readonly client: ScoringServiceClient,
    private readonly catalogue: readonly EvaluatorCatalogueEntry[],
    private readonly gate: GateConfig,
  ) {}

  get evaluatorNames(): string[] {
    return this.catalogue.map(({ evaluator }) => evaluator);
  }

  /** Undefined for a metric that is to be scored in process. */
  scorerFor(name: string, setting: MetricSetting): Pick<Metric, 'evaluator' | 'rawScale' | 'score'> | undefined {
    const offers = this.catalogue.filter(
      ({ framework, evaluator }) =>
        foldName(evaluator) === foldName(setting.evaluator) &&
        foldName(framework) === foldName(setting.framework ?? framework),
    );
    const [offer] = offers;
    if (!offer || isModule(setting)) return undefined;
    const frameworks = [...new Set(offers.map(({ framework }) => framework))];
    if (frameworks.length > 1) {
      throw new ScoregateError(
        `the service has "${setting.evaluator}" in ${frameworks.join(' and ')}; add \`framework\``,
      );
    }
    if (lacksParam(offer, setting)) return undefined;
    this.revisions[offer.evaluator] = offer.revision ?? 1;
    const { framework, evaluator, raw_scale: rawScale } = offer;
    const { threshold, direction, evaluator_params } = setting;
    this.#sharers.set(name, scoreSharer());
    const config = { framework, evaluator, threshold, direction, evaluator_params };
    return { evaluator, rawScale, score: (sample, signal) => this.#score(sample, name, config, signal) };
  }

  listen(listener: ServiceListener): void {
    this.#listener = listener;
  }

  /** Sends the last cases of an evaluation. */
  flush(): void {
    this.#batch?.send(this.#jobCount === 0);
    this.#jobCount = 0;
  }

  /** After an abort, resolves once the service has been told to cancel every unfinished job. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.#running);
  }

  #score(sample: Sample, name: string, config: MetricConfig, signal: AbortSignal): BatchedScores {
    // A case comes to all its metrics in one go, so only a new case can start a new job.
    const batch = this.#batch?.samples.at(-1) === sample ? this.#batch : this.#add(sample, signal);
    const { scope } = sample.item;
    const named = batch.metrics.get(scope) ?? new Map();
    if (!named.has(name)) batch.metrics.set(scope, named.set(name, config));
    batch.evaluations++;
    return batch.scoresAt(batch.samples.length - 1);
  }

  #add(sample: Sample, signal: AbortSignal): OpenBatch {
    const open = this.#batch;
    const bytes = sizeOf(sample);
    const isFull = ({ evaluations, samples, bytes: held }: OpenBatch) =>
      held + bytes > MAX_JOB.bytes || evaluations >= MAX_JOB.evaluations || samples.length >= MAX_JOB.cases;
    if (open && isFull(open)) open.send(false);
    this.#batch ??= this.#open(signal);
    this.#batch.samples.push(sample);
    this.#batch.bytes += bytes;
    return this.#batch;
  }

  #open(signal: AbortSignal): OpenBatch {
    let start = (_job: Promise<JobResult>): void => {};
    let scores: JobResult['scores'] | undefined;
    const ready = new Promise<JobResult>((resolve) => (start = resolve)).then((result) => (scores = result.scores));
    const scoresAt = (index: number): BatchedScores => ({ ready, scoreOf: (name) => scores?.get(name)?.[index] });
    const send = (isOnlyJob: boolean): void => {
      clearTimeout(batch.timer);
      this.#batch = undefined;
      this.#jobCount++;
      // The item count is a rule on the whole run.
      const job = this.#run(batch, isOnlyJob ? this.gate : { ...this.gate, minimum_item_count: 1 }, signal);
      this.#running.add(job);
      start(job.finally(() => this.#running.delete(job)));
    };
    const timer = setTimeout(send, BATCH_WAIT_MS, false).unref();
    const batch: OpenBatch = { samples: [], metrics: new Map(), bytes: 0, evaluations: 0, timer, scoresAt, send };
    return batch;
  }

  async #run(batch: Batch, gate: GateConfig, signal: AbortSignal): Promise<JobResult> {
    const result = await runJob(this.client, batch, {
      gate,
      signal,
      share: (name, score) => this.#sharers.get(name)?.(score) ?? score,
      onSubmitted: ({ job_id }) => this.#listener?.onSubmitted(job_id),
      onProgress: ({ completed_evaluations: done, total_evaluations: total }) => {
        // A service may count only its judge calls, so only the share is used.
        this.#progress.set(batch, Math.floor(batch.samples.length * Math.min(1, (done ?? 0) / (total || 1))));
        this.#listener?.onProgress([...this.#progress.values()].reduce((sum, cases) => sum + cases, 0));
      },
    });
    this.#progress.delete(batch);
    for (const reason of result.objections) this.#listener?.onObjection(reason);
    return result;
  }
}
