import fc from 'fast-check';
import { expect, test } from 'vitest';
import { renderHtml } from '../../src/report/html.js';
import { awkwardText, fullSummary, score, summary, unscored } from './summaries.js';

const facet = (name, tags, codes) => ({
  name,
  metric: 'answers / correct',
  unit: 'result',
  tags,
  start: 0,
  stride: 1,
  codes,
});
const facets = [facet('outcome', [[], ['scored']], [1, 1, 1]), facet('score', [[], ['0%'], ['100%']], [1, 2, 2])];
const render = (run, items = []) =>
  renderHtml(run, { index: { itemCount: 3, repeats: 1, facets }, items }, String).join('');
const tagsOf = (html) => html.match(/<(?!\/?code>)[!/]?[a-z-]+/gi);

test('the verdict and each limit beside its actual value need no script', () => {
  const html = render(summary());
  expect(html).toContain('<title>support-bot: gate failed</title>');
  expect(html).toContain('<li>answers / correct: 84.0% is below minimum 90.0%</li>');
  expect(html).toContain('84.0%</a></td><td data-label="Required">at least 90.0%</td>');
});

test('a run that scored nothing has its reasons, no empty section and no script', () => {
  const html = renderHtml(unscored({ reasons: ['the file is empty'] }), undefined, String).join('');
  expect(html).toContain('the file is empty');
  expect(html).not.toMatch(/<section|<script/);
});

test('the bars on the failing side of a threshold are marked, in either direction', () => {
  const sides = (direction) => {
    const html = render(summary({ scores: [score({ direction, threshold: 3 })] }));
    return [...html.matchAll(/<rect class="(\w+)"/g)].map(([, side]) => side);
  };
  expect(sides('higher_is_better')).toEqual(['failed', 'passed']);
  expect(sides('lower_is_better')).toEqual(['passed', 'failed']);
});

test('no text adds, closes or hides a tag', () => {
  const plain = tagsOf(render(fullSummary()));
  fc.assert(
    fc.property(awkwardText, (text) => {
      const run = fullSummary((label) => label + text);
      expect(tagsOf(render(run, [{ name: text }]))).toEqual(plain);
    }),
    { seed: 7, numRuns: 100 },
  );
});
