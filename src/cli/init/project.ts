import { realpath } from 'node:fs/promises';
import { DEFAULT_RUN_FILE } from '../../config/run-file.js';
import { counted } from '../../core/format.js';
import { InputError } from '../../errors.js';
import { treePath } from '../../files/paths.js';
import type { FileTree } from '../../files/tree.js';
import { workingTree } from '../../files/working-tree.js';
import { plainLine } from '../../report/plain.js';
import { findOnlyDataset } from './find-dataset.js';
import { findPromptfooConfig, isPromptfooSuite } from './find-promptfoo.js';
import { runFileText } from './run-file-text.js';
import { surveyDataset } from './survey.js';
import { guessLines, nextSteps } from './survey-text.js';
import { workflowFor, writeNew } from './write-files.js';

/** Sets up a project for a dataset or a promptfoo suite, and gives the lines to tell the user. */
export async function initProject(folder: string, named: string | undefined): Promise<string[]> {
  const directory = await realpath(folder);
  const tree = workingTree(directory);
  const file =
    named === undefined
      ? ((await findPromptfooConfig(tree)) ?? (await findOnlyDataset(tree)))
      : treePath(directory, named);
  const init = (await isPromptfooSuite(tree, file))
    ? (await import('./promptfoo-project.js')).initFromPromptfoo
    : initFromDataset;
  return (await init(directory, tree, file)).map(plainLine);
}

/** Writes whichever of the run file and the workflow is not there yet. */
async function initFromDataset(directory: string, tree: FileTree, file: string): Promise<string[]> {
  const survey = await surveyDataset(tree, file);
  const { path: workflow, text } = await workflowFor(directory, DEFAULT_RUN_FILE);
  const wroteRunFile = await writeNew(directory, DEFAULT_RUN_FILE, runFileText(survey));
  const wroteWorkflow = await writeNew(directory, workflow, text);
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
  ];
}
