import type { Verdict } from '../core/verdict.js';
import { markup } from './markup.js';
import { plainLine } from './plain.js';
import { overviewOf } from './sections/overview.js';
import type { Summary } from './summary.js';
import { renderTerminal } from './terminal.js';

/** A test case for the verdict, which holds the whole report, and one for each rule. Items are not test cases. */
export function renderJunit(summary: Summary): string {
  const suite = plainLine(overviewOf(summary).name);

  function testCase(group: string, name: string, verdict: Verdict, reasons: string[], output: string) {
    const lines = reasons.map(plainLine);
    const tag = verdict === 'failed' ? 'failure' : 'error';
    const problem = markup`<${tag} type="${group}" message="${lines[0] ?? verdict}">${lines.join('\n')}</${tag}>`;
    return markup`\n<testcase classname="${suite}.${group}" name="${plainLine(name)}">
      ${verdict !== 'passed' && problem}
      ${output && markup`<system-out>${output}</system-out>`}
    </testcase>`;
  }

  const report = renderTerminal(summary, { color: false, columns: 120 });
  const gate = testCase('gate', 'verdict', summary.verdict, summary.reasons, report);
  const rules = summary.rules.map(({ rule, subject, verdict, reason, actual, limit }) => {
    const figures = [actual && `actual: ${actual}`, limit && `required: ${limit}`].filter(Boolean).join(', ');
    return testCase(rule, subject, verdict, reason === null ? [] : [reason], plainLine(figures));
  });
  const count = (verdict: Verdict) => [summary, ...summary.rules].filter((it) => it.verdict === verdict).length;
  const problems = markup`failures="${count('failed')}" errors="${count('error')}"`;
  const totals = markup`name="${suite}" tests="${rules.length + 1}" ${problems}`;
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${totals}>
<testsuite ${totals} skipped="0">${gate}${rules}
</testsuite>
</testsuites>\n`.markup;
}
