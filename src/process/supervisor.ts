import { type ChildProcess, type ChildProcessByStdio, spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import type { Readable, Writable } from 'node:stream';
import type { Environment } from '../core/environment.js';

/** Its output is always piped. */
export type Child = ChildProcessByStdio<Writable | null, Readable, Readable>;

/** Starts commands, and sees to it that nothing they start outlives the run. */
export interface Supervisor {
  /** `stdin` is a file descriptor; without one, the process gets an ordinary pipe. `moreEnv` is for this process alone. */
  start(stdin: number | 'ignore' | undefined, moreEnv?: Environment): Child;
  /** Ends the process and all that it started. */
  kill(child: ChildProcess): void;
  /** Ends whatever is left. */
  close(): Promise<void>;
}

/** Every descendant inherits this variable, so it still marks one that has left its process group. */
const MARK = 'PREDICTOR_RUN_ID';

/**
 * Each line of its input lists the live process groups. The input ends when the run does, even by `kill -9`, which
 * no handler inside Scoregate would survive. Only Linux has /proc; elsewhere the search finds nothing.
 */
const WATCHDOG = `
while read -r line; do groups=$line; done
kill -KILL $groups $(grep -lsF "$1" /proc/[0-9]*/environ | cut -d/ -f3)
`;

/** How long an ended process's output may stay open, held by a descendant that left its group. */
const DRAIN_MS = 1000;

/** cmd.exe takes a slash in a program's path, as in `.venv/Scripts/python`, for the start of an option. */
export const forCmd = (command: string): string => command.replace(/^\S+/, (program) => program.replaceAll('/', '\\'));

export function supervise(command: string, directory: string, env: Environment): Supervisor {
  const id = randomUUID();
  const posix = process.platform !== 'win32';
  const watchdog = posix ? startWatchdog(`${MARK}=${id}`) : undefined;
  const options = { cwd: directory, shell: true, detached: posix, windowsHide: true };
  const live = new Set<ChildProcess>();
  const tellWatchdog = () => watchdog?.input.write(`${[...live].map(({ pid }) => `-${pid}`).join(' ')}\n`);

  function kill(child: ChildProcess): void {
    if (child.pid === undefined || !live.has(child)) return;
    if (posix) killGroup(child.pid);
    else spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f'], { windowsHide: true });
  }

  function start(stdin: number | 'ignore' | undefined, moreEnv?: Environment): Child {
    const child = spawn(posix ? command : forCmd(command), {
      ...options,
      env: { ...env, ...moreEnv, [MARK]: id },
      stdio: [stdin ?? 'pipe', 'pipe', 'pipe'],
    }) as Child;
    if (child.pid !== undefined) live.add(child);
    tellWatchdog();
    child.on('exit', () => {
      // A group outlives its leader. On Windows the id is already free for another process to take.
      if (posix) kill(child);
      live.delete(child);
      tellWatchdog();
      const timer = setTimeout(() => child.stdio.map((stream) => stream?.destroy()), DRAIN_MS);
      child.on('close', () => clearTimeout(timer));
    });
    return child;
  }

  return {
    start,
    kill,
    async close() {
      live.forEach(kill);
      watchdog?.input.end();
      await watchdog?.ended;
    },
  };
}

function startWatchdog(mark: string): { input: NodeJS.WritableStream; ended: Promise<unknown> } {
  // In a session of its own, it is spared the Ctrl-C that ends Scoregate.
  const watchdog = spawn('/bin/sh', ['-c', WATCHDOG, 'watchdog', mark], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const ended = new Promise((resolve) => watchdog.on('close', resolve).on('error', resolve));
  return { input: watchdog.stdin.on('error', () => {}), ended };
}

function killGroup(leader: number): void {
  try {
    process.kill(-leader, 'SIGKILL');
  } catch {
    // No process is left in the group.
  }
}
