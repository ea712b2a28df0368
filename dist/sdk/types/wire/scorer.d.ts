import type { ScoreRequest } from './request.js';
import type { ScoreJobResult, ScoreResponse } from './response.js';
export type Progress = Pick<ScoreJobResult, 'completed_evaluations' | 'total_evaluations'>;
export interface ScoreOptions<Update = Progress> {
    onProgress?: ((update: Update) => void) | undefined;
    signal?: AbortSignal | undefined;
}
/** What the in-process engine and the service's client have in common. */
export interface Scorer {
    score(request: ScoreRequest, options?: ScoreOptions): Promise<ScoreResponse>;
}
