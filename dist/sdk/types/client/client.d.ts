import { type ScoreRequestInput } from '../wire/request.js';
import { EvaluatorCatalogueResponse, ScoreJobResult, ScoreJobSubmitted, type ScoreResponse } from '../wire/response.js';
import type { ScoreOptions, Scorer } from '../wire/scorer.js';
import { type ClientOptions } from './options.js';
export type { ClientOptions };
export interface CallOptions {
    signal?: AbortSignal | undefined;
}
export interface JobOptions extends ScoreOptions<ScoreJobResult> {
    onSubmitted?: ((submitted: ScoreJobSubmitted) => void) | undefined;
}
/** A Scorer over HTTP. It keeps no state and no connection, so there is nothing to close. */
export declare class ScoringServiceClient implements Scorer {
    #private;
    constructor(options: ClientOptions);
    /** Submits a job and polls until it ends. An abort or the wait limit cancels the job. */
    score(request: ScoreRequestInput, { signal, onSubmitted, onProgress }?: JobOptions): Promise<ScoreResponse>;
    /** Returns as soon as the service has accepted the job. */
    submitScore(request: ScoreRequestInput, { signal }?: CallOptions): Promise<ScoreJobSubmitted>;
    getScoreJob(jobId: string, { signal }?: CallOptions): Promise<ScoreJobResult>;
    /** Stops an unfinished job, which then is `failed`. False where the service has no such job, or cannot cancel. */
    cancelScoreJob(jobId: string, { signal }?: CallOptions): Promise<boolean>;
    listEvaluators({ signal }?: CallOptions): Promise<EvaluatorCatalogueResponse>;
}
