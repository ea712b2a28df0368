import { realpathSync } from 'node:fs';
import { type Command, InvalidArgumentError, Option } from 'commander';
import * as z from 'zod';
import { PROVIDERS } from '../config/judge.js';
import { messageOf } from '../errors.js';
import { EXIT_CODES } from '../report/terms.js';
import type { ServeOptions } from '../service/settings.js';
import { wholeNumber } from './flags.js';
import { printError } from './terminal.js';

function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}

function date(text: string): Date {
  if (z.union([z.iso.date(), z.iso.datetime({ offset: true })]).safeParse(text).success) return new Date(text);
  throw new InvalidArgumentError('Give a date such as 2030-01-31 (midnight UTC) or 2030-01-31T09:00:00+01:00.');
}

function stopSignal(): AbortSignal {
  const stop = new AbortController();
  // A second signal ends the drain.
  const onSignal = () => (stop.signal.aborted ? process.exit(0) : stop.abort());
  process.on('SIGTERM', onSignal).on('SIGINT', onSignal);
  return stop.signal;
}

/** The bundle has one entry, so the service's worker threads run this same command. */
async function runService(options: ServeOptions): Promise<void> {
  const { Worker, parentPort, workerData } = await import('node:worker_threads');
  if (parentPort) return (await import('../service/tasks.js')).work(parentPort, workerData, process.env);

  const { serve } = await import('../service/serve.js');
  const program = realpathSync(process.argv[1] ?? '');
  const spawn = (workerData: unknown) => new Worker(program, { argv: ['serve'], workerData });
  await serve(options, { env: process.env, spawn, stopping: stopSignal() }).catch((error) => {
    printError(messageOf(error));
    process.exitCode = EXIT_CODES.error;
  });
  process.exit();
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('run the scoring service')
    .option('--host <address>', 'the address to listen on; any but loopback needs --keys-file', '127.0.0.1')
    .option('--port <number>', 'the port to listen on; 0 takes a free one', port, 8001)
    .option('--data-dir <dir>', 'where jobs and the judge cache are kept without Redis', '.scoregate/.service')
    .addOption(new Option('--redis-url <url>', 'join the fleet that shares this Redis').env('SCOREGATE_REDIS_URL'))
    .option('--keys-file <file>', 'YAML or JSON that maps the name of each caller to its key')
    .option('--enforce-keys-from <date>', 'until this date, accept and log calls that have no key', date)
    .addOption(new Option('--judge-provider <name>', 'the API of the judge').choices(PROVIDERS))
    .option('--judge-model <name>', 'the model of the judge')
    .option('--judge-max-concurrency <number>', 'the most judge calls at once, from this process', wholeNumber)
    .action(runService);
}
