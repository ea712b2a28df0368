// Benchmarks the built scoring service:  node bench/service.mjs [jobs] [polls] [scaling]
// The fleet needs redis-server on PATH. SCOREGATE_DIST names another build. Exits with 1 when a target is missed.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, request as httpRequest } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { chatReply, cli, startStandIn } from './harness.mjs';

const JUDGE = { latencyMs: 200, concurrency: 4, items: 360 };
const POLL_EVERY_MS = 10;

const deterministic = (evaluator) => ({ framework: 'builtin_deterministic', evaluator });
const COMPUTED = { exact: deterministic('ExactMatch'), edits: deterministic('Levenshtein') };
const JUDGED = { correct: { framework: 'llm_judge', evaluator: 'Correctness' } };

let seed = 42;
function words(count) {
  return Array.from({ length: count }, () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return ((seed >>> 21) * 7919).toString(36);
  }).join(' ');
}

/** Every `wrongEvery`th prediction is wrong, which gives each job a result of its own. */
function jobOf(count, metrics, wrongEvery = 4) {
  const items = Array.from({ length: count }, (_, index) => ({
    item_id: `item-${index}`,
    scope: 'main',
    input: { _value: words(20) },
    expected_output: { _value: words(42) },
  }));
  const isRight = (index) => metrics === JUDGED || index % wrongEvery !== 0;
  const predictions = items.map((item, index) => ({
    ...item,
    prediction: isRight(index) ? item.expected_output : { _value: words(42) },
  }));
  function check(answer) {
    const [metric] = Object.keys(metrics);
    const results = JSON.parse(answer).result.metric_results.filter(({ metric_name }) => metric_name === metric);
    assert.deepEqual(
      results.map((result) => [result.item_id, result.normalized_score]),
      items.map((item, index) => [item.item_id, isRight(index) ? 5 : 1]),
    );
  }
  return { body: Buffer.from(JSON.stringify({ items, predictions, evaluators: { main: { metrics } } })), check };
}

async function call(url, body) {
  const [response] = await once(httpRequest(url, { method: body ? 'POST' : 'GET' }).end(body), 'response');
  const answer = await buffer(response);
  if (response.statusCode >= 300) throw new Error(`HTTP ${response.statusCode}: ${answer}`);
  return answer;
}

async function submit(url, { body }) {
  return `${url}/v1/score-jobs/${JSON.parse(await call(`${url}/v1/score-jobs`, body)).job_id}`;
}

/** Gives bytes, as parsing a large result here would delay the polls that are being timed. */
async function finish(jobUrl, intervalMs, unfinishedPollMs = []) {
  for (; ; await sleep(intervalMs)) {
    const [ms, answer] = await timed(() => call(jobUrl));
    if (answer.length > 1000 || JSON.parse(answer).finished_at) return answer;
    unfinishedPollMs.push(ms);
  }
}

async function timed(work) {
  const start = performance.now();
  const value = await work();
  return [performance.now() - start, value];
}

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

const judge = await startStandIn(async () => {
  await sleep(JUDGE.latencyMs);
  return chatReply(JSON.stringify({ justification: 'It agrees.', score: 5 }));
});

/** Runs a case against one process (no replicas) or a fleet, with a stand-in judge, and clears them away. */
async function withService(replicas, measure) {
  const folder = mkdtempSync(join(tmpdir(), 'scoregate-bench-'));
  const children = [];
  function start(command, args, ready, env = process.env) {
    const child = spawn(command, args, { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] });
    children.push(child);
    return new Promise((found, failed) => {
      child.on('error', failed).on('exit', () => failed(new Error(`${command} stopped`)));
      createInterface(child.stdout).on('line', (line) => line.includes(ready) && found(line));
    });
  }

  try {
    const env = { OPENAI_BASE_URL: `${judge}/v1`, OPENAI_API_KEY: 'stand-in' };
    const args = [cli, 'serve', '--port', '0', '--judge-provider', 'openai', '--judge-model', 'stand-in'];
    args.push('--judge-max-concurrency', JUDGE.concurrency);
    if (replicas > 0) {
      const port = await freePort();
      await start('redis-server', ['--bind', '127.0.0.1', '--port', port, '--appendonly', 'yes'], 'Ready to accept');
      args.push('--redis-url', `redis://127.0.0.1:${port}`);
    }
    const started = Array.from({ length: replicas || 1 }, () => start(process.execPath, args, 'listening on', env));
    return await measure((await Promise.all(started)).map((line) => JSON.parse(line).url));
  } finally {
    for (const child of children) child.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;

function report(line, met = true) {
  console.log(`${line}${met ? '' : '  MISSED'}`);
  if (!met) process.exitCode = 1;
}

async function concurrentJobs(mode, urls) {
  const jobs = Array.from({ length: 200 }, (_, index) => jobOf(50, COMPUTED, 2 + (index % 40)));
  const run = async (job, index) => finish(await submit(urls[index % urls.length], job), 100);
  const [ms, answers] = await timed(() => Promise.all(jobs.map(run)));
  for (const [index, job] of jobs.entries()) job.check(answers[index]);
  report(`${mode}: 200 concurrent jobs of 50 items, all correct, in ${seconds(ms)}`);
}

async function pollsUnderLoad(mode, [url]) {
  const [large, small, other] = [jobOf(50_000, COMPUTED), jobOf(10, COMPUTED), jobOf(10, COMPUTED)];
  const otherUrl = await submit(url, other);
  await finish(otherUrl, 10);

  // Polls leave on a timer, not after an answer, so a stall counts once for every poll that it delays.
  const [polls, ownPolls] = [[], []];
  const timer = setInterval(() => polls.push(timed(() => call(otherUrl))), POLL_EVERY_MS);
  const [submitMs, largeUrl] = await timed(() => submit(url, large));
  const [[runMs, answer], [smallMs, smallAnswer]] = await Promise.all([
    timed(() => finish(largeUrl, 50, ownPolls)),
    timed(async () => finish(await submit(url, small), 10)),
  ]);
  clearInterval(timer);
  const times = [...(await Promise.all(polls)).map(([ms]) => ms), ...ownPolls].sort((a, b) => a - b);
  large.check(answer);
  small.check(smallAnswer);

  const [median, p99, worst] = [0.5, 0.99, 1].map((share) => Math.round(times[Math.ceil(times.length * share) - 1]));
  const size = `${Math.round(large.body.length / 1e6)} MB`;
  report(`${mode}: 50,000 items (${size}) accepted in ${seconds(submitMs)}, served ${seconds(runMs)} later`);
  report(`${mode}: meanwhile ${times.length} polls, median ${median} ms, p99 ${p99} ms, worst ${worst} ms`, p99 < 100);
  report(`${mode}: meanwhile a 10-item job took ${seconds(smallMs)}`);
}

async function judgedJob([url]) {
  const job = jobOf(JUDGE.items, JUDGED);
  const [ms, answer] = await timed(async () => finish(await submit(url, job), 20));
  job.check(answer);
  return ms;
}

async function inBothModes(replicas, measure) {
  await withService(0, (urls) => measure('one process', urls));
  await withService(replicas, (urls) => measure(`fleet of ${replicas}`, urls));
}

const cases = {
  jobs: () => inBothModes(3, concurrentJobs),
  polls: () => inBothModes(1, pollsUnderLoad),
  async scaling() {
    const [one, three] = [await withService(1, judgedJob), await withService(3, judgedJob)];
    const work = `${JUDGE.items} judge calls of ${JUDGE.latencyMs} ms, ${JUDGE.concurrency} at a time on each replica`;
    const times = `${seconds(one)} on one, ${seconds(three)} on three, ${(one / three).toFixed(2)} times as fast`;
    report(`${work}: ${times}`, one / three >= 2.5);
  },
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(cases)) await cases[name]();
