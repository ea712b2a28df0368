import type { Pair } from '../../baseline/pairs.js';
import type { Case } from '../../core/case.js';
import { isAnswer } from '../../core/prediction.js';
import { canonicalJson, isEmpty } from '../../core/values.js';
import type { CallRecord } from '../../datasets/replies/findings.js';
import { findAnswer } from '../../evaluators/answer.js';
import type { FieldParams } from '../../evaluators/fields.js';
import { expectedCallsOf, madeCallsOf } from '../../evaluators/structured/tool-calls/sides.js';
import { asAnswer } from '../stored-answer.js';
import type { ScoredRun } from './scored.js';

// What the reports show of a case. Nothing here is masked or cut yet.

export const outputOf = ({ prediction }: Case): unknown => (isAnswer(prediction) ? prediction.output : undefined);

/** The baseline's output in the same repeat. */
export function outputBefore({ repeat }: Case, pair: Pair | undefined): unknown {
  return asAnswer(pair?.past.answers[(repeat ?? 1) - 1])?.output;
}

/** The answer without the reasoning, reply or conversation around it. Undefined where that is the whole output. */
export function answerIn(output: unknown): unknown {
  const answer = findAnswer(output, 'shown');
  return answer === output || isEmpty(answer) ? undefined : answer;
}

/** With sorted keys, so that equal arguments read the same, and with spaces, at which a line can break. */
function spaced(args: unknown): string {
  const json = JSON.stringify(JSON.parse(canonicalJson(args)), null, 1);
  return json.replace(/(?<=[[{])\n *|\n *(?=[\]}])|^\{\}$/g, '').replace(/\n */g, ' ');
}

/** `search({"q": "x"})` for each call. */
export function callLines(record: CallRecord | undefined, ignored: readonly unknown[] = []): string[] | undefined {
  return record?.calls
    .filter(({ name }) => !ignored.includes(name))
    .map(({ name, args }) => {
      if (args === undefined) return name;
      return `${name}(${typeof args === 'string' ? args : spaced(args)})`;
    });
}

const NO_CALL = '(no call)';

/** The expected calls and those made, a line each, as the case's ToolCallMatch reads them if it has one. */
export function callsOf({ item, prediction, metrics }: Case, { settings }: ScoredRun) {
  const matcher = metrics.find(({ evaluator }) => /^ToolCallMatch$/i.test(evaluator));
  const params = (matcher && settings.evaluators[item.scope]?.metrics[matcher.name]?.evaluator_params) ?? {};
  const linesOf = (record: CallRecord | undefined) => callLines(record, [params.ignore_tools].flat())?.join('\n');
  const made = isAnswer(prediction) ? linesOf(madeCallsOf(prediction, params as FieldParams)) : undefined;
  if (!matcher) return { made: made || undefined, expected: undefined, matcher };
  const expected = linesOf(expectedCallsOf(item, params as FieldParams));
  return { made: made === '' ? NO_CALL : made, expected: expected === '' ? NO_CALL : expected, matcher };
}
