import { getInput } from '@actions/core';
import * as z from 'zod';
import { DEFAULT_RUN_FILE } from '../config/run-file.js';
import type { Environment } from '../core/environment.js';
import { suggestName } from '../core/names.js';
import type { Problem } from '../errors.js';

const choice = <const Choices extends readonly [string, ...string[]]>(choices: Choices) =>
  z
    .string()
    .toLowerCase()
    .pipe(z.enum(choices, { error: ({ input }) => `cannot be "${input}"; ${suggestName(String(input), choices)}` }));

const flag = z.stringbool({ error: 'must be true or false' });
const seconds = z.coerce.number({ error: 'must be a number of seconds' }).positive('must be above 0');
const address = z.url({ protocol: /^https?$/, error: 'must be an http or https URL' });
const pullNumber = z
  .string()
  .regex(/^#?[1-9]\d{0,9}$/, "must be a pull request's number")
  .transform((text) => Number(text.replace('#', '')));

/** A bad input falls back to its default and adds a problem, so that the error can still be posted. */
export function readInputs(env: Environment) {
  const problems: Problem[] = [];

  function read<T>(name: string, schema: z.ZodType<T>, variable?: string): T | undefined {
    const text = getInput(name) || variable;
    if (!text) return undefined;
    const { data, error } = schema.safeParse(text);
    if (error) problems.push({ message: `the input ${name} ${error.issues[0]?.message}` });
    return data;
  }

  return {
    runFile: read('run-file', z.string()) ?? DEFAULT_RUN_FILE,
    key: read('key', z.string()),
    serviceUrl: read('service-url', address, env.SCOREGATE_SERVICE_URL),
    apiKey: read('api-key', z.string(), env.SCOREGATE_API_KEY),
    token: read('github-token', z.string()) ?? '',
    pullNumber: read('pull-request', pullNumber),
    baseline: read('baseline', z.string()),
    comment: read('comment', choice(['always', 'on-failure', 'never'])) ?? 'always',
    status: read('status', choice(['commit-status', 'check-run', 'none'])) ?? 'commit-status',
    maxWaitSeconds: read('max-wait-seconds', seconds) ?? 1800,
    allowFailedPackage: read('allow-failed-package', flag) ?? false,
    cache: read('cache', flag),
    showText: read('show-text', flag),
    mode: read('mode', choice(['gate', 'publish'])) ?? 'gate',
    problems,
  };
}
export type Inputs = ReturnType<typeof readInputs>;

export function secretsOf({ token, apiKey, serviceUrl }: Inputs): string[] {
  // The form in which actions/checkout stores the token, in a file that a run file could name.
  const stored = token && Buffer.from(`x-access-token:${token}`).toString('base64');
  return [token, apiKey, stored, serviceUrl && new URL(serviceUrl).password].flatMap((secret) => secret || []);
}
