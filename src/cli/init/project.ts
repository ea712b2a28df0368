import { mkdir, realpath, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { DEFAULT_RUN_FILE } from '../../config/run-file.js';
import { counted } from '../../core/format.js';
import { codeOf, InputError, messageOf } from '../../errors.js';
import { openRepository } from '../../files/git.js';
import { treePath } from '../../files/paths.js';
import { workingTree } from '../../files/working-tree.js';
import { plainLine } from '../../report/plain.js';
import { findOnlyDataset } from './find-dataset.js';
import { runFileText } from './run-file-text.js';
import { surveyDataset } from './survey.js';
import { guessLines, nextSteps } from './survey-text.js';
import { workflowText } from './workflow-text.js';

/** Writes whichever of the run file and the workflow is not there yet, and gives the lines to tell the user. */
export async function initProject(folder: string, dataset: string | undefined): Promise<string[]> {
  const directory = await realpath(folder);
  const tree = workingTree(directory);
  const file = dataset === undefined ? await findOnlyDataset(tree) : treePath(directory, dataset);
  const survey = await surveyDataset(tree, file);
  const repository = await openRepository(directory);
  const root = repository?.root ?? directory;
  const workflow = treePath(directory, join(root, '.github/workflows/scoregate.yml'));
  const branch = (await repository?.defaultBranch()) ?? 'main';
  const runFileFromRoot = treePath(root, join(directory, DEFAULT_RUN_FILE));

  const wroteRunFile = await writeNew(directory, DEFAULT_RUN_FILE, runFileText(survey));
  const wroteWorkflow = await writeNew(directory, workflow, workflowText(runFileFromRoot, branch));
  if (!wroteRunFile && !wroteWorkflow) {
    throw new InputError({ message: `${DEFAULT_RUN_FILE} and ${workflow} exist already; delete one to write it anew` });
  }
  return [
    wroteRunFile
      ? `Wrote ${DEFAULT_RUN_FILE} for ${counted(survey.dataset.items.length, 'item')} in ${file}`
      : `Kept ${DEFAULT_RUN_FILE}, which exists already`,
    ...(wroteRunFile ? guessLines(survey) : []),
    wroteWorkflow ? `Wrote ${workflow}` : `Kept ${workflow}, which exists already`,
    ...(wroteRunFile ? nextSteps(survey) : ['Next: scoregate run']),
  ].map(plainLine);
}

/** False when the file exists. */
async function writeNew(directory: string, file: string, text: string): Promise<boolean> {
  const path = join(directory, file);
  const refuse = (error: unknown): never => {
    throw new InputError({ file, message: `it could not be written (${codeOf(error) ?? messageOf(error)})` });
  };
  await mkdir(dirname(path), { recursive: true }).catch(refuse);
  return writeFile(path, text, { flag: 'wx' }).then(
    () => true,
    (error) => (codeOf(error) === 'EEXIST' ? false : refuse(error)),
  );
}
