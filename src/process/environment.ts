import type { Environment } from '../core/environment.js';

/** The Action's inputs, the runner's tokens and Scoregate's own settings. Windows ignores the case of names. */
const WITHHELD = /^(INPUT_|ACTIONS_|SCOREGATE_(?!BASE_(FOLDERS|IMPORTS)$)|GITHUB_TOKEN$)/i;

export function childEnvironment(env: Environment): Environment {
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !WITHHELD.test(name))),
    // On a pipe, Python would hold its answers back and use the locale's encoding.
    PYTHONUNBUFFERED: '1',
    PYTHONIOENCODING: 'utf-8',
  };
}
