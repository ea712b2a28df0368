// Times what the user's own evaluators and checks add to a run:  node bench/own-code.mjs
// The cost is what a run takes beyond one with a built-in check, so it includes starting and ending all the processes.
// SCOREGATE_DIST names another build.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const { RUNS = '3', SCOREGATE_DIST = join(import.meta.dirname, '../dist') } = process.env;
const ITEMS = 10_000;

const FILES = {
  'same.py': 'def same(prediction, expected_output): return prediction == expected_output',
  'same.ts': 'export const same = (given: any) => given.prediction === given.expected_output;',
};
const metricOf = (evaluator) => ({ evaluators: { default: { metrics: { same: { evaluator, threshold: '100%' } } } } });

/** `own` gives an item its own check. */
const CASES = {
  'a Python evaluator': { settings: metricOf('same.py:same') },
  'a TypeScript evaluator': { settings: metricOf('same.ts:same') },
  'a js check': { settings: { checks: { js: 'output === expected' } } },
  'a python check': { settings: { checks: { python: 'output == expected' } } },
  'a js check of its own on each item': { own: (text) => ({ js: `output === '${text}'` }) },
  'a contains check of its own on each item': { own: (text) => ({ contains: text }) },
  'a templated contains check': { settings: { checks: { contains: '{{ expected }}' } } },
  'a templated regex check': { settings: { checks: { regex: '^{{ expected }}$' } } },
};

function medianSeconds(folder, { settings, own }) {
  const texts = Array.from({ length: ITEMS }, (_, id) => `text ${id}`);
  const rows = texts.map((text, id) => ({ id, input: text, expected: text, output: text, checks: own?.(text) }));
  writeFileSync(join(folder, 'items.jsonl'), rows.map((row) => JSON.stringify(row)).join('\n'));
  writeFileSync(join(folder, 'scoregate.yaml'), JSON.stringify({ name: 'bench', items: 'items.jsonl', ...settings }));
  const seconds = Array.from({ length: Number(RUNS) }, () => {
    const start = performance.now();
    // Throws unless the gate passes.
    execFileSync(process.execPath, [resolve(SCOREGATE_DIST, 'cli/index.js'), 'run'], { cwd: folder, stdio: 'pipe' });
    return (performance.now() - start) / 1000;
  });
  return seconds.sort((a, b) => a - b)[Math.floor(seconds.length / 2)];
}

const folder = mkdtempSync(join(tmpdir(), 'scoregate-bench-'));
try {
  for (const [name, source] of Object.entries(FILES)) writeFileSync(join(folder, name), source);
  const plain = medianSeconds(folder, { settings: { checks: { contains: 'text' } } });
  console.log(`${ITEMS} items with a built-in check: ${plain.toFixed(2)} s`);
  for (const [name, one] of Object.entries(CASES)) {
    console.log(`${name} adds ${(medianSeconds(folder, one) - plain).toFixed(2)} s`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
