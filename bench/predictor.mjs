// Times 1,000 predictions of 50 ms each at concurrency 16:  node bench/predictor.mjs
// Predicting is what a run takes beyond one that reads the same predictions from a file, so it includes starting and
// ending all 16 processes. SCOREGATE_DIST names another build.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const ITEMS = 1000;
const DELAY_MS = 50;
const CONCURRENCY = 16;
const RUNS = 5;
const IDEAL_SECONDS = (ITEMS * DELAY_MS) / CONCURRENCY / 1000;

const PREDICTORS = [
  {
    name: 'Python',
    // The interpreter itself: a version manager's shim takes several times as long to start.
    runtime: spawnSync('python3', ['-c', 'import sys; print(sys.executable)']).stdout?.toString().trim(),
    file: 'app.py',
    source: `import json, sys, time
for line in sys.stdin:
    time.sleep(${DELAY_MS / 1000})
    print(json.dumps({"output": json.loads(line)["input"]}))`,
  },
  {
    name: 'Node',
    runtime: process.execPath,
    file: 'app.cjs',
    source: `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  setTimeout(() => console.log(JSON.stringify({ output: JSON.parse(line).input })), ${DELAY_MS});
});`,
  },
];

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

function measure(folder, { runtime, file, source }) {
  const items = Array.from({ length: ITEMS }, (_, id) => ({ id, input: `text ${id}`, expected: `text ${id}` }));
  const runFile = {
    name: 'bench',
    items: 'items.json',
    predict: { command: `"${runtime}" ${file}`, concurrency: CONCURRENCY },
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

const describe = (seconds) => `${seconds.toFixed(2)} s (${(seconds / IDEAL_SECONDS).toFixed(2)} times the ideal)`;

const folder = mkdtempSync(join(tmpdir(), 'scoregate-bench-'));
try {
  for (const predictor of PREDICTORS.filter(({ runtime }) => runtime)) {
    const { whole, predicting } = measure(folder, predictor);
    console.log(`${predictor.name}: predicting ${describe(predicting)}, the whole run ${describe(whole)}`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
