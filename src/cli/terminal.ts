import type { Log } from '../core/environment.js';
import { withCommas } from '../core/format.js';
import { ScoregateError } from '../errors.js';
import { plainLine } from '../report/plain.js';
import type { TerminalOptions } from '../report/terminal/sections.js';
import type { RunProgress } from '../run/types.js';

const BAR_WIDTH = 30;
const REDRAW_MS = 80;
const CLEAR_LINE = '\r\u001b[K';
const STAGES = { predict: 'Predicting', score: 'Scoring' };

export function printError(message: string): void {
  for (const line of message.split('\n')) process.stderr.write(`error: ${plainLine(line)}\n`);
}

export function screenOf({ stdout, env }: NodeJS.Process): TerminalOptions {
  const color = stdout.isTTY ? stdout.hasColors() : !!env.FORCE_COLOR && env.FORCE_COLOR !== '0';
  return { color, columns: stdout.columns || 120 };
}

/** Aborts on Ctrl-C and its like, so that the work can end in good order. */
export function interruptible(): AbortController {
  const stop = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(name, () => stop.abort(new ScoregateError(`the run was interrupted (${name})`)));
  }
  return stop;
}

export interface StatusLine extends Log {
  progress(update: RunProgress): void;
  clear(): void;
}

/** Log lines and, on a terminal, a progress bar below them. */
export function statusLine(stream: NodeJS.WriteStream): StatusLine {
  let drawnAt = 0;
  const clear = (): void => {
    if (drawnAt > 0) stream.write(CLEAR_LINE);
    drawnAt = 0;
  };
  const print = (line: string): void => {
    clear();
    stream.write(`${line}\n`);
  };
  return {
    clear,
    info: (message) => print(plainLine(message)),
    warning: (message) => print(`warning: ${plainLine(message)}`),
    progress({ stage, done, total }) {
      if (!stream.isTTY || (done < total && Date.now() - drawnAt < REDRAW_MS)) return;
      drawnAt = Date.now();
      const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / Math.max(1, total))).padEnd(BAR_WIDTH, '░');
      const line = `${STAGES[stage]} ${bar} ${withCommas(done)}/${withCommas(total)}`;
      stream.write(CLEAR_LINE + line.slice(0, (stream.columns || 80) - 1));
    },
  };
}
