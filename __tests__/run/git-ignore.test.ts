import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { project } from '../support/project.js';
import { quiz } from '../support/quiz.js';

test('a run leaves nothing for git to add', async () => {
  const here = project();
  here.commit(quiz());
  expect((await here.cli(['run'])).code).toBe(0);
  expect(here.git('status', '--porcelain')).toBe('');
});

test("a folder of the user's choice stays visible to git, and so does what their own .gitignore allows", async () => {
  const here = project();
  here.commit(quiz());
  await here.cli(['run', '--out', 'baseline']);
  expect([here.git('status', '--porcelain'), existsSync(here.path('.scoregate'))]).toEqual(['?? baseline/', false]);
  here.commit({ '.scoregate/.gitignore': '*.html\n' });
  await here.cli(['run']);
  expect(here.git('status', '--porcelain')).toBe('?? .scoregate/quiz/');
});
