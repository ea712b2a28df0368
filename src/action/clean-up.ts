import { describeFailure, type GitHub } from '../github/api.js';
import { saveCache } from './cache.js';
import type { Inputs } from './inputs.js';
import { openStatus } from './post-report.js';
import { readState } from './state.js';

/** The post step: finishes what a crash, a timeout or a cancellation left undone. */
export async function cleanUp(github: GitHub, inputs: Inputs): Promise<null> {
  const unposted = readState('status');
  const status = unposted && openStatus(github, inputs, unposted);
  if (status && ['pending', 'unknown'].includes(await status.state())) {
    await status.finish(unposted).catch((error) => {
      github.log.warning(`could not clear the pending status (${describeFailure(error, status.permission)})`);
    });
  }
  await saveCache(github);
  return null;
}
