import type { Command } from 'commander';
import { DEFAULT_RUN_FILE } from '../config/run-file.js';
import { treePath } from '../files/paths.js';
import { plainLine } from '../report/plain.js';
import { takeOverExit } from '../run/exit.js';
import { localDependencies } from './dependencies.js';
import { serviceUrlOption } from './flags.js';
import { statusLine } from './terminal.js';

async function validate(runFile: string, { serviceUrl }: { serviceUrl?: string }): Promise<void> {
  const exit = takeOverExit();
  const { validateRun } = await import('../run/validate.js');
  const deps = await localDependencies(serviceUrl, statusLine(process.stderr));
  const description = await validateRun(treePath(deps.directory, runFile), deps);
  process.stdout.write(`${plainLine(runFile)} is valid: ${description}\n`);
  exit(0);
}

export function addValidateCommand(program: Command): void {
  program
    .command('validate')
    .description('check the run file and all its data, without predicting or scoring')
    .argument('[run-file]', 'the run file', DEFAULT_RUN_FILE)
    .addOption(serviceUrlOption())
    .action(validate);
}
