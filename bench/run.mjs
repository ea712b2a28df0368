// Times whole runs of the built product:  node bench/run.mjs [part of a case's name]
// SEED picks the data. harness.mjs names the other settings.
import {
  cli,
  inTemporaryFolder,
  printRow,
  startGitHub,
  time,
  timeEachWay,
  WAYS_HEADER,
  withService,
} from './harness.mjs';
import { writeWorkload } from './workload.mjs';

const { SEED = '1' } = process.env;

const CASES = [
  ...[10, 1000, 10_000, 100_000].map((items) => ({ name: `${items} items`, items, words: 40 })),
  { name: '1000 items of 1000 words', items: 1000, words: 1000 },
  { name: '100000 items with a baseline', items: 100_000, words: 40, baseline: true },
  { name: '100000 items with 5 repeats', items: 100_000, words: 40, repeats: 5 },
];

const github = await startGitHub();
console.log(WAYS_HEADER);
for (const { name, baseline, ...shape } of CASES.filter(({ name }) => name.includes(process.argv[2] ?? ''))) {
  await inTemporaryFolder(async (folder) => {
    writeWorkload(folder, { ...shape, seed: Number(SEED) });
    if (baseline) await time(folder, [cli, 'run', '--out', 'baseline']);
    const options = { baseline, runs: shape.items > 10_000 ? 1 : 3 };
    printRow([name, ...(await withService((service) => timeEachWay(folder, { github, service }, options)))]);
  });
}
