// Times how well an application's processes are kept busy:  node bench/predictor.mjs
// Predicting is what a run takes beyond one that reads the same predictions from a file, so it includes starting and
// ending all the processes. harness.mjs names the settings.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, inTemporaryFolder, median, printRow, pythonPath } from './harness.mjs';

const ITEMS = 1000;
const DELAY_MS = 50;
const CONCURRENCY = 16;

const APPLICATIONS = {
  Python: {
    runtime: pythonPath(),
    file: 'app.py',
    source: `import json, sys, time
for line in sys.stdin:
    time.sleep(${DELAY_MS / 1000})
    print(json.dumps({"output": json.loads(line)["input"]}))`,
  },
  Node: {
    runtime: process.execPath,
    file: 'app.cjs',
    source: `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  setTimeout(() => console.log(JSON.stringify({ output: JSON.parse(line).input })), ${DELAY_MS});
});`,
  },
};

/** Throws unless the gate passes, which takes every prediction. */
async function secondsWith(folder, settings) {
  const metrics = { correct: { evaluator: 'ExactMatch', threshold: '100%' } };
  const runFile = { name: 'bench', items: 'items.json', evaluators: { default: { metrics } }, ...settings };
  writeFileSync(join(folder, 'scoregate.yaml'), JSON.stringify(runFile));
  return (await median(folder, [cli, 'run'], { runs: 5 })).seconds;
}

console.log('| Application | Predicting | The whole run |\n|---|---|---|');
await inTemporaryFolder(async (folder) => {
  const items = Array.from({ length: ITEMS }, (_, id) => ({ id, input: `text ${id}`, expected: `text ${id}` }));
  writeFileSync(join(folder, 'items.json'), JSON.stringify(items));
  for (const [name, { runtime, file, source }] of Object.entries(APPLICATIONS)) {
    writeFileSync(join(folder, file), source);
    const whole = await secondsWith(folder, { predict: { command: `"${runtime}" ${file}`, concurrency: CONCURRENCY } });
    const rest = await secondsWith(folder, { predictions: '.scoregate/bench/predictions.jsonl' });
    printRow([name, `${(whole - rest).toFixed(2)} s`, `${whole.toFixed(2)} s`]);
  }
});
