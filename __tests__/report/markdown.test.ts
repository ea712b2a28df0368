import { describe, expect, test } from 'vitest';
import { renderMarkdown } from '../../src/report/markdown.js';
import {
  aggregate,
  change,
  finding,
  fullSummary,
  listing,
  rule,
  score,
  summary,
  times,
  unscored,
  view,
} from './summaries.js';

const firstLines = (markdown) => markdown.split(/\n+/).slice(0, 5).join('\n');
const compared = (...metrics) => ({ baseline: 'the report of main', metrics });
const policy = (more = {}) => ({
  changes: [{ subject: 'answers / correct threshold', old: '90%', new: '80%' }],
  digest: 'ab12cd34',
  accepted: false,
  accepted_by: null,
  ...more,
});

describe('the top of the comment', () => {
  test('gives the verdict and the reasons, word for word', () => {
    const reasons = [
      'answers / correct: 84.0% is below minimum 90.0%',
      'static check failed: write_tools_confirmation (All write tools require explicit user confirmation)',
      'items.csv:1: two columns could be the input; add `fields: { input: question }`, then run again',
    ];
    expect(firstLines(renderMarkdown(summary({ reasons })))).toContain(
      `### ❌ support-bot: gate failed\n- ${reasons.join('\n- ')}\n`,
    );
  });

  test.each([1, 2, 3, 40])('has the comment that accepts a changed bar, with %i reasons', (count) => {
    const markdown = renderMarkdown(summary({ reasons: times(count, (n) => `reason ${n}`), policy: policy() }));
    expect(firstLines(markdown)).toContain('`/scoregate accept ab12cd34`');
    expect(firstLines(markdown)).toContain('- reason 0');
    expect(markdown).toContain(`- reason ${count - 1}\n`);
    expect(markdown).toContain('| answers / correct threshold | 90% | 80% |');
  });

  test('names who accepted, and asks no more', () => {
    const markdown = renderMarkdown(summary({ policy: policy({ accepted: true, accepted_by: 'maintainer' }) }));
    expect(markdown).toContain('were accepted by maintainer');
    expect(markdown).not.toContain('/scoregate accept');
  });

  test('has the note, the notices, the baseline and the UNSAFE label above the table', () => {
    const run = summary({
      notices: ["the predictions are the base's, unchanged"],
      comparison: compared(change()),
      package: { written: true, unsafe: true, note: null },
    });
    const [top] = renderMarkdown(run, { note: "made by a fork's code" }).split('| Metric');
    for (const text of ["a fork's code", "the base's, unchanged", 'the report of main', 'UNSAFE']) {
      expect(top).toContain(text);
    }
  });

  test('is all there is for a run that scored nothing', () => {
    expect(renderMarkdown(unscored({ reasons: ['golden.jsonl: the file is empty'] }))).toBe(
      '### ⚠️ support-bot: the run ended in an error\n\n- golden.jsonl: the file is empty\n',
    );
    expect(renderMarkdown(unscored({ verdict: 'passed', key: 'eu', notices: ['Only ignored files changed.'] }))).toBe(
      '### ✅ support-bot (eu): gate passed\n\n> Only ignored files changed.\n',
    );
  });
});

describe('metrics', () => {
  test('read as percentages, failures first, a table a scope', () => {
    const tone = score({ metric_name: 'tone', raw_scale: '1-5', threshold: 4, verdict: 'passed' });
    const markdown = renderMarkdown(summary({ scores: [{ ...tone, scope: 'chat' }, tone, score()] }));
    expect(markdown.match(/^(####.*|\| [✅❌].*)/gm)).toEqual([
      '#### answers',
      '| ❌ correct | 84.0% (78.3–88.4%) | ≥ 90.0% | 168/200 | 200/200 |',
      '| ✅ tone | 4.36 (4.13–4.54) | ≥ 4.00 | 168/200 | 200/200 |',
      '#### chat',
      '| ✅ tone | 4.36 (4.13–4.54) | ≥ 4.00 | 168/200 | 200/200 |',
    ]);
  });

  test('show a near miss as a miss', () => {
    expect(renderMarkdown(summary({ scores: [score({ mean_score: 4.599 })] }))).toMatch(/89\.9[78]% .* ≥ 90\.00% /);
  });

  test.each([
    ['failed', 180, 20, '❌ correct | 81.0% · at worst | ≥ 85.0%'],
    ['failed', 180, 18, '❌ correct | 82.0% · at best | ≥ 85.0%'],
    ['error', 180, 0, '⚠️ correct | 81.0% · at worst | ≥ 85.0%'],
    ['passed', 190, 10, '✅ correct | 85.5% · at worst | ≥ 85.0%'],
  ])('show the figure that decided: %s, %i scored and %i missing', (verdict, scored_count, missing_count, row) => {
    const metric = score({ mean_score: 4.6, threshold: 4.4, verdict, scored_count, missing_count });
    expect(renderMarkdown(summary({ scores: [metric] }))).toContain(row);
  });

  test('that are better when lower rise as they get worse', () => {
    const markdown = renderMarkdown(
      summary({
        scores: [score({ direction: 'lower_is_better', threshold: 1.4, mean_score: 2 })],
        comparison: compared(change({ outcome: 'inconclusive', interval: [-0.6, 0.2] })),
        aggregate_results: [1.2, 3].map((mean_score) =>
          aggregate({ group_by: 'topic', group_value: `at ${mean_score}`, mean_score }),
        ),
      }),
    );
    expect(markdown).toContain('≤ 10.0%');
    expect(markdown).toContain('+9.5 pts (−5.0 to +15.0)');
    expect(markdown).toContain('still allows a rise of up to 15.0 pts');
    expect(markdown).toMatch(/at 3 .* \+25\.0 pts .*\n\| at 1\.2 .* −20\.0 pts/);
  });

  test('are compared with the baseline, with the drop still possible and the pairs left out', () => {
    const comparison = compared(change({ outcome: 'inconclusive', adjusted_p_value: 0.2, unscored_count: 3 }));
    const markdown = renderMarkdown(summary({ comparison }));
    expect(markdown).toContain('| −9.5 pts (−14.5 to −4.5) | 21 | 2 | 200 | inconclusive · p=0.200 |');
    expect(markdown).toContain('correct: the interval still allows a drop of up to 14.5 pts.');
    expect(markdown).toContain('correct: 3 pairs left out');
  });
});

describe('items', () => {
  test('link to their line, and show the old output and the new', () => {
    const broken = view({ baseline_output: 'You have 30 days', change: 'newly_failing', must_pass: true });
    const links = { line: (file, line) => `https://git.test/${file} (1)#L${line}`, report: 'https://git.test/report' };
    const markdown = renderMarkdown(summary({ ...listing({ newly_failing: [broken] }) }), { links });
    expect(markdown).toContain('<details open>\n<summary><b>1 item newly failing</b>');
    expect(markdown).toContain('[`refund-window`](https://git.test/golden.jsonl%20%281%29#L7)<br>_must pass_');
    expect(markdown).toContain('**Before:** `You have 30 days`<br>**Got:** `You have 14 days`');
    expect(markdown).toContain('[full report](https://git.test/report)');
  });

  test("keep the end of a predictor's stderr", () => {
    const justification = `the predictor exited\n${'  File "app.py", line 3\n'.repeat(50)}KeyError: 'topic'`;
    const findings = [finding({ metric_name: 'prediction', outcome: 'missing', score: null, justification })];
    const markdown = renderMarkdown(summary({ ...listing({ failing: [view({ findings })] }) }));
    expect(markdown).toMatch(/prediction missing: the predictor exited .* … .*KeyError: 'topic' \|/);
  });

  test('show ids and scores alone when their text is withheld', () => {
    const findings = [finding({ metric_name: 'check:2:TokenF1', raw_scale: '0-1', score: 2, justification: null })];
    const bare = view({ input: null, expected: null, output: null, findings });
    expect(renderMarkdown(summary({ ...listing({ failing: [bare] }) }))).toContain(
      '| `refund-window` | **Why:** check 2 (TokenF1) failed at 25.0% |',
    );
  });
});

describe('the other sections', () => {
  test('are left out when empty', () => {
    const markdown = renderMarkdown(summary({ ...listing({}) }));
    expect(markdown).not.toContain('<details');
    expect(markdown).not.toContain('Change');
  });

  test('show flaky values, a shifted repeat, latency, cost and the judge', () => {
    const markdown = renderMarkdown({
      ...fullSummary(),
      aggregate_results: [
        aggregate({ metric_name: 'wall_time_s', raw_scale: 'seconds', mean_score: 1.234, p90_score: 2.5 }),
        aggregate({ metric_name: 'cost_usd', raw_scale: 'usd', mean_score: 0.004 }),
      ],
      judge_usage: { calls: 1200, cache_hits: 1, input_tokens: 5000, output_tokens: 90 },
    });
    expect(markdown).toContain('a ×1 · {"b":1} ×1 · (missing) ×1');
    expect(markdown).toContain('Repeat 2 shifted in scope, per g: it differs from the other repeats on 8 of 9 items.');
    expect(markdown).toContain('Latency | 1.23 s | – | 2.5 s |');
    expect(markdown).toMatch(/Cost \| `\$0.004` .* `\$0.2` \|/);
    expect(markdown).toContain('judge: 1,200 calls, 1 cache hit, 5,000 input tokens, 90 output tokens');
  });

  test('set a broken case rate beside its limit, unfolded', () => {
    const rules = [rule({ rule: 'case_rate', subject: 'pass rate', actual: '27.3%' })];
    expect(renderMarkdown(summary({ rules }))).toMatch(
      /<details open>[\s\S]*❌ pass rate.* \| 27\.3% \| at least 90\.0% \|/,
    );
  });

  test('show where two long values of the bar differ', () => {
    const [old, next] = ['strict', 'loose'].map((word) => `${'same '.repeat(99)}${word}${' same'.repeat(99)}`);
    const markdown = renderMarkdown(summary({ policy: policy({ changes: [{ subject: 'rubric', old, new: next }] }) }));
    expect(markdown).toMatch(/\| rubric \| ….* strict .*… \| ….* loose .*… \|/);
  });

  test('quote the command that reproduces the run', () => {
    const markdown = renderMarkdown(summary({ reproduce: ['run', "it's; rm.yaml"] }));
    expect(markdown).toContain("`scoregate run 'it'\\''s; rm.yaml'`");
  });
});

describe('cutting to size', () => {
  const huge = fullSummary((label) => `${label} ${'語'.repeat(150)}`, 2000);

  test.each([65_000, 20_000, 8000, 2500])('to %i bytes drops detail and keeps every reason', (maxBytes) => {
    const markdown = renderMarkdown(huge, { maxBytes });
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes);
    for (const kept of ['gate failed', 'UNSAFE', '/scoregate accept', 'shortened', ...huge.reasons]) {
      expect(markdown).toContain(kept);
    }
  });

  test('counts what it leaves out', () => {
    expect(renderMarkdown(huge)).toContain('1,990 more items not shown');
  });

  test('clips reasons only when they alone cannot fit, and then says how many went', () => {
    const run = summary({ reasons: times(300, (n) => `reason ${n} ${'x'.repeat(600)} end`) });
    expect(renderMarkdown(run, { maxBytes: 190_000 })).toContain(run.reasons[299]);
    expect(renderMarkdown(run, { maxBytes: 65_000 })).toMatch(/- reason 299 x+ … x+ end/);
    const shortest = renderMarkdown(run, { maxBytes: 5000 });
    expect(shortest).toContain(`${300 - shortest.match(/^- reason/gm).length} more reasons not shown`);
  });
});
