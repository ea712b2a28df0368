import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { renderJunit } from '../../src/report/junit.js';
import { awkwardText, fullSummary, rule, summary, unscored } from './summaries.js';

/** The attributes of each element of a kind. Throws unless the document is well-formed. */
function parse(run) {
  const tags = [];
  const parser = new SaxesParser();
  parser.on('opentag', (tag) => tags.push(tag));
  parser.write(renderJunit(run)).close();
  return (kind) => tags.filter(({ name }) => name === kind).map(({ attributes }) => attributes);
}

const held = rule({ rule: 'static_check', subject: 'required_files', verdict: 'passed', reason: null });

test('each rule is a test case, and a broken one fails with its reason', () => {
  const all = parse(summary({ rules: [rule(), held] }));
  expect(all('testcase').map(({ classname, name }) => `${classname}: ${name}`)).toEqual([
    'support-bot.gate: verdict',
    'support-bot.metric: answers / correct',
    'support-bot.static_check: required_files',
  ]);
  expect(all('failure').map(({ message }) => message)).toEqual([rule().reason, rule().reason]);
  expect(all('testsuite')).toMatchObject([{ tests: '3', failures: '2', errors: '0' }]);
});

test('a gate that passed has no failure, though some items failed', () => {
  const all = parse(summary({ verdict: 'passed', reasons: [], rules: [held] }));
  expect([...all('failure'), ...all('error')]).toEqual([]);
  expect(all('testsuites')).toMatchObject([{ tests: '2', failures: '0', errors: '0' }]);
});

test('a run that ended before any rule is an error', () => {
  const all = parse(unscored({ reasons: ['the file is empty'] }));
  expect(all('error')).toMatchObject([{ message: 'the file is empty' }]);
  expect(all('testsuite')).toMatchObject([{ tests: '1', failures: '0', errors: '1' }]);
});

test('the document is well-formed whatever the text', () => {
  const anyCodeUnits = fc.string({ unit: fc.nat(0xffff).map((unit) => String.fromCharCode(unit)) });
  fc.assert(
    fc.property(fc.oneof(awkwardText, anyCodeUnits), (text) => {
      expect(parse(fullSummary(() => text, 1))('testcase')).toHaveLength(2);
    }),
    { seed: 7, numRuns: 200 },
  );
});
