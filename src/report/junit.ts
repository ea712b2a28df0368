import type { Verdict } from '../core/verdict.js';
import { type Content, element } from './markup.js';
import { plainLine } from './plain.js';
import { overviewOf } from './sections/overview.js';
import type { Summary } from './summary.js';
import { renderTerminal } from './terminal.js';

interface TestCase {
  group: string;
  name: string;
  verdict: Verdict;
  reasons: string[];
  output: string;
}

const PROBLEM_ELEMENTS = { failed: 'failure', error: 'error' };

/** A test case for the verdict, which holds the whole report, and one for each rule. Items are not test cases. */
export function renderJunit(summary: Summary): string {
  const suite = plainLine(overviewOf(summary).name);
  const cases: TestCase[] = [
    {
      group: 'gate',
      name: 'verdict',
      verdict: summary.verdict,
      reasons: summary.reasons,
      output: renderTerminal(summary, { color: false, columns: 120 }),
    },
    ...summary.rules.map(({ rule, subject, verdict, reason, actual, limit }) => ({
      group: rule,
      name: subject,
      verdict,
      reasons: reason === null ? [] : [reason],
      output: plainLine([actual && `actual: ${actual}`, limit && `required: ${limit}`].filter(Boolean).join(', ')),
    })),
  ];
  const count = (verdict: Verdict) => cases.filter((test) => test.verdict === verdict).length;
  const totals = { name: suite, tests: cases.length, failures: count('failed'), errors: count('error') };
  const tests = cases.map((test) => ['\n', testCase(suite, test)]);
  const root = element('testsuites', totals, '\n', element('testsuite', { ...totals, skipped: 0 }, tests, '\n'), '\n');
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root.markup}\n`;
}

function testCase(suite: string, { group, name, verdict, reasons, output }: TestCase): Content {
  const lines = reasons.map(plainLine);
  const message = lines[0] ?? verdict;
  return element(
    'testcase',
    { classname: `${suite}.${group}`, name: plainLine(name) },
    verdict === 'passed' ? null : element(PROBLEM_ELEMENTS[verdict], { type: group, message }, lines.join('\n')),
    output === '' ? null : element('system-out', {}, output),
  );
}
