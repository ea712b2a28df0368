// Times each way to predict, check and compare:  node bench/features.mjs [part of a case's name]
// The applications and the model answer at once, so all the time is Scoregate's. harness.mjs names the settings.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  chatReply,
  cli,
  inTemporaryFolder,
  printRow,
  pythonPath,
  startGitHub,
  startStandIn,
  time,
  timeEachWay,
  WAYS_HEADER,
  withService,
} from './harness.mjs';

const SIZES = [
  { items: 10, runs: 3 },
  { items: 10_000, runs: 1 },
];
const LABELS = ['billing', 'shipping', 'returns', 'account', 'privacy'];

const FILES = {
  'prompt.md': '{{ input }}',
  'app.py': 'def answer(text): return text',
  'app.ts': 'export const answer = (text: string) => text;',
  // Two items break, which is too few for the significance test, so they are asked again.
  'breaks.mjs': `export default (text) => (process.env.BROKEN && /^text [01]$/.test(text) ? 'wrong' : text);`,
  'same.py': 'def same(prediction, expected_output): return prediction == expected_output',
  'same.ts': 'export const same = (given: any) => given.prediction === given.expected_output;',
};

const github = await startGitHub();
const model = await startStandIn(({ messages }) => chatReply(messages.at(-1).content));
const endpoint = await startStandIn(({ question }) => ({ answer: question }));
const ENV = { OPENAI_BASE_URL: `${model}/v1`, OPENAI_API_KEY: 'stand-in' };

const metric = (setting) => ({ evaluators: { default: { metrics: { right: { threshold: '50%', ...setting } } } } });
const predicted = (predict) => ({ ...metric({ evaluator: 'ExactMatch' }), predict });
const prompt = { prompt: 'prompt.md', provider: 'openai', model: 'stand-in' };

/** `settings` join the run file, and `row` changes an item. The rest are options of `timeEachWay`. */
const CASES = {
  'A file of predictions': { settings: metric({ evaluator: 'ExactMatch' }) },
  'A prompt': { settings: predicted(prompt) },
  'A Python function': { settings: predicted({ function: 'app.py:answer', interpreter: `"${pythonPath()}"` }) },
  'A TypeScript function': { settings: predicted({ function: 'app.ts:answer' }) },
  'An HTTP endpoint': {
    settings: predicted({ http: { url: endpoint, body: { question: '{{ input }}' }, output: 'answer' } }),
  },
  'Short checks': {
    settings: { checks: [{ not_contains: 'As an AI' }, { regex: '^{{ expected }}$' }] },
    row: ({ expected }) => ({ checks: { contains: expected } }),
  },
  'js and python checks': {
    settings: { checks: { python: 'output == expected' } },
    row: ({ expected }) => ({ checks: { js: `output === '${expected}'` } }),
  },
  'A Python evaluator': { settings: metric({ evaluator: 'same.py:same' }) },
  'A TypeScript evaluator': { settings: metric({ evaluator: 'same.ts:same' }) },
  'Label with floors': {
    settings: metric({ evaluator: 'Label', macro_f1: '85%', each: { by: 'expected', threshold: '50%', min_items: 1 } }),
    row: ({ id }) => ({ expected: LABELS[id % LABELS.length], output: `It is about ${LABELS[id % LABELS.length]}.` }),
  },
  Retests: {
    settings: { ...predicted({ function: 'breaks.mjs' }), regression: {} },
    baseline: true,
    env: { BROKEN: '1' },
    exitCode: 1,
  },
  'Comparing two variants': {
    settings: predicted({ function: 'app.ts:answer', variants: { other: {} } }),
    command: 'compare',
  },
};

function writeProject(folder, count, settings, row) {
  const rows = Array.from({ length: count }, (_, id) => {
    const text = `text ${id}`;
    const item = { id, input: text, expected: text, output: settings.predict ? undefined : text };
    return JSON.stringify({ ...item, ...row?.(item) });
  });
  const runFile = JSON.stringify({ name: 'bench', items: 'items.jsonl', ...settings });
  const files = { ...FILES, 'items.jsonl': rows.join('\n'), 'scoregate.yaml': runFile };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

console.log(WAYS_HEADER);
await withService(async (service) => {
  for (const [feature, { settings, row, env, ...options }] of Object.entries(CASES)) {
    for (const { items, runs } of SIZES) {
      const name = `${feature}, ${items} items`;
      if (!name.includes(process.argv[2] ?? '')) continue;
      await inTemporaryFolder(async (folder) => {
        writeProject(folder, items, settings, row);
        if (options.baseline) await time(folder, [cli, 'run', '--out', 'baseline']);
        const how = { ...options, runs, env: { ...ENV, ...env } };
        printRow([name, ...(await timeEachWay(folder, { github, service }, how))]);
      });
    }
  }
});
