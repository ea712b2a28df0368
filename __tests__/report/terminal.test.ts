import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeCase, headline } from '../../src/report/headline.js';
import { excerpt, plainLine } from '../../src/report/plain.js';
import { renderTerminal } from '../../src/report/terminal.js';
import { awkwardText, fullSummary, listing, score, summary, times, unscored, view } from './summaries.js';

const render = (run, columns = 100) => renderTerminal(run, { color: false, columns });
const OBEYED = /(?!\n)\p{Cc}|\p{Bidi_Control}|##\[|^\s*::/mu;

describe('the terminal report', () => {
  test('has a table and the worst items, and ends with the result and its reasons', () => {
    expect(render(summary())).toMatchInlineSnapshot(`
      "support-bot
      200 items

      answers
        Metric   Score (95% interval)  Threshold  Passing  Scored
      ✗ correct  84.0% (78.3–88.4%)    ≥ 90.0%    168/200  200/200

      1 item failing
      ✗ refund-window  golden.jsonl:7
          Input     How long do I have to return an order?
          Expected  You have 30 days
          Got       You have 14 days
          Why       correct failed: the texts differ

      Result: FAILED
        - answers / correct: 84.0% is below minimum 90.0%
      "
    `);
  });

  test('is only the name and the result for a run that scored nothing', () => {
    expect(render(unscored({ reasons: ['no items'] }))).toBe('support-bot\n\nResult: ERROR\n  - no items\n');
    expect(render(unscored({ verdict: 'passed' }))).toBe('support-bot\n\nResult: PASSED\n');
  });

  test('shows every section, the flag that accepts a changed bar and the UNSAFE label', () => {
    const text = render(fullSummary());
    for (const part of ['Other rules', '2 items newly failing', 'newly fixed', 'Against the baseline', 'By topic']) {
      expect(text).toContain(part);
    }
    for (const part of ['Flaky items', 'Repeat 2 shifted', 'Latency and cost', '--accept digest', 'UNSAFE']) {
      expect(text).toContain(part);
    }
  });

  test('stays short whatever the size of the run', () => {
    expect(render(fullSummary(undefined, 3000)).split('\n').length).toBeLessThan(220);
  });

  test('fits its tables and items to the screen, and leaves a reason whole', () => {
    const reasons = [times(40, (n) => `word${n}`).join(' ')];
    const run = summary({ reasons, ...listing({ failing: [view({ output: 'x'.repeat(500) })] }) });
    const tooWide = render(run, 60)
      .split('\n')
      .filter((line) => line.length > 60);
    expect(tooWide).toEqual([`  - ${reasons[0]}`]);
  });

  test('lines up columns of wide characters', () => {
    const text = render(
      summary({ scores: [score({ metric_name: '正確さの指標' }), score({ metric_name: 'twelve_chars' })] }),
    );
    expect(text).toContain('正確さの指標  84.0%');
    expect(text).toContain('twelve_chars  84.0%');
  });

  test('says the same in colour', () => {
    const coloured = renderTerminal(fullSummary(), { color: true, columns: 100 });
    expect(coloured).toContain('\u001b[31mResult: FAILED');
    expect(stripVTControlCharacters(coloured)).toBe(render(fullSummary()));
  });

  test('holds nothing that a terminal or a runner would obey, however it wraps', () => {
    fc.assert(
      fc.property(awkwardText, fc.integer({ min: 0, max: 120 }), (text, columns) => {
        const run = fullSummary(() => text.repeat(3), 1);
        expect(render(run, columns)).not.toMatch(OBEYED);
        expect(`${headline(run)}\n${describeCase(run.highlights.failing.shown[0])}`).not.toMatch(OBEYED);
      }),
      { seed: 7, numRuns: 200 },
    );
  });
});

describe('a plain line', () => {
  test.each([
    ['  indented, with a::b and #[derive] kept', '  indented, with a::b and #[derive] kept'],
    ['one\r\ntwo\u2028three', 'one two three'],
    ['\u001b[31mred\u001b[0m\u202e', 'red'],
    ['\n ::stop-commands::x', '  : :stop-commands::x'],
    ['a ###[error]b ##vso[c', 'a ### [error]b ## vso[c'],
    ['#\u200b#\u200b[x', '#\u200b# \u200b[x'],
  ])('of %j is %j', (text, line) => {
    expect(plainLine(text)).toBe(line);
  });

  test('loses its middle when it is too long, and never half a character', () => {
    expect(excerpt(`start ${'x'.repeat(99)} the end`, 20)).toBe('start … the end');
    expect(excerpt('😀'.repeat(50), 22)).toBe('😀😀😀 … 😀😀😀😀😀😀');
  });
});

describe('a headline', () => {
  test('gives the first reason, the scores of a pass, or why nothing was scored', () => {
    expect(headline(summary({ reasons: ['one', 'two', 'three'] }))).toBe('Failed: one (and 2 more)');
    expect(headline(summary({ verdict: 'passed', reasons: [] }))).toBe('Passed: correct 84.0%');
    expect(headline(unscored({ verdict: 'passed', notices: ['nothing to score'] }))).toBe('Passed: nothing to score');
  });

  test('for an item says what went wrong first', () => {
    expect(describeCase(view({ input: null }))).toBe(
      'correct failed: the texts differ\nExpected: You have 30 days\nGot: You have 14 days',
    );
  });
});
