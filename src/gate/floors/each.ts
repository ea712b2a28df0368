import { BY_EXPECTED, type Floors } from '../../config/floors.js';
import type { Run } from '../../core/case.js';
import { counted, withCommas } from '../../core/format.js';
import { groupNames, groupsOf, NO_GROUP } from '../../core/groups.js';
import { suggestName } from '../../core/names.js';
import { signOf } from '../../core/scale.js';
import { valueAt } from '../../core/values.js';
import type { RuleResult } from '../../core/verdict.js';
import { expectedLabels, expectedValue, isClassifier } from '../../stats/expected-labels.js';
import { BOUND_WORDS, meanAgainst, unscoredIn } from '../metrics.js';
import { assuming, overallVerdict, quoteName, ruleResult, someOf, undecided } from '../rule.js';
import { cannotApply, type FloorInput, tallyOf } from './floor.js';

type Each = NonNullable<Floors['each']>;

function groupsBy(input: FloorInput, by: string): Map<string, Run> {
  const { items, metric, setting } = input;
  const params = setting.evaluator_params;
  if (by !== BY_EXPECTED) return groupsOf(items, ({ item }) => groupNames(valueAt(item.metadata, by)));
  if (!isClassifier(metric)) return groupsOf(items, ({ item }) => groupNames(expectedValue(item, params)));
  const labelOf = expectedLabels(input, params);
  return groupsOf(items, (one) => [labelOf(one)]);
}

function noItemHas(by: string, items: Run): string {
  if (by === BY_EXPECTED) return 'no item has an expected output; group by a metadata attribute';
  const known = new Set([BY_EXPECTED, ...items.flatMap(({ item }) => Object.keys(item.metadata))]);
  return known.has(by)
    ? `"${by}" is blank in every item; fill it in`
    : `no item has the attribute "${by}"; ${suggestName(by, [...known])}`;
}

function weakestFirst(input: FloorInput, groups: Map<string, Run>, { threshold, min_items }: Each) {
  return [...groups]
    .filter(([, members]) => members.length >= min_items)
    .map(([name, members]) => ({ name, members, ...meanAgainst(tallyOf(input, members), threshold) }))
    .sort((a, b) => signOf(input.metric.direction) * (a.mean - b.mean));
}

/** The groups that do not surely meet the floor, weakest first. */
export function weakGroups(input: FloorInput, each: Each): { name: string; members: Run }[] {
  return weakestFirst(input, groupsBy(input, each.by), each).filter(({ verdict }) => verdict !== 'passed');
}

/** The figures are those of the weakest group. */
export function eachRule(input: FloorInput, each: Each): RuleResult {
  const { by, min_items } = each;
  const { subject, items, metric, showsText } = input;
  const all = groupsBy(input, by);
  if (all.size === 1 && all.has(NO_GROUP)) return cannotApply(input, noItemHas(by, items));

  const groups = weakestFirst(input, all, each);
  const verdict = overallVerdict(groups);
  const deciding = groups.filter((group) => group.verdict === verdict);
  const [weakest] = deciding;
  if (!weakest) return cannotApply(input, `no group by ${by} has ${counted(min_items, 'item')}; lower \`min_items\``);

  const { bound, breach } = BOUND_WORDS[metric.direction];
  const nameOf = (name: string): string => (showsText ? quoteName(name) : 'one');
  const tally = tallyOf(input, [...new Set(deciding.flatMap(({ members }) => members))]);
  const share = `${withCommas(deciding.length)} of ${counted(groups.length, 'group')} by ${by}`;
  const named = someOf(
    deciding.map(({ name, actual, members }) => `${nameOf(name)} at ${actual} (${counted(members.length, 'item')})`),
  );
  const reason =
    verdict === 'failed'
      ? `${subject}: ${share} ${deciding.length === 1 ? 'is' : 'are'} ${breach} ${weakest.limit}: ${named}${assuming(tally.missing, unscoredIn(tally))}`
      : undecided(
          `${subject}: ${bound} ${weakest.limit} in ${share}`,
          unscoredIn(tally),
          showsText ? tally.unscoredBecause : null,
        );
  const tooSmall = all.size - groups.length;
  return ruleResult('metric', subject, verdict, reason, {
    actual: showsText ? `${weakest.actual} in ${quoteName(weakest.name)}` : weakest.actual,
    limit: `${bound} ${weakest.limit}${tooSmall > 0 ? ` (${counted(tooSmall, 'small group')} left out)` : ''}`,
  });
}
