import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ScoregateError } from '../errors.js';
import { MIB } from '../files/limits.js';
import { Summary } from '../report/summary.js';
import type { RunIdentity } from '../run/types.js';
import { describeFailure, type GitHub, orNull } from './api.js';
import { downloadArtifact } from './artifacts.js';
import { artifactUrl } from './context.js';
import { gateLabel } from './names.js';

const ARCHIVE_LIMIT = 256 * MIB;
const SUMMARY_LIMIT = 32 * MIB;
const SUMMARY_FILE = 'summary.json';

/** Unpacks only the summary, in memory, because a fork chooses the archive's names and sizes. */
async function readSummary(folder: string): Promise<Summary | null> {
  const { unzipSync, strFromU8 } = await import('fflate');
  const [archive = ''] = await readdir(folder);
  const bytes = unzipSync(await readFile(join(folder, archive)), {
    filter: ({ name, originalSize }) => name === SUMMARY_FILE && originalSize <= SUMMARY_LIMIT,
  })[SUMMARY_FILE];
  return bytes ? Summary.refine(isConsistent).parse(JSON.parse(strFromU8(bytes))) : null;
}

function isConsistent({ verdict, passed, reasons }: Summary): boolean {
  return passed === (verdict === 'passed') && passed === (reasons.length === 0);
}

/** The report that another workflow run uploaded for this gate. Throws when there is none that can be used. */
export async function fetchUntrustedReport(github: GitHub, runId: number, identity: RunIdentity) {
  const name = gateLabel(identity);
  const { data } = await github.api.rest.actions
    .listWorkflowRunArtifacts({ ...github.repo, run_id: runId, name })
    .catch((error) => {
      throw new ScoregateError(`cannot list the run's artifacts (${describeFailure(error, 'actions: read')})`);
    });
  const [artifact] = data.artifacts.filter((it) => it.name === name && !it.expired).sort((a, b) => b.id - a.id);
  if (artifact === undefined) throw new ScoregateError(`the run uploaded no report named ${name}; see its log`);
  if (artifact.size_in_bytes > ARCHIVE_LIMIT) {
    throw new ScoregateError(`the report is larger than ${ARCHIVE_LIMIT / MIB} MiB, too large to publish`);
  }

  const folder = await downloadArtifact(github, runId, artifact.id, true).catch((error) => {
    throw new ScoregateError(`cannot download the report (${describeFailure(error, 'actions: read')})`);
  });
  const summary = await orNull(readSummary(folder));
  if (summary?.name !== identity.name || summary.key !== identity.key) {
    throw new ScoregateError(
      `the artifact holds no valid ${SUMMARY_FILE} of this gate within ${SUMMARY_LIMIT / MIB} MiB; ` +
        'use the same version of the Action in both workflows',
    );
  }
  return { summary, url: artifactUrl(github.context, runId, artifact.id) };
}
