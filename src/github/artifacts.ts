import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../errors.js';
import { type GitHub, withTransferTimeout } from './api.js';
import { artifactUrl, type Context } from './context.js';

/** Loaded on demand: it is most of the bundle. */
const artifactClient = async () => (await import('@actions/artifact')).default;

/** The hosts on which `@actions/artifact` works, which leaves out GitHub Enterprise Server. */
export function hasArtifacts({ repositoryUrl }: Context): boolean {
  return /^github\.com$|\.ghe\.com$|\.localhost$/.test(new URL(repositoryUrl).hostname);
}

/** Returns the artifact's URL, or null when there is none. */
export async function uploadReport(github: GitHub, name: string, directory: string, files: string[]) {
  const { context, log } = github;
  const { ACTIONS_RUNTIME_TOKEN, ACTIONS_RESULTS_URL, ACT } = context.env;
  if (!hasArtifacts(context) || !ACTIONS_RUNTIME_TOKEN || !ACTIONS_RESULTS_URL || ACT) {
    log.info('Artifacts are unavailable here, so the report is not uploaded');
    return null;
  }
  try {
    const { id } = await withTransferTimeout(github, async () => {
      const client = await artifactClient();
      const upload = () => client.uploadArtifact(name, files, directory, { compressionLevel: 1 });
      return upload().catch(async (error) => {
        // An earlier attempt of this run left one of the same name.
        if (!messageOf(error).includes('(409)')) throw error;
        await client.deleteArtifact(name);
        return upload();
      });
    });
    return artifactUrl(context, context.run.id, id);
  } catch (error) {
    log.warning(`could not upload the report: ${messageOf(error)}`);
    return null;
  }
}

/** Downloads another run's artifact into a new temporary folder: its files, or with `zipped` the archive itself. */
export async function downloadArtifact(github: GitHub, runId: number, id: number, zipped = false): Promise<string> {
  const { context, repo, token } = github;
  const path = await mkdtemp(join(context.temp, 'scoregate-'));
  const findBy = { token, workflowRunId: runId, repositoryOwner: repo.owner, repositoryName: repo.repo };
  await withTransferTimeout(github, async () =>
    (await artifactClient()).downloadArtifact(id, { path, findBy, skipDecompress: zipped }),
  );
  return path;
}
