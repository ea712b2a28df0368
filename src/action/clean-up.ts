import { describeFailure, type GitHub } from '../github/api.js';
import { saveJudgeCache } from '../github/judge-cache.js';
import type { Inputs } from './inputs.js';
import { openStatus } from './poster.js';
import { recall } from './state.js';

/** The post step: finishes what a crash, a timeout or a cancellation left undone. */
export async function cleanUp(github: GitHub, inputs: Inputs): Promise<null> {
  const owed = recall('status');
  const status = owed && openStatus(github, inputs.status, owed);
  if (status && ['pending', 'unknown'].includes(await status.standing())) {
    await status.finish(owed).catch((error) => {
      github.log.warning(`could not clear the pending status (${describeFailure(error, status.permission)})`);
    });
  }
  const cache = recall('cache');
  if (cache !== null) await saveJudgeCache(github, cache);
  return null;
}
