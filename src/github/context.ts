import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import * as z from 'zod';
import type { Environment } from '../core/environment.js';
import { ScoregateError } from '../errors.js';

/** Null once a fork has been deleted. */
const RepositoryName = z.object({ full_name: z.string().optional() }).nullish();
const Branch = z.object({ sha: z.string(), ref: z.string().optional(), repo: RepositoryName });

const PullRequest = z.object({
  number: z.int(),
  head: Branch,
  base: Branch,
  merge_commit_sha: z.string().nullish(),
  stack: z.object({ base: Branch }).nullish(),
});
export type PullRequest = z.output<typeof PullRequest>;

const WorkflowRun = z.object({
  id: z.int(),
  run_attempt: z.int().default(1),
  event: z.string(),
  conclusion: z.string().nullish(),
  head_sha: z.string(),
  head_branch: z.string().nullish(),
  head_repository: RepositoryName,
  repository: RepositoryName,
});
export type WorkflowRun = z.output<typeof WorkflowRun>;

const Payload = z.object({
  action: z.string().nullish(),
  repository: z.object({ private: z.boolean().optional(), default_branch: z.string().optional() }).optional(),
  pull_request: PullRequest.optional(),
  issue: z.object({ number: z.int(), pull_request: z.object({}).optional() }).optional(),
  merge_group: z
    .object({ base_sha: z.string(), base_ref: z.string().optional(), head_ref: z.string().optional() })
    .optional(),
  workflow_run: WorkflowRun.optional(),
});

const Variables = z.object({
  GITHUB_EVENT_NAME: z.string(),
  GITHUB_REPOSITORY: z.string(),
  GITHUB_SHA: z.string(),
  GITHUB_REF: z.string().default(''),
  GITHUB_ACTOR: z.string().default(''),
  GITHUB_RUN_ID: z.coerce.number().default(0),
  GITHUB_RUN_ATTEMPT: z.coerce.number().default(1),
  GITHUB_SERVER_URL: z.string().default('https://github.com'),
  GITHUB_API_URL: z.string().default('https://api.github.com'),
});

function parse<Schema extends z.ZodType>(schema: Schema, value: unknown, what: string): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const names = parsed.error.issues.map((issue) => issue.path.join('.')).join(', ');
  throw new ScoregateError(`${what} lacks ${names}; outside GitHub Actions, use \`scoregate run\``);
}

/** What the runner says about this workflow run. */
export function readContext(env: Environment) {
  const variables = parse(Variables, env, 'the environment');
  const event: unknown = env.GITHUB_EVENT_PATH ? JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, 'utf8')) : {};
  const payload = parse(Payload, event, 'the event');
  return {
    event: variables.GITHUB_EVENT_NAME,
    payload,
    defaultBranch: payload.repository?.default_branch,
    repository: variables.GITHUB_REPOSITORY,
    repositoryUrl: `${variables.GITHUB_SERVER_URL}/${variables.GITHUB_REPOSITORY}`,
    apiUrl: variables.GITHUB_API_URL,
    sha: variables.GITHUB_SHA,
    ref: variables.GITHUB_REF,
    actor: variables.GITHUB_ACTOR,
    run: { id: variables.GITHUB_RUN_ID, run_attempt: variables.GITHUB_RUN_ATTEMPT },
    workspace: resolve(env.GITHUB_WORKSPACE ?? '.'),
    temp: resolve(env.RUNNER_TEMP ?? tmpdir()),
    env,
  };
}
export type Context = ReturnType<typeof readContext>;

/** Distinct for each attempt, so that a status shows which one posted it. */
export function runUrl(context: Context, run: Context['run']): string {
  const url = `${context.repositoryUrl}/actions/runs/${run.id}`;
  return run.run_attempt > 1 ? `${url}/attempts/${run.run_attempt}` : url;
}

export function artifactUrl({ repositoryUrl }: Context, runId: number, id: number | undefined): string {
  return `${repositoryUrl}/actions/runs/${runId}/artifacts/${id}`;
}

export function isForkPull(context: Context, pull: PullRequest): boolean {
  return pull.head.repo?.full_name !== (pull.base.repo?.full_name ?? context.repository);
}

export function isForkRun(context: Context, run: Pick<WorkflowRun, 'head_repository' | 'repository'>): boolean {
  return run.head_repository?.full_name !== (run.repository?.full_name ?? context.repository);
}

/** In these events a fork's pull request gets no secrets, and GitHub itself chooses its test merge. */
const PULL_REQUEST_EVENTS = ['pull_request', 'pull_request_review', 'pull_request_review_comment'];

export function isPrivileged(event: string): boolean {
  return !PULL_REQUEST_EVENTS.includes(event);
}

export const branchOf = (ref: string): string => ref.replace(/^refs\/heads\//, '');

export function isOnDefaultBranch({ event, ref, defaultBranch }: Context): boolean {
  return event === 'schedule' || ref === `refs/heads/${defaultBranch}`;
}

/** The branch whose required checks apply. In one of GitHub's stacks, that is the trunk and not the layer below. */
export const targetOf = (pull: PullRequest): PullRequest['base'] => pull.stack?.base ?? pull.base;
