import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { workflowText } from '../../src/cli/init/workflow-text.js';
import { project, root } from '../support/project.js';
import { workflowsIn } from '../support/workflows.js';

const sources = globSync(['.github/workflows/*', 'examples/**/*.{yml,yaml,md}', 'README.md', 'docs/**/*.md'], {
  cwd: root,
  dot: true,
});
const workflows = sources.flatMap((path) => workflowsIn(path).map((text, index) => [`${path} (${index + 1})`, text]));
const read = (path) => readFileSync(join(root, path), 'utf8');

function check(text, command, ...args) {
  const repository = project();
  const files = { 'action.yml': read('action.yml'), 'dist/action/index.js': '' };
  repository.commit({ ...files, '.github/workflows/it.yml': text });
  const { status, stdout, stderr, error } = spawnSync(command, [...args, '.github/workflows/it.yml'], {
    cwd: repository.dir,
    encoding: 'utf8',
  });
  expect(status, error?.message ?? stdout + stderr).toBe(0);
}

test("the README's workflow is the one to copy", () => {
  expect(workflowsIn('README.md')[0]).toBe(read('examples/workflow.yml'));
});

test('every use of the Action names a ref that exists before any release', () => {
  const refs = workflows.flatMap(([, text]) => text.match(/(?<=\/scoregate@)\S+/g) ?? []);
  expect(new Set(refs)).toEqual(new Set(['main']));
});

test('init writes that workflow too', () => {
  expect(workflowText('scoregate.yaml', 'main')).toBe(read('examples/workflow.yml'));
});

// As a local action, its inputs are checked against action.yml too.
test.each(workflows)('actionlint accepts %s', (_, text) =>
  check(text.replaceAll('your-org/scoregate@main', './'), 'actionlint'),
);

test.each(workflows)('zizmor accepts %s', (_, text) =>
  check(text, 'zizmor', '--offline', '--config', join(root, '.github/zizmor.yml')),
);
