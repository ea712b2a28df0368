import { delimiter, dirname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Target } from '../config/target.js';
import type { Environment } from '../core/environment.js';
import { childEnvironment } from './environment.js';
import { type Supervisor, supervise } from './supervisor.js';

const IS_WINDOWS = process.platform === 'win32';

/** The bundler turns the URL of an asset into the path of its copy. */
const pathOf = (asset: URL | string): string => (typeof asset === 'string' ? asset : fileURLToPath(asset));

const HOSTS = {
  python: {
    interpreter: IS_WINDOWS ? 'python' : 'python3',
    script: new URL('./hosts/python-host.py', import.meta.url),
  },
  javascript: { interpreter: 'node', script: new URL('./hosts/node-host.mjs', import.meta.url) },
};

export const TYPESCRIPT_LOADER = pathToFileURL(pathOf(new URL('./hosts/typescript.mjs', import.meta.url)));

/** The files whose function runs the code of `js` and `python` checks. */
export const EXPRESSION_RUNNERS = {
  python: pathOf(new URL('./hosts/expression.py', import.meta.url)),
  javascript: pathOf(new URL('./hosts/expression.mjs', import.meta.url)),
};

/** Starts host scripts. The user's own `node` comes first, as their packages were built for it; else, this one. */
export function superviseHosts(
  language: Target['language'],
  { interpreter, directory, env }: { interpreter?: string | undefined; directory: string; env: Environment },
): Supervisor {
  const host = HOSTS[language];
  const pathName = Object.keys(env).find((name) => /^path$/i.test(name)) ?? 'PATH';
  // In a variable, the script's path needs no escaping for the shell.
  const script = IS_WINDOWS ? '"%SCOREGATE_HOST%"' : '"$SCOREGATE_HOST"';
  return supervise(`${interpreter ?? host.interpreter} ${script}`, directory, {
    ...childEnvironment(env),
    [pathName]: [env[pathName] ?? [], dirname(process.execPath)].flat().join(delimiter),
    SCOREGATE_HOST: pathOf(host.script),
  });
}
