import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { codeOf, InputError, messageOf } from '../../errors.js';
import { openRepository } from '../../files/git.js';
import { treePath } from '../../files/paths.js';
import { workflowText } from './workflow-text.js';

/** False when the file exists. */
export async function writeNew(directory: string, file: string, text: string): Promise<boolean> {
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

/** The workflow for a run file in this folder. It belongs at the top of the repository. */
export async function workflowFor(directory: string, runFile: string): Promise<{ path: string; text: string }> {
  const repository = await openRepository(directory);
  const root = repository?.root ?? directory;
  const branch = (await repository?.defaultBranch()) ?? 'main';
  return {
    path: treePath(directory, join(root, '.github/workflows', runFile.replace(/\.yaml$/, '.yml'))),
    text: workflowText(treePath(root, join(directory, runFile)), branch),
  };
}
