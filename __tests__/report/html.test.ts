import fc from 'fast-check';
import { expect, test } from 'vitest';
import { renderHtml } from '../../src/report/html.js';
import { awkwardText, fullSummary, score, summary, unscored, view } from './summaries.js';

const details = (more = {}) => ({ cases: [view()], caseCount: 1, failingCount: 1, distributions: [], ...more });
const tagsOf = (html) => html.match(/<[!/]?[a-z-]+/gi);

test('the verdict and each limit beside its actual value need no script', () => {
  const html = renderHtml(summary(), details());
  expect(html).toContain('<title>support-bot: gate failed</title>');
  expect(html).toContain('<li>answers / correct: 84.0% is below minimum 90.0%</li>');
  expect(html).toContain('<td>84.0%</td><td>at least 90.0%</td>');
});

test('it says what it leaves out', () => {
  expect(renderHtml(summary(), details({ caseCount: 50_000, failingCount: 9000 }))).toContain(
    '9,000 of 50,000 cases did not pass. This page lists the worst 1. The other 49,999 are left out',
  );
});

test('a run that scored nothing has its reasons and no empty section', () => {
  const html = renderHtml(unscored({ reasons: ['the file is empty'] }), details({ cases: [], caseCount: 0 }));
  expect(html).toContain('the file is empty');
  expect(html).not.toContain('<section');
});

test('the bars on the failing side of a threshold are marked, in either direction', () => {
  const distributions = [{ scope: 'answers', metric_name: 'correct', counts: [3, 0, 0, 0, 0, 0, 0, 0, 7] }];
  const sides = (direction) => {
    const html = renderHtml(summary({ scores: [score({ direction, threshold: 3 })] }), details({ distributions }));
    return [...html.matchAll(/<rect class="(\w+)"/g)].map(([, side]) => side);
  };
  expect(sides('higher_is_better')).toEqual(['failed', 'passed']);
  expect(sides('lower_is_better')).toEqual(['passed', 'failed']);
});

test('no text adds, closes or hides a tag', () => {
  const render = (run) => renderHtml(run, details({ cases: run.highlights.failing.shown }));
  const plain = tagsOf(render(fullSummary()));
  fc.assert(
    fc.property(awkwardText, (text) => {
      expect(tagsOf(render(fullSummary((label) => label + text)))).toEqual(plain);
    }),
    { seed: 7, numRuns: 100 },
  );
});
