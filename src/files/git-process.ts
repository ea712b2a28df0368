import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { ScoregateError } from '../errors.js';

/** In a partial clone, asking what is there must not start a download. */
export const LOCAL_ONLY = { GIT_NO_LAZY_FETCH: '1' };

const IDLE_MILLISECONDS = 50;

function startGit(cwd: string, args: string[], env: object) {
  const child = spawn('git', args, {
    cwd,
    env: { ...process.env, GIT_TERMINAL_PROMPT: '0', ...env },
    windowsHide: true,
  });
  // Git may exit before it has read its input. Its exit code says why.
  child.stdin.on('error', () => undefined);
  const succeeded = new Promise((done) => child.on('error', () => done(false)).on('close', (code) => done(code === 0)));
  return { child, succeeded };
}

/** The output of a git command. Throws at its end when the command failed. */
export async function* git(cwd: string, args: string[], env = {}): AsyncGenerator<Uint8Array> {
  const { child, succeeded } = startGit(cwd, args, env);
  child.stdin.end();
  const stderr = text(child.stderr);
  try {
    yield* child.stdout;
    if (!(await succeeded)) throw new ScoregateError(`git ${args[0]} failed: ${(await stderr).trim()}`);
  } finally {
    child.kill();
  }
}

/** Null when the command fails, which is how many of them say "no". */
export async function tryGit(cwd: string, args: string[], env = {}): Promise<string | null> {
  const output = await text(git(cwd, args, env)).catch(() => null);
  return output?.trimEnd() ?? null;
}

/** One `git cat-file --batch`, which ends when it has been idle for a moment. */
function startBatch(cwd: string) {
  const { child, succeeded } = startGit(cwd, ['cat-file', '--batch'], LOCAL_ONLY);
  const waiting: ((bytes: Uint8Array | null) => void)[] = [];
  const idle = setTimeout(() => waiting.length === 0 && child.stdin.end(), IDLE_MILLISECONDS).unref();
  let unread = Buffer.alloc(0);

  child.stderr.resume();
  child.stdout.on('data', (chunk: Buffer) => {
    unread = Buffer.concat([unread, chunk]);
    // Each answer is the line `<id> <type> <size>`, the bytes and a newline; or only the line `<id> missing`.
    for (let start = unread.indexOf('\n') + 1; start > 0; start = unread.indexOf('\n') + 1) {
      const size = unread.toString('latin1', 0, start - 1).split(' ')[2];
      const end = size === undefined ? start : start + Number(size) + 1;
      if (unread.length < end) break;
      waiting.shift()?.(size === undefined ? null : unread.subarray(start, end - 1));
      unread = unread.subarray(end);
    }
    idle.refresh();
  });
  void succeeded.then(() => {
    child.stdin.destroy();
    for (const answer of waiting.splice(0)) answer(null);
  });

  return {
    isOpen: () => child.stdin.writable,
    read(id: string): Promise<Uint8Array | null> {
      child.stdin.write(`${id}\n`);
      return new Promise((answer) => waiting.push(answer));
    },
  };
}

/** Reads many small objects through one process. Gives null for an object that the clone lacks. */
export function objectReader(cwd: string): (id: string) => Promise<Uint8Array | null> {
  let batch: ReturnType<typeof startBatch> | undefined;
  return (id) => {
    if (!batch?.isOpen()) batch = startBatch(cwd);
    return batch.read(id);
  };
}
