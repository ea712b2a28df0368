import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, vi } from 'vitest';
import { parse } from 'yaml';
import { REPOSITORY, TOKEN } from './fake-github.js';
import { runtimeToken } from './fake-github-results.js';
import { dist, project, root, startNode } from './project.js';

export const manifest = parse(readFileSync(join(root, 'action.yml'), 'utf8'));
export const SERVER = 'https://github.localhost';

/** The `name<<delimiter` blocks of an outputs or state file. A later value replaces an earlier one. */
const variables = (text) =>
  Object.fromEntries(
    [...text.matchAll(/^(.+?)<<(\S+)\r?\n([\s\S]*?)\r?\n\2/gm)].map(([, name, , value]) => [name, value]),
  );

const prefixed = (prefix, values, spell = (name) => name) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [prefix + spell(name), String(value)]));

/** The lines that the runner would obey: `::` after any whitespace, and `##[` anywhere. */
function commandsIn(log) {
  return log.split(/\r\n|\r|\n/).flatMap((line) => {
    const [, name, properties, message] =
      /^\s*::([\w-]+) ?(.*?)::(.*)/.exec(line) ?? /##\[([\w-]+)(.*?)\](.*)/.exec(line) ?? [];
    return name ? [{ name, properties, message }] : [];
  });
}

/** As actions/checkout does: one commit, and no way to fetch more. */
function checkOut(origin, workspace, { commit, depth, folder, git }) {
  const inFolder = (...args) => workspace.git('-C', folder, ...args);
  workspace.git('init', '--quiet', folder);
  inFolder('fetch', '--quiet', ...(depth ? [`--depth=${depth}`] : []), pathToFileURL(origin.dir).href, commit);
  inFolder('checkout', '--quiet', '--detach', commit);
  if (!git) rmSync(workspace.path(join(folder, '.git')), { recursive: true });
}

/** Starts the Action in a fresh job for this event. `prepare` stands for the job's earlier steps. */
export function startAction({ github, origin }, event, options = {}) {
  const { inputs = {}, env = {}, checkout = event.sha, depth = 1, folder = '.', git = true, prepare } = options;
  const workspace = project();
  const temp = project({ 'event.json': event.payload, output: '', state: '', summary: '' });
  if (checkout) checkOut(origin, workspace, { commit: checkout, depth, folder, git });
  prepare?.(workspace, temp);

  const run = options.rerun ?? { id: github.nextId(), run_attempt: 0, event: event.name };
  Object.assign(run, {
    run_attempt: run.run_attempt + 1,
    head_sha: event.head ?? event.sha,
    head_branch: event.branch,
    ref: event.ref,
    repository: { full_name: REPOSITORY },
    head_repository: { full_name: event.source ?? REPOSITORY },
  });
  github.runs.push(run);

  const defaults = Object.fromEntries(Object.entries(manifest.inputs).map(([name, it]) => [name, it.default ?? '']));
  const jobEnv = {
    ...prefixed('INPUT_', { ...defaults, 'github-token': TOKEN, ...inputs }, (name) => name.toUpperCase()),
    GITHUB_ACTIONS: 'true',
    GITHUB_API_URL: github.apiUrl,
    GITHUB_SERVER_URL: SERVER,
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: temp.path('event.json'),
    GITHUB_SHA: event.sha,
    GITHUB_REF: event.ref,
    GITHUB_RUN_ID: String(run.id),
    GITHUB_RUN_ATTEMPT: String(run.run_attempt),
    GITHUB_WORKSPACE: workspace.dir,
    GITHUB_OUTPUT: temp.path('output'),
    GITHUB_STATE: temp.path('state'),
    GITHUB_STEP_SUMMARY: temp.path('summary'),
    RUNNER_TEMP: temp.dir,
    HOME: temp.dir,
    ...(options.results && {
      ACTIONS_RESULTS_URL: github.url,
      ACTIONS_RUNTIME_TOKEN: runtimeToken(run.id),
      ACTIONS_CACHE_SERVICE_V2: 'true',
    }),
    ...env,
  };
  const step = (more) =>
    startNode([join(options.programs ?? dist, 'action/index.js')], { cwd: workspace.dir, env: { ...jobEnv, ...more } });
  const post = () => step(prefixed('STATE_', variables(temp.read('state')))).done;
  const callsBefore = github.calls.length;
  const main = step();

  const done = main.done.then(({ code, stdout, stderr }) => {
    const log = stdout + stderr;
    const commands = commandsIn(log);
    const [errors, warnings, notices] = ['error', 'warning', 'notice'].map((level) => {
      const annotations = commands.filter(({ name }) => name === level);
      expect(annotations.length).toBeLessThanOrEqual(10);
      return annotations.map(({ properties, message }) => `${properties} ${message}`.trim());
    });
    const summary = temp.read('summary');
    expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(1024 * 1024);
    const outputs = variables(temp.read('output'));
    const calls = github.calls.slice(callsBefore);
    return { code, log, commands, errors, warnings, notices, summary, outputs, calls, run, workspace, post };
  });
  return { child: main.child, done, post, workspace, run };
}

export const runAction = (repository, event, options) => startAction(repository, event, options).done;

export const until = (condition) => vi.waitUntil(condition, { timeout: 40_000, interval: 20 });

/** The statuses of a commit, oldest first, as `name: state`. */
export const statusesOn = (github, commit) =>
  github.statuses.filter(({ sha }) => sha === commit).map(({ context, state }) => `${context}: ${state}`);
