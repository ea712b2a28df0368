import { counted } from '../../../core/format.js';
import type { ToolCall } from '../../../datasets/replies/call.js';
import type { Outcome } from '../../evaluator.js';
import { quote } from '../../wording.js';
import { compareLeaves } from '../leaves.js';

export interface Matching {
  order: 'strict' | 'any';
  args: 'exact' | 'subset' | 'ignore';
  extra: 'fail' | 'allow';
  ignore_tools: string[];
}

/** An expected call and the call made in its place. Either may be absent. */
type Pair = [wanted: ToolCall | undefined, made: ToolCall | undefined];
type Fits = (wanted: ToolCall, made: ToolCall) => boolean;

const MAX_CALLS = 500;
const MATCH = { score: 1, justification: 'the tool calls match' };

function argumentFault(wanted: ToolCall, made: ToolCall, args: Matching['args']): string | undefined {
  if (args === 'ignore' || wanted.args === undefined) return undefined;
  return compareLeaves(wanted.args, made.args ?? {}, args === 'subset' ? 'ignore' : 'count').firstDifference;
}

/** Each expected call with the first later call that fits it, or else with one to the same tool. */
function pairInOrder(wanted: ToolCall[], made: ToolCall[], fits: Fits): Pair[] {
  const pairs: Pair[] = [];
  let next = 0;
  for (const one of wanted) {
    const index = made.findIndex((call, at) => at >= next && fits(one, call));
    if (index === -1) return [...pairs, [one, made.slice(next).find(({ name }) => name === one.name)]];
    pairs.push([one, made[index]]);
    next = index + 1;
  }
  return pairs;
}

/**
 * Pairs as many calls as possible. Taking the first fit is not enough: a loose expectation may take the only call that
 * a stricter one fits, and must then give it up.
 */
function pairInAnyOrder(wanted: ToolCall[], made: ToolCall[], fits: Fits): Pair[] {
  const candidates = new Map(wanted.map((one) => [one, made.filter((call) => fits(one, call))]));
  const takenBy = new Map<ToolCall, ToolCall>();
  const assign = (one: ToolCall, tried: Set<ToolCall>): boolean =>
    (candidates.get(one) ?? []).some((call) => {
      if (tried.has(call)) return false;
      const rival = takenBy.get(call);
      if (rival !== undefined && !assign(rival, tried.add(call))) return false;
      takenBy.set(call, one);
      return true;
    });
  for (const one of wanted) assign(one, new Set());

  const paired = new Map([...takenBy].map(([call, one]) => [one, call]));
  const spare = made.filter((call) => !takenBy.has(call));
  return [
    ...wanted.map((one): Pair => [one, paired.get(one) ?? spare.find(({ name }) => name === one.name)]),
    ...spare.map((call): Pair => [undefined, call]),
  ];
}

function pair(wanted: ToolCall[], made: ToolCall[], { order, args, extra }: Matching): Pair[] {
  const fits: Fits = (one, call) => one.name === call.name && argumentFault(one, call, args) === undefined;
  if (order === 'any') return pairInAnyOrder(wanted, made, fits);
  if (extra === 'allow') return pairInOrder(wanted, made, fits);
  return Array.from({ length: Math.max(wanted.length, made.length) }, (_, index) => [wanted[index], made[index]]);
}

/** Calls are numbered as in the conversation, the ignored ones included. */
export function compareCalls(allWanted: ToolCall[], allMade: ToolCall[], matching: Matching): Outcome {
  const counts = ({ name }: ToolCall) => !matching.ignore_tools.includes(name);
  const wanted = allWanted.filter(counts);
  const made = allMade.filter(counts);
  if (matching.order === 'any' && wanted.length > MAX_CALLS) {
    return { unscored: `${counted(wanted.length, 'expected call')} is past the limit of ${MAX_CALLS} for order: any` };
  }
  const describe = (call: ToolCall, fault: string) => `call ${allMade.indexOf(call) + 1}: ${fault}`;
  const fail = (justification: string) => ({ score: 0, justification });

  for (const [one, call] of pair(wanted, made, matching)) {
    if (one === undefined) {
      if (call === undefined || matching.extra === 'allow') continue;
      return fail(describe(call, `${quote(call.name)} was not expected`));
    }
    if (call === undefined) {
      return fail(`expected call ${allWanted.indexOf(one) + 1}, to ${quote(one.name)}, is missing`);
    }
    if (one.name !== call.name) return fail(describe(call, `expected ${quote(one.name)}, got ${quote(call.name)}`));
    const fault = argumentFault(one, call, matching.args);
    if (fault === undefined) continue;
    if (one.isGuessed || call.isGuessed || call.args === undefined) {
      const doubt = `the arguments of ${quote(one.name)} cannot be read for certain`;
      return { unscored: describe(call, `${doubt}; write each call as { name, args }, or set args: ignore`) };
    }
    return fail(describe(call, `in the arguments of ${quote(one.name)}, ${fault}`));
  }
  return MATCH;
}
