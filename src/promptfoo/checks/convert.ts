import { asText, isObject, type JsonObject } from '../../core/values.js';
import { Unconvertible } from '../findings.js';
import { fill } from '../nunjucks.js';
import type { Assertion } from '../suite/assertions.js';
import { codeCheck, functionCheck } from './code-checks.js';
import type { Conversion, Converted } from './conversion.js';
import { addCheckFunction } from './functions.js';
import { SCORED_ASSERTIONS } from './scored-assertions.js';
import { scoredCheck } from './scored-checks.js';
import { TEXT_ASSERTIONS } from './text-assertions.js';
import { functionOnText, jsonCheck, readsPlainText, sharedFunction, textCheck, textExpression } from './text-checks.js';

export type TestContext = Omit<Conversion, 'assertion' | 'value'>;

function limitCheck({ assertion: { type, threshold, isNegated }, generated }: Conversion): JsonObject {
  if (threshold === undefined || Number.isNaN(threshold)) {
    throw new Unconvertible(`the assertion ${type}`, 'it needs a `threshold`');
  }
  const code = `context.${type === 'cost' ? 'cost' : 'latencyMs'} <= context.value`;
  const evaluator = addCheckFunction({ language: 'javascript', code, transforms: [], name: type }, generated);
  return functionCheck(evaluator, `${type} ${threshold}`, { value: threshold, negate: isNegated || undefined });
}

function distanceCheck(conversion: Conversion): JsonObject {
  const code = `editDistance(output, context.value) <= ${conversion.assertion.threshold ?? 5}`;
  return sharedFunction(conversion, code, asText(conversion.value));
}

const OTHERS = new Map([
  ['javascript', codeCheck],
  ['python', codeCheck],
  ['is-json', jsonCheck],
  ['contains-json', jsonCheck],
  ['latency', limitCheck],
  ['cost', limitCheck],
  ['levenshtein', distanceCheck],
]);

/** Known by name, so that a CSV cell which starts with one is not taken for an exact answer. */
const LACKING =
  /^((is|contains)-(xml|html|sql)|is-valid-[\w-]+|moderation|classifier|guardrails|webhook|ruby|perplexity(-score)?|select-best|max-score|gleu|meteor|pi|finish-reason|tool-call-f1|search-rubric|conversation-relevance|similar:\w+|(trace|trajectory|skill)[:-][\w-]+)$/;

export function isAssertionType(written: string): boolean {
  const type = written.replace(/^not-/, '');
  return [TEXT_ASSERTIONS, SCORED_ASSERTIONS, OTHERS].some((table) => table.has(type)) || LACKING.test(type);
}

function conversionOf(assertion: Assertion, test: TestContext): Conversion {
  const filled = (value: unknown) => (typeof value === 'string' ? fill(value, test.vars) : value);
  const value = Array.isArray(assertion.value) ? assertion.value.map(filled) : filled(assertion.value);
  return { ...test, assertion, value, transforms: [...test.transforms, assertion.transform ?? []].flat() };
}

function convertOne(conversion: Conversion): Converted {
  const { assertion } = conversion;
  const { type, script } = assertion;
  const text = TEXT_ASSERTIONS.get(type);
  const scored = SCORED_ASSERTIONS.get(type);
  const other = OTHERS.get(type);
  if (script && other !== codeCheck) throw new Unconvertible('a value that code computes', 'write the value out');
  if (scored) return scoredCheck(scored, conversion);
  if (text) return { check: textCheck(text, conversion), assertion };
  if (other) return { check: other(conversion), assertion };
  throw new Unconvertible(`the assertion ${type}`, 'it has no counterpart; write a `js`, `python` or `rubric` check');
}

/** Where only a share of some assertions on the text must hold, one expression can say so. */
function shareCheck(assertions: readonly Assertion[], threshold: number, test: TestContext): JsonObject | undefined {
  const conversions = assertions.map((assertion) => conversionOf(assertion, test));
  const lines = conversions.flatMap((conversion) => {
    const { type, transform, weight } = conversion.assertion;
    const row = TEXT_ASSERTIONS.get(type);
    const isPlain = row && !transform && weight === 1 && !isObject(conversion.value);
    return isPlain ? [`  ${textExpression(row, conversion)},\n`] : [];
  });
  const [first] = conversions;
  if (!first || lines.length < assertions.length) return undefined;
  const needed = Math.ceil(threshold * assertions.length - 1e-9);
  const js = `[\n${lines.join('')}].filter(Boolean).length >= ${needed}`;
  const check = conversions.every(readsPlainText) ? { js } : { evaluator: functionOnText(first, js, 'share') };
  return { name: `at least ${needed} of ${assertions.length}`, ...check };
}

/** The checks for a test's assertions, or for those of an `assert-set`. With a threshold, promptfoo gates their mean. */
export async function convertAssertions(
  assertions: readonly Assertion[],
  threshold: number | undefined,
  test: TestContext,
): Promise<Converted[]> {
  const { findings } = test;
  const [first] = assertions;
  const isAllText = assertions.every(({ type }) => TEXT_ASSERTIONS.has(type) || type.endsWith('-json'));
  const needsAll = threshold === undefined || (isAllText && threshold > 1 - 1 / assertions.length);
  if (first && !needsAll) {
    const check = await findings.attempt(first.place, () => shareCheck(assertions, threshold, test));
    if (check) return [{ check, assertion: first }];
    findings.todos.add(
      first.place,
      'a threshold on the mean of assertions',
      'each of them must pass here; loosen or remove those that need not',
    );
  }
  return findings.collect(assertions, async (assertion) => {
    const { type, weight, place, metric, members } = assertion;
    if (weight !== 1) {
      findings.todos.add(
        place,
        'weight',
        'every check must pass here, whatever its weight; remove those that need not',
      );
    }
    if (weight === 0) return [];
    if (type === 'assert-set') return convertAssertions(members, assertion.threshold, test);
    const converted = convertOne(conversionOf(assertion, test));
    const { name, ...rest } = converted.check;
    return [{ ...converted, check: { name: fill(metric ?? '', test.vars) || name, ...rest } }];
  });
}
