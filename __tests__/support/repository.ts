import { createRequire } from 'node:module';
import { fakeGitHub, REPOSITORY } from './fake-github.js';
import { jsonl, project } from './project.js';

const webhooks = createRequire(import.meta.url)('@octokit/webhooks-examples');

/** A real payload of this event, as a copy that can be edited. */
function example(name, action) {
  const { examples } = webhooks.find((webhook) => webhook.name === name);
  const payload = structuredClone(examples.find((it) => !action || it.action === action));
  payload.repository = { ...payload.repository, full_name: REPOSITORY, private: true, default_branch: 'main' };
  return payload;
}

export const runFile = (threshold = '80%', more = '') => `name: bot
items: items.jsonl
predictions: predictions.jsonl
evaluators:
  answers:
    metrics:
      correct: { evaluator: ExactMatch, threshold: ${threshold} }
${more}`;

const rows = (count, row) => jsonl(Array.from({ length: count }, (_, index) => ({ id: `q${index}`, ...row(index) })));
export const items = (count = 10) =>
  rows(count, (index) => ({ input: `question ${index}`, expected: `answer ${index}` }));
/** The first `wrong` predictions say `text`. */
export const predictions = (wrong, count = 10, text = 'no idea') =>
  rows(count, (index) => ({ prediction: index < wrong ? text : `answer ${index}` }));

const GATE = { 'scoregate.yaml': runFile(), 'items.jsonl': items(), 'predictions.jsonl': predictions(1) };
export const WORSE = { 'predictions.jsonl': predictions(5) };
export const BETTER = { 'predictions.jsonl': predictions(0) };

/**
 * A repository on a fake GitHub. Its methods change it as people would, and give the event that follows:
 * `{ name, payload, sha, ref }`, with the branch and head repository that GitHub records for the run.
 */
export async function repository(files = {}, options = {}) {
  const origin = project();
  let main = origin.commit({ ...GATE, ...files });
  origin.git('config', 'uploadpack.allowAnySHA1InWant', 'true');
  const github = await fakeGitHub(origin, options);
  const onMain = (name, payload) => ({ name, payload, sha: main, ref: 'refs/heads/main', branch: 'main' });

  function push(changes) {
    origin.git('checkout', '--quiet', 'main');
    if (changes) main = origin.commit(changes);
    return onMain('push', example('push'));
  }

  function mergeInto(branch, head) {
    origin.git('checkout', '--quiet', '--detach', branch);
    origin.git('merge', '--quiet', '--no-ff', '--no-gpg-sign', '--message=merge', head);
    return origin.git('rev-parse', 'HEAD');
  }

  /** Starts a branch from main. */
  function branchOff(name, changes) {
    origin.git('checkout', '--quiet', '-B', name, 'main');
    return origin.commit(changes);
  }

  /** Opens pull request 7, pushes to it or, with no changes, retargets it. As on GitHub, `base.sha` keeps the value that it was opened with. */
  function pull(changes, { fork = false, branch = 'change', into = 'main' } = {}) {
    const [earlier] = github.pulls;
    origin.git('checkout', '--quiet', '-B', 'change', earlier?.head.sha ?? into);
    const head = changes ? origin.commit(changes) : earlier.head.sha;
    const sha = mergeInto(into, head);
    const payload = example('pull_request', 'synchronize');
    const source = fork ? 'stranger/r' : REPOSITORY;
    const it = Object.assign(payload.pull_request, { number: 7, merge_commit_sha: sha, mergeable: true });
    const label = `${source.split('/')[0]}:${branch}`;
    it.head = { ...it.head, sha: head, ref: branch, label, repo: { ...it.head.repo, full_name: source } };
    const opened = earlier?.base.ref === into ? earlier.base.sha : origin.git('rev-parse', into);
    it.base = { ...it.base, sha: opened, ref: into, repo: payload.repository };
    payload.number = 7;
    github.pulls[0] = it;
    return { name: 'pull_request', payload, sha, ref: 'refs/pull/7/merge', head, branch, source };
  }

  function queue({ head }) {
    const payload = example('merge_group');
    const sha = mergeInto('main', head);
    Object.assign(payload.merge_group, {
      head_sha: sha,
      base_sha: main,
      head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${main}`,
    });
    return { name: 'merge_group', payload, sha, ref: payload.merge_group.head_ref, branch: 'gh-readonly-queue/main' };
  }

  /** On the default branch, or on a pull request's. */
  function dispatch({ head = main, branch = 'main' } = {}) {
    const ref = `refs/heads/${branch}`;
    return { name: 'workflow_dispatch', payload: { ...example('workflow_dispatch'), ref }, sha: head, ref, branch };
  }

  function completed(run) {
    const payload = example('workflow_run', 'completed');
    Object.assign(payload.workflow_run, run);
    return onMain('workflow_run', payload);
  }

  function commented() {
    const payload = example('issue_comment', 'created');
    Object.assign(payload.issue, { number: 7, pull_request: {} });
    return onMain('issue_comment', payload);
  }

  const schedule = () => onMain('schedule', { schedule: '0 3 * * *' });
  const target = ({ payload }) => onMain('pull_request_target', payload);
  return { github, origin, push, branchOff, pull, queue, dispatch, completed, commented, schedule, target };
}

/** A gate whose predictor runs `body` for each line, then answers rightly. It leaves the file `started` behind. */
export const withPredictor = (body = '') => ({
  'scoregate.yaml': runFile().replace(/predictions: .*/, 'predict: { command: node predict.mjs, concurrency: 1 }'),
  'predict.mjs': `import fs from 'node:fs';
import { createInterface } from 'node:readline';
fs.writeFileSync('started', '');
for await (const line of createInterface({ input: process.stdin })) {
  let prediction = JSON.parse(line).input.replace('question', 'answer');
  ${body}
  console.log(JSON.stringify({ prediction }));
}`,
});

export const JUDGED = {
  'scoregate.yaml': runFile('80%', 'judge: { provider: openai, model: a-model }').replace('ExactMatch', 'Correctness'),
};
