import { isAbsolute } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { DEFAULT_RUN_FILE } from '../config/run-file.js';
import { ScoregateError } from '../errors.js';
import { treePath } from '../files/paths.js';
import { plainLine } from '../report/plain.js';
import { renderTerminal } from '../report/terminal.js';
import { EXIT_CODES } from '../report/terms.js';
import { takeOverExit } from '../run/exit.js';
import { runPipeline } from '../run/run.js';
import type { RunDependencies, RunOptions, RunOutcome } from '../run/types.js';
import { localDependencies } from './dependencies.js';
import { serviceUrlOption, wholeNumber } from './flags.js';
import { interruptible, screenOf, statusLine } from './terminal.js';

interface Flags {
  out?: string;
  key?: string;
  serviceUrl?: string;
  base?: string;
  baseline?: string;
  accept?: string;
  only?: string[];
  failed?: boolean;
  sample?: number;
  predictions?: string;
  maxWaitSeconds?: number;
  allowFailedPackage?: boolean;
  cache: boolean;
  json?: boolean;
}

function seconds(written: string): number {
  if (Number(written) > 0) return Number(written);
  throw new InvalidArgumentError('It must be a number above 0.');
}

function optionsOf(runFile: string, flags: Flags, directory: string): RunOptions {
  const { only, failed, sample, predictions } = flags;
  return {
    outDir: flags.out,
    baselineDir: flags.baseline,
    key: flags.key,
    accept: flags.accept,
    maxWaitSeconds: flags.maxWaitSeconds,
    allowFailedPackage: flags.allowFailedPackage,
    cache: flags.cache,
    runFile: treePath(directory, runFile),
    predictions: predictions && treePath(directory, predictions),
    select: only || failed || sample ? { only, failed, sample } : undefined,
  };
}

function print({ summary, wholeCases, reportDir, files }: RunOutcome, flags: Flags): void {
  const { stdout } = process;
  if (flags.json) {
    stdout.write(`${JSON.stringify(summary, null, 2)}\n`);
    return;
  }
  const folder = flags.out && isAbsolute(flags.out) ? reportDir : treePath(process.cwd(), reportDir);
  const where = files.length > 0 ? `Report: ${plainLine(folder)}\n\n` : '';
  stdout.write(where + renderTerminal(summary, { ...screenOf(process), wholeCases }));
}

/** A mistake in the flags ends the run as any other error does, and so replaces the last run's verdict. */
async function run(runFile: string, flags: Flags, mistake?: Error): Promise<void> {
  const exit = takeOverExit();
  const status = statusLine(process.stderr);
  const stop = interruptible();
  if (mistake) stop.abort(mistake);
  let deps: RunDependencies = await localDependencies(undefined, status);
  try {
    const ofBase =
      flags.base === undefined ? {} : await (await import('./base.js')).gitBase(deps.directory, flags.base);
    deps = { ...(await localDependencies(flags.serviceUrl, status)), ...ofBase };
  } catch (error) {
    stop.abort(error);
  }
  const outcome = await runPipeline(optionsOf(runFile, flags, deps.directory), {
    ...deps,
    onProgress: status.progress,
    signal: stop.signal,
  });
  status.clear();
  print(outcome, flags);
  exit(EXIT_CODES[outcome.summary.verdict]);
}

export function addRunCommand(program: Command): void {
  program
    .command('run')
    .description('score a run and gate it: exit 0 when it passed, 1 when it failed, 2 on an error')
    .argument('[run-file]', 'the run file', DEFAULT_RUN_FILE)
    .option('--out <dir>', 'the report folder (default: .scoregate/<name>)')
    .option('--key <key>', 'tells apart several runs of one run file')
    .addOption(serviceUrlOption())
    .option('--base <ref>', 'hold the run to the bar of this git branch or commit, and compare with it')
    .option('--baseline <dir>', 'compare with this report folder')
    .option('--accept <digest>', 'accept the changes to the bar that have this digest')
    .option('--only <ids...>', 'run only the items whose ids match these globs')
    .option('--failed', 'run only the items that failed in the last report')
    .option('--sample <n>', 'run only this many items, the same ones each time', wholeNumber)
    .option('--predictions <file>', 'score this file in place of running the application')
    .option('--no-cache', 'ask the application and the judge afresh')
    .option('--max-wait-seconds <n>', 'end in an error after this long', seconds)
    .option('--allow-failed-package', 'UNSAFE: write package.zip even when the gate fails')
    .option('--json', 'print summary.json and nothing else')
    .action((runFile, flags) => run(runFile, flags));
}

/** For `run` with flags that could not be parsed. It takes those that could. */
export function reportBadFlags(program: Command, message: string): Promise<void> | undefined {
  const command = program.commands.find((one) => one.name() === 'run');
  if (!command || program.args[0] !== 'run') return undefined;
  const runFile = program.args.find((argument) => /\.(ya?ml|json)$/i.test(argument)) ?? DEFAULT_RUN_FILE;
  return run(runFile, command.opts(), new ScoregateError(message.replace(/^error: /, '')));
}
