import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { jsonl, project, root } from '../support/project.js';

// Each `report` folder was written by Scoregate 0.1.0 from the files beside it. Never write one again with later code.
const FIXTURES = join(root, '__tests__/fixtures/report-v1');

const idsOf = (results) => [...new Set(results.map(({ scope, item_id }) => `${scope}/${item_id}`))];

describe.each([
  ['agent', { correct: 14, overlap: 14, calls: 2 }],
  ['spreadsheet', { correct: 3 }],
])('the version 1 report of the %s suite', (name, itemCounts) => {
  function suite() {
    const here = project();
    cpSync(join(FIXTURES, name), here.dir, { recursive: true });
    const rowsOf = (file) => here.read(file).trimEnd().split('\n').map(JSON.parse);
    return { ...here, rowsOf };
  }

  /** One count of the comparison, for each of the run file's own metrics. */
  const counts = ({ comparison }, count) =>
    Object.fromEntries(
      comparison.metrics.filter((it) => it.metric_name in itemCounts).map((it) => [it.metric_name, it[count]]),
    );

  test('has the ids that a run gives today', async () => {
    const here = suite();
    expect(idsOf((await here.run()).results())).toEqual(idsOf(here.rowsOf('report/results.jsonl')));
  });

  test('pairs every item of an unchanged run, which passes', async () => {
    const { code, summary } = await suite().run(['--baseline', 'report']);
    expect({ code, reasons: summary.reasons }).toEqual({ code: 0, reasons: [] });
    expect(counts(summary, 'paired_count')).toEqual(itemCounts);
    expect(summary.comparison.metrics.filter((it) => it.worsened_count + it.improved_count > 0)).toEqual([]);
  });

  test('shows every item as newly failing once all answers are wrong', async () => {
    const here = suite();
    const wrong = here.rowsOf('predictions.jsonl').map(({ id, repeat }) => ({ id, repeat, output: 'wrong' }));
    here.write({ 'predictions.jsonl': jsonl(wrong) });
    const { code, summary } = await here.run(['--baseline', 'report']);
    expect(code).toBe(1);
    // The report holds no tool calls to score again.
    const { calls, ...ofText } = itemCounts;
    expect(counts(summary, 'worsened_count')).toEqual(ofText);
    expect(summary.notices.some((notice) => notice.includes('calls was not compared'))).toBe(calls !== undefined);
    expect(summary.highlights.newly_failing.count).toBe(idsOf(here.rowsOf('report/results.jsonl')).length);
  });
});
