import type { Command } from 'commander';
import { DEFAULT_RUN_FILE } from '../config/run-file.js';
import { messageOf } from '../errors.js';
import { treePath } from '../files/paths.js';
import { masksFor } from '../report/masking.js';
import { EXIT_CODES } from '../report/terms.js';
import { takeOverExit } from '../run/exit.js';
import { localDependencies } from './dependencies.js';
import { serviceUrlOption } from './flags.js';
import { interruptible, printError, screenOf, statusLine } from './terminal.js';

interface Flags {
  labels: string;
  metric?: string;
  predictions?: string;
  serviceUrl?: string;
  cache: boolean;
  json?: boolean;
}

async function run(runFile: string, flags: Flags): Promise<void> {
  const exit = takeOverExit();
  const status = statusLine(process.stderr);
  const { mask } = masksFor(process.env);
  const stop = interruptible();
  const log = {
    info: (text: string) => status.info(mask(text)),
    warning: (text: string) => status.warning(mask(text)),
  };
  try {
    const deps = await localDependencies(flags.serviceUrl, log);
    const { calibrate } = await import('../calibrate/calibrate.js');
    const { renderCalibration } = await import('../calibrate/render.js');
    const predictions = flags.predictions && treePath(deps.directory, flags.predictions);
    const calibration = await calibrate(
      { ...flags, runFile: treePath(deps.directory, runFile), predictions },
      { ...deps, mask, onProgress: status.progress, signal: stop.signal },
    ).finally(status.clear);
    const { columns } = screenOf(process);
    process.stdout.write(
      flags.json ? `${JSON.stringify(calibration, null, 2)}\n` : renderCalibration(calibration, columns),
    );
    exit(0);
  } catch (error) {
    printError(mask(messageOf(error)));
    exit(EXIT_CODES.error);
  }
}

export function addCalibrateCommand(program: Command): void {
  program
    .command('calibrate')
    .description("measure a metric against people's labels, to learn whether its judge can be trusted")
    .argument('[run-file]', 'the run file', DEFAULT_RUN_FILE)
    .requiredOption('--labels <column>', 'the column of labels: yes/no, pass/fail, true/false, 0/1, or 1 to 5')
    .option('--metric <name>', 'the metric or check to measure, where there are several')
    .option('--predictions <file>', "the outputs that were labelled, in place of the run file's")
    .addOption(serviceUrlOption())
    .option('--no-cache', 'ask the judge afresh')
    .option('--json', 'print the figures and every disagreement as JSON')
    .action(run);
}
