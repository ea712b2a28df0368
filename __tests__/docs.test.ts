import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { metricsIn } from '../src/config/load.js';
import { RunFile } from '../src/config/run-file.js';
import { findEvaluator } from '../src/evaluators/catalogue.js';
import { blocksIn, readPage as read } from './support/pages.js';
import { project, root } from './support/project.js';

const pages = [
  'README.md',
  'examples/README.md',
  ...readdirSync(`${root}docs`)
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const blocks = pages.flatMap((page) =>
  blocksIn(page)
    .filter(({ language }) => language === 'yaml')
    .map(({ text }) => [page, parse(text)]),
);
const itemLists = blocks.filter(([, block]) => Array.isArray(block));
const runFiles = blocks.filter(([, block]) => !Array.isArray(block) && !block.jobs);

test.each(itemLists)('a list of items in %s is valid: %#', async (_, items) => {
  const runFile = { name: 'docs', items: 'items.json', predict: { command: 'app' }, checks: [{ not_contains: 'x' }] };
  const { code, stderr } = await project({ 'items.json': items, 'scoregate.yaml': runFile }).cli(['validate']);
  expect(code, stderr).toBe(0);
});

test.each(runFiles)('a run file in %s is valid: %#', (_, block) => {
  const settings = RunFile.parse({ name: 'docs', items: 'items.jsonl', ...block });
  for (const { setting } of metricsIn(settings)) {
    expect(
      findEvaluator(setting.framework, setting.evaluator).params.safeParse(setting.evaluator_params).error,
    ).toBeUndefined();
  }
});

test.each(blocks.filter(([, block]) => block.jobs))(
  'a workflow in %s gives the Action only inputs that it has: %#',
  (_, { jobs }) => {
    const steps = Object.values(jobs).flatMap((job) => job.steps ?? []);
    const given = steps
      .filter(({ uses }) => uses?.includes('scoregate'))
      .flatMap((step) => Object.keys(step.with ?? {}));
    expect(Object.keys(parse(read('action.yml')).inputs)).toEqual(expect.arrayContaining(given));
  },
);

test.each(pages)('the links of %s lead somewhere', (page) => {
  const anchorsOf = (path) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const links = [
    ...read(page)
      .replace(/^```.*?^```/gms, '')
      .matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g),
  ];
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the README has the workflow to copy, and links every page', () => {
  expect(read('README.md')).toContain(read('examples/workflow.yml'));
  for (const page of pages.slice(2)) expect(read('README.md')).toContain(`(${page})`);
});

test('every key of the run file and every flag of `run` is documented', async () => {
  for (const key of Object.keys(RunFile.shape)) expect(read('docs/run-file.md')).toContain(`\`${key}\``);
  const { stdout } = await project().cli(['run', '--help']);
  for (const flag of stdout.match(/--(?!help)[a-z-]+/g)) expect(read('docs/cli.md')).toContain(`\`${flag}`);
});
