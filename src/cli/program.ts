import { Command, CommanderError } from 'commander';
import { messageOf } from '../errors.js';
import { EXIT_CODES } from '../report/terms.js';
import { addCalibrateCommand } from './calibrate.js';
import { addCompareCommand } from './compare.js';
import { addEvaluatorsCommand } from './evaluators.js';
import { addInitCommand } from './init.js';
import { addRunCommand, reportBadFlags } from './run.js';
import { addServeCommand } from './serve.js';
import { printError } from './terminal.js';
import { addValidateCommand } from './validate.js';

function fail(error: unknown): void {
  if (!(error instanceof CommanderError)) printError(messageOf(error));
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_CODES.error;
}

// Node would exit with 1, which here means that the gate failed.
process.on('uncaughtException', (error) => {
  fail(error);
  process.exit();
});
// A reader that stops early, as `head` does, changes nothing about the verdict.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

const program = new Command('scoregate')
  .description('Blocks a change when an LLM application got worse, and says which items broke and why.')
  .version('0.2.0')
  .exitOverride();
for (const add of [
  addRunCommand,
  addValidateCommand,
  addCompareCommand,
  addCalibrateCommand,
  addInitCommand,
  addEvaluatorsCommand,
  addServeCommand,
]) {
  add(program);
}
program.parseAsync().catch(async (error) => {
  fail(error);
  if (error instanceof CommanderError && error.exitCode !== 0) await reportBadFlags(program, error.message);
});
