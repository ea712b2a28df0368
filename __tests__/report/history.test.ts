import { expect, test } from 'vitest';
import { extendHistory } from '../../src/report/history.js';
import { project } from '../support/project.js';
import { quiz } from '../support/quiz.js';
import { score, summary, times } from './summaries.js';

const run = (commit, more = {}) => summary({ commit, scores: [score({ id: 'one' })], ...more });
const after = (...runs) => runs.reduce(extendHistory, [])[0].points.map(({ commit }) => commit);

test('it keeps the last 30 results', () => {
  expect(after(...times(40, (n) => run(`c${n}`)))).toEqual(times(30, (n) => `c${n + 10}`));
});

test.each([
  ['a partial run', run('b', { partial: true })],
  ['an error', run('b', { verdict: 'error' })],
  ['a metric with no score', run('b', { scores: [score({ id: 'one', mean_score: null })] })],
  ['the same commit', run('a')],
])('%s adds no point', (_, second) => {
  expect(after(run('a'), second)).toEqual(['a']);
});

test.each([
  ['definition', { scores: [score({ id: 'two' })] }],
  ['evaluator revision', { evaluator_revisions: { ExactMatch: 9 } }],
])('a metric with another %s starts afresh', (_, more) => {
  expect(after(run('a'), run('b', more))).toEqual(['b']);
});

test('the CLI carries it through --baseline, into the terminal and the page', async () => {
  const here = project(quiz());
  let last = await here.run();
  for (const right of [9, 8]) {
    here.write(quiz({ right }));
    last = await here.run(['--baseline', '.scoregate/out']);
  }
  expect(last.stdout).toMatch(/█[▄▅]▁ \[from 100\.0%\]/);
  expect(here.read('.scoregate/out/report.html').match(/<circle class="point/g)).toHaveLength(3);
});
