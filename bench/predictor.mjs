// Times what it costs to run an application:  node bench/predictor.mjs [command|function]
// Predicting is what a run takes beyond one that reads the same predictions from a file, so it includes starting and
// ending all the processes. SCOREGATE_DIST names another build.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const RUNS = 5;
const DELAY_MS = 50;
const CONCURRENCY = 16;
// The interpreter itself: a version manager's shim takes several times as long to start.
const PYTHON = `"${spawnSync('python3', ['-c', 'import sys; print(sys.executable)']).stdout?.toString().trim()}"`;
const NODE = `"${process.execPath}"`;

const commandOf = (runtime, file, source) => ({
  file,
  source,
  predict: { command: `${runtime} ${file}`, concurrency: CONCURRENCY },
});
const functionOf = (interpreter, file, source) => ({
  file,
  source,
  predict: { function: `${file}:answer`, interpreter },
});

const KINDS = {
  command: {
    count: 1000,
    describe: (seconds, count) => `${(seconds / ((count * DELAY_MS) / CONCURRENCY / 1000)).toFixed(2)} times the ideal`,
    applications: {
      Python: commandOf(
        PYTHON,
        'app.py',
        `import json, sys, time
for line in sys.stdin:
    time.sleep(${DELAY_MS / 1000})
    print(json.dumps({"output": json.loads(line)["input"]}))`,
      ),
      Node: commandOf(
        NODE,
        'app.cjs',
        `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  setTimeout(() => console.log(JSON.stringify({ output: JSON.parse(line).input })), ${DELAY_MS});
});`,
      ),
    },
  },
  // These do nothing, so all their time is overhead.
  function: {
    count: 10_000,
    describe: (seconds, count) => `${((seconds * 1000) / count).toFixed(2)} ms an item`,
    applications: {
      Python: functionOf(PYTHON, 'app.py', 'def answer(text): return text'),
      'async Python': functionOf(PYTHON, 'app.py', 'async def answer(text): return text'),
      TypeScript: functionOf(NODE, 'app.ts', 'export const answer = (text: string) => text;'),
      'async TypeScript': functionOf(NODE, 'app.ts', 'export const answer = async (text: string) => text;'),
    },
  },
};

const root = fileURLToPath(new URL('..', import.meta.url));
const cli = resolve(root, process.env.SCOREGATE_DIST ?? 'dist', 'cli/index.js');

function medianSeconds(folder, runFile) {
  writeFileSync(join(folder, 'scoregate.yaml'), JSON.stringify(runFile));
  const seconds = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    // Throws unless the gate passes, which takes every prediction.
    execFileSync(process.execPath, [cli, 'run'], { cwd: folder, stdio: 'pipe' });
    return (performance.now() - start) / 1000;
  });
  return seconds.sort((a, b) => a - b)[Math.floor(RUNS / 2)];
}

function measure(folder, count, { file, source, predict }) {
  const items = Array.from({ length: count }, (_, id) => ({ id, input: `text ${id}`, expected: `text ${id}` }));
  const runFile = {
    name: 'bench',
    items: 'items.json',
    predict,
    evaluators: { default: { metrics: { correct: { evaluator: 'ExactMatch', threshold: '100%' } } } },
  };
  writeFileSync(join(folder, file), source);
  writeFileSync(join(folder, 'items.json'), JSON.stringify(items));
  const whole = medianSeconds(folder, runFile);
  const rest = medianSeconds(folder, {
    ...runFile,
    predict: undefined,
    predictions: '.scoregate/bench/predictions.jsonl',
  });
  return { whole, predicting: whole - rest };
}

const folder = mkdtempSync(join(tmpdir(), 'scoregate-bench-'));
try {
  for (const kind of process.argv[2] ? [process.argv[2]] : Object.keys(KINDS)) {
    const { count, describe, applications } = KINDS[kind];
    for (const [name, application] of Object.entries(applications)) {
      const { whole, predicting } = measure(folder, count, application);
      const times = `predicting ${predicting.toFixed(2)} s (${describe(predicting, count)}), the whole run ${whole.toFixed(2)} s`;
      console.log(`${name} ${kind}: ${times}`);
    }
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
