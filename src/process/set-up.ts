import { once } from 'node:events';
import type { Environment } from '../core/environment.js';
import { ScoregateError } from '../errors.js';
import { childEnvironment } from './environment.js';
import { keepTail } from './output.js';
import { supervise } from './supervisor.js';

/** Runs a shell command to its end. A failure quotes the last of what it wrote. */
export async function runSetUp(
  command: string,
  directory: string,
  env: Environment,
  signal: AbortSignal,
): Promise<void> {
  const supervisor = supervise(command, directory, childEnvironment(env));
  try {
    const child = supervisor.start(undefined);
    child.stdin?.end();
    const tails = [child.stderr, child.stdout].map(keepTail);
    const [code] = await once(child, 'close', { signal });
    if (code === 0) return;
    const wrote = tails.map((tail) => tail()).find(Boolean);
    throw new ScoregateError(
      `the set-up command of \`run_base\` failed with exit code ${code}${wrote ? `: ${wrote}` : ''}`,
    );
  } finally {
    await supervisor.close();
  }
}
