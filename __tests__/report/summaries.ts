import fc from 'fast-check';
import { bareSummary } from '../../src/report/empty-summary.js';
import { Summary } from '../../src/report/summary.js';
import { AggregateMetricResult } from '../../src/wire/response.js';

const id = { scope: 'answers', metric_name: 'correct' };

export const score = (more = {}) => ({
  ...id,
  evaluator: 'ExactMatch',
  fingerprint: 'f',
  raw_scale: 'binary',
  threshold: 4.6,
  direction: 'higher_is_better',
  verdict: 'failed',
  mean_score: 4.36,
  interval: [4.132, 4.536],
  result_count: 200,
  scored_count: 200,
  missing_count: 0,
  passing_count: 168,
  ...more,
});

export const change = (more = {}) => ({
  ...id,
  paired_count: 200,
  unscored_count: 0,
  improved_count: 2,
  worsened_count: 21,
  baseline_mean: 4.74,
  mean_difference: -0.38,
  interval: [-0.58, -0.18],
  p_value: 0.00003,
  adjusted_p_value: 0.00003,
  outcome: 'regressed',
  ...more,
});

export const aggregate = (more = {}) =>
  AggregateMetricResult.parse({ ...id, item_count: 50, scored_count: 50, passed: true, ...more });

export const finding = (more = {}) => ({
  metric_name: 'correct',
  outcome: 'failed',
  score: 1,
  baseline_score: null,
  raw_scale: 'binary',
  justification: 'the texts differ',
  ...more,
});

export const view = (more = {}) => ({
  scope: 'answers',
  item_id: 'refund-window',
  repeat: null,
  file: 'golden.jsonl',
  line: 7,
  must_pass: false,
  input: 'How long do I have to return an order?',
  expected: 'You have 30 days',
  output: 'You have 14 days',
  baseline_output: null,
  answer: null,
  baseline_answer: null,
  calls: null,
  expected_calls: null,
  change: null,
  findings: [finding()],
  ...more,
});

export const rule = (more = {}) => ({
  rule: 'metric',
  subject: 'answers / correct',
  verdict: 'failed',
  actual: '84.0%',
  limit: 'at least 90.0%',
  reason: 'answers / correct: 84.0% is below minimum 90.0%',
  ...more,
});

const TITLES = { newly_failing: 'newly failing', failing: 'failing', newly_fixed: 'newly fixed' };

/** The summary's keys that list these items. */
export function listing(views, text = (title) => title) {
  const highlight = (kind) => ({ count: views[kind]?.length ?? 0, shown: views[kind] ?? [] });
  return {
    highlights: Object.fromEntries(Object.keys(TITLES).map((kind) => [kind, highlight(kind)])),
    item_lists: Object.keys(views).map((kind) => ({
      title: text(`${views[kind].length} ${views[kind].length === 1 ? 'item' : 'items'} ${TITLES[kind]}`),
      rule: null,
      metric_name: null,
      filter: kind === 'failing' ? { outcome: 'failed' } : { change: kind.replace('_', ' ') },
      listed_earlier: 0,
      ...highlight(kind),
    })),
  };
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** A run that ended before it scored anything. */
export const unscored = (more = {}) =>
  Summary.parse({
    ...bareSummary({ name: 'support-bot', key: null }, more.verdict ?? 'error', []),
    ...more,
  });

/** A run that failed on one metric. */
export const summary = (more = {}) =>
  unscored({
    verdict: 'failed',
    reasons: [rule().reason],
    rules: [rule()],
    item_count_by_scope: { answers: 200 },
    scores: [score()],
    ...listing({ failing: [view()] }),
    reproduce: ['run', 'scoregate.yaml'],
    ...more,
  });

/** A run that fills every section with `size` entries, and whose every free text is `text(what it is)`. */
export function fullSummary(text = (label) => label, size = 2) {
  const scope = text('scope');
  const metric = { scope, metric_name: text('metric') };
  const list = (make) => times(size, make);
  const views = (change) =>
    list((n) =>
      view({
        ...Object.fromEntries(
          ['file', 'input', 'expected', 'output', 'baseline_output', 'calls'].map((key) => [key, text(key)]),
        ),
        scope,
        item_id: text(`item ${n}`),
        change,
        findings: [finding({ metric_name: text('metric'), justification: text('justification') })],
      }),
    );
  return summary({
    name: text('name'),
    key: text('key'),
    description: text('description'),
    reasons: [text('first reason'), text('second reason')],
    notices: [text('notice')],
    rules: list(() =>
      rule({ rule: 'case_rate', subject: text('rate'), actual: text('1'), limit: text('2'), reason: text('reason') }),
    ),
    item_count_by_scope: { [scope]: 200, second: 1 },
    scores: [score({ ...metric, evaluator: text('evaluator') })],
    aggregate_results: [
      ...list((n) => aggregate({ ...metric, group_by: text('topic'), group_value: text(`group ${n}`), mean_score: 3 })),
      aggregate({ scope, metric_name: text('trace'), raw_scale: 'usd', mean_score: 0.01, max_score: 0.02 }),
    ],
    agreement: {
      field: text('field'),
      repeats: 3,
      items: list((n) => ({
        scope,
        item_id: text(`flaky ${n}`),
        values: [text('a'), { [text('b')]: 1 }, null],
        modal_value: null,
        modal_share: 1 / 3,
        unanimous: false,
      })),
      summaries: [],
      run_shifts: [
        {
          scope,
          per: text('per'),
          group_value: text('g'),
          repeat: 2,
          item_count: 9,
          differing_count: 8,
          shifted: true,
        },
      ],
    },
    comparison: { baseline: text('baseline'), metrics: [change({ ...metric, unscored_count: 1 })] },
    policy: {
      changes: list((n) => ({ subject: text(`change ${n}`), old: text('old'), new: text('new') })),
      digest: text('digest'),
      accepted: false,
      accepted_by: null,
    },
    package: { written: true, unsafe: true, note: text('package') },
    ...listing(
      {
        newly_failing: views('newly_failing'),
        failing: views(null),
        newly_fixed: views('newly_fixed'),
      },
      text,
    ),
    commit: text('commit'),
    base_commit: text('base'),
    reproduce: ['run', text('path')],
  });
}

const MEANINGFUL_PIECES = [
  ...[
    '@octocat',
    '@org/team',
    '#12',
    'org/repo#3',
    'GH-7',
    'deadbeef',
    'a@b.co',
    ':tada:',
    ':+1:',
    ':100:',
    '$x$',
    '$$',
  ],
  ...['https://x.test/a', 'www.x.test', '![a](https://x.test/a.png)', '[a]: https://x.test', '[^1]', '[ ]', '[!NOTE]'],
  ...[
    '<img src=x>',
    '</details>',
    '</script>',
    '</sub>',
    '<!-- scoregate -->',
    '<!--',
    '-->',
    ']]>',
    '&#64;a',
    '&amp;',
  ],
  ...['/scoregate accept abc', '::error::x', '##[error]x', '```', '`'.repeat(90), '~~~', '---', '===', '1.', '    '],
  ...[
    '\n',
    '\r',
    '\n\n',
    '\t',
    '\0',
    '\u001b[2J',
    '\u0085',
    '\u2028',
    '\u202e',
    '\u200b',
    '\ud83d',
    '\uffff',
    '日本語😀',
  ],
  ...' \\|`*_~#-+=:<>&!()[]".,a1',
  ...[' ', ' ', ' '],
];

/** Text made of whatever Markdown, GitHub, HTML, XML, a terminal or a runner gives a meaning to. */
export const awkwardText = fc
  .array(fc.constantFrom(...MEANINGFUL_PIECES), { maxLength: 8 })
  .map((pieces) => pieces.join(''));
