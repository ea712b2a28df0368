import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import type { NamedFolder } from '../compare/run-variants.js';
import type { Variant } from '../compare/variant.js';
import { DEFAULT_RUN_FILE } from '../config/run-file.js';
import { InputError, messageOf } from '../errors.js';
import { treePath } from '../files/paths.js';
import { plainLine } from '../report/plain.js';
import { EXIT_CODES } from '../report/terms.js';
import { takeOverExit } from '../run/exit.js';
import { localDependencies } from './dependencies.js';
import { serviceUrlOption } from './flags.js';
import { interruptible, printError, screenOf, statusLine } from './terminal.js';

interface Flags {
  runFile: string;
  out: string;
  serviceUrl?: string;
  cache: boolean;
  json?: boolean;
}

async function runEachVariant(flags: Flags): Promise<NamedFolder[]> {
  const status = statusLine(process.stderr);
  const deps = await localDependencies(flags.serviceUrl, status);
  const { runVariants } = await import('../compare/run-variants.js');
  return runVariants(
    { runFile: treePath(deps.directory, flags.runFile), cache: flags.cache },
    { ...deps, onProgress: status.progress, signal: interruptible().signal },
  ).finally(status.clear);
}

function named(folders: readonly string[]): NamedFolder[] {
  if (folders.length < 2) {
    throw new InputError({ message: 'name two or more report folders, or none to run each variant of --run-file' });
  }
  return folders.map((directory) => ({
    name: treePath(process.cwd(), directory).replace(/^\.scoregate\//, ''),
    directory,
  }));
}

async function compare(folders: string[], flags: Flags): Promise<void> {
  const [{ readVariant }, { sideBySide }, render] = await Promise.all([
    import('../compare/variant.js'),
    import('../compare/side-by-side.js'),
    import('../compare/render.js'),
  ]);
  const variants: Variant[] = [];
  for (const { name, directory } of folders.length > 0 ? named(folders) : await runEachVariant(flags)) {
    variants.push(await readVariant(name, directory));
  }
  const compared = await sideBySide(variants as [Variant, ...Variant[]]);
  mkdirSync(dirname(flags.out), { recursive: true });
  writeFileSync(flags.out, render.comparisonPage(compared));
  process.stdout.write(
    flags.json
      ? `${JSON.stringify(render.comparisonJson(compared), null, 2)}\n`
      : `${render.comparisonText(compared, flags.out, screenOf(process))}\nPage: ${plainLine(flags.out)}\n`,
  );
}

export function addCompareCommand(program: Command): void {
  program
    .command('compare')
    .description('set report folders side by side, against the first; with none, run each variant of the run file')
    .argument('[folders...]', 'report folders')
    .option('--run-file <file>', 'the run file whose variants are run', DEFAULT_RUN_FILE)
    .option('--out <file>', 'where to write the page', '.scoregate/compare.html')
    .addOption(serviceUrlOption())
    .option('--no-cache', 'ask the application and the judge afresh')
    .option('--json', 'print the figures as JSON')
    .action(async (folders, flags) => {
      const exit = takeOverExit();
      await compare(folders, flags).then(
        () => exit(0),
        (error) => {
          printError(messageOf(error));
          exit(EXIT_CODES.error);
        },
      );
    });
}
