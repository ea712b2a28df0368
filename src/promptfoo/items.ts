import { canonicalJson, clip, type JsonObject } from '../core/values.js';
import type { Building } from './application/applications.js';
import { looksLikeChat } from './application/chat.js';
import { type Judges, judgeSettings } from './application/judges.js';
import type { Variant } from './application/variants.js';
import type { Converted } from './checks/conversion.js';
import { convertAssertions, type TestContext } from './checks/convert.js';
import { Unconvertible } from './findings.js';
import { blanksFor, fill, namesIn, withBlankKeys } from './nunjucks.js';
import { UniqueNames } from './output/names.js';
import type { Test } from './suite/tests.js';
import { inputPicker } from './variables.js';

export interface Item {
  id: string;
  input: JsonObject;
  expected: unknown;
  metadata: JsonObject | undefined;
  checks: JsonObject[];
}

/** promptfoo passes any answer to a test that has no assertions. */
const ANY_ANSWER = { name: 'gives an answer', regex: '\\S' };

interface Converting extends Building {
  variants: readonly Variant[];
  judges: Judges;
}

/** What all the variants have in common. Checks belong to the items, so they cannot differ by variant. */
function common<T>(variants: readonly Variant[], read: (variant: Variant) => T): T | undefined {
  const [first, ...others] = variants.map(read);
  return others.every((other) => canonicalJson(other) === canonicalJson(first)) ? first : undefined;
}

const asksForJson = ({ shared, assertions }: Test, input: JsonObject): boolean =>
  /json/i.test(canonicalJson([input, [...shared, ...assertions].map(({ type }) => type)]));

/** The check with its judge, where that is not the run file's. */
async function withJudge({ check, needs, assertion }: Converted, test: Test, judges: Judges): Promise<JsonObject> {
  if (needs !== 'judge' && needs !== 'embeddings') return check;
  const grader = assertion.grader.isAbsent ? test.options.provider : assertion.grader;
  const judge = judgeSettings(await judges[needs === 'judge' ? 'forRubric' : 'forEmbeddings'](grader, assertion.place));
  return canonicalJson(judge) === canonicalJson(judges.main) ? check : { ...check, judge };
}

/** The test's variables, with an empty one for each that a prompt needs and the test lacks. */
async function inputOf(test: Test, picked: JsonObject, { variants, findings }: Converting): Promise<JsonObject> {
  const input = { ...withBlankKeys(variants.map(({ templates }) => templates).join('\n'), picked) };
  for (const { templates, prompt, predict } of variants) {
    Object.assign(input, blanksFor(templates, input));
    if (namesIn(templates).includes('_conversation')) {
      findings.todos.add(
        prompt.place,
        '_conversation',
        'items do not see each other; write the earlier turns into the input',
      );
    }
    const text = predict.prompt ? await findings.attempt(prompt.place, () => fill(templates, input)) : undefined;
    if (typeof prompt.content === 'string' && text && looksLikeChat(text)) {
      findings.todos.add(
        test.place,
        'messages in a variable',
        "they would be sent as one text; make that list the item's `input`",
      );
    }
  }
  if (canonicalJson(input) !== canonicalJson(picked)) {
    findings.notes.add(test.place, 'a variable that the test lacks', 'it is empty, as in promptfoo');
  }
  return input;
}

/** The items, and apart from them the checks of `defaultTest` that are the same for all. */
export async function convertTests(
  tests: readonly Test[],
  converting: Converting,
): Promise<{ items: Item[]; checks: JsonObject[] }> {
  const { variants, judges, findings, generated } = converting;
  const pickInput = inputPicker(variants, tests, findings);
  const ownTransform = common(variants, ({ provider }) => [provider.transform ?? []].flat());
  const [first] = variants;
  if (first && !ownTransform) {
    findings.todos.add(
      first.prompt.place,
      "a provider's transform",
      'checks are the same for all variants; move it into the application',
    );
  }
  const outputKind = first ? (common(variants, (variant) => variant.outputKind) ?? 'any') : 'prose';
  const prompt = common(variants, (variant) => variant.prompt.content);
  const ids = new UniqueNames(' #');
  const defaults = new Map<string, JsonObject>();
  const items: Item[] = [];

  for (const [index, test] of tests.entries()) {
    const { vars, shared, assertions, threshold, description } = test;
    const input = await inputOf(test, pickInput(test), converting);
    const context: TestContext = {
      vars,
      input,
      transforms: [...(ownTransform ?? []), test.transform ?? []].flat(),
      outputKind: outputKind === 'prose' && asksForJson(test, input) ? 'text' : outputKind,
      prompt() {
        if (typeof prompt === 'string') return fill(prompt, vars);
        throw new Unconvertible('context.prompt', 'a check is not given it; use `input`');
      },
      generated,
      findings,
    };
    const converted = await convertAssertions([...shared, ...assertions], threshold, context);
    const [expected, other] = new Set(converted.flatMap((one) => (one.expected === undefined ? [] : [one.expected])));
    if (other !== undefined) {
      findings.todos.add(test.place, 'several reference texts', 'an item has one `expected`; split the test');
    }
    const checks = await findings.collect(
      converted.map((one) => ({ ...one, place: test.place })),
      async (one) => {
        const check = await withJudge(one, test, judges);
        if (index === 0 && !assertions.includes(one.assertion)) defaults.set(canonicalJson(check), check);
        return [check];
      },
    );
    if (checks.length === 0) {
      findings.notes.add(test.place, 'a test with no checks', 'any answer passes until you write some');
      checks.push(ANY_ANSWER);
    }
    const metadata = {
      ...test.metadata,
      ...Object.fromEntries(Object.entries(vars).filter(([name]) => !Object.hasOwn(input, name))),
    };
    const id = ids.take(clip(description?.replace(/\s+/g, ' ').trim() || `test-${index + 1}`, 120));
    items.push({ id, input, expected, metadata: Object.keys(metadata).length > 0 ? metadata : undefined, checks });
  }

  const keysOf = items.map(({ checks }) => checks.map(canonicalJson));
  const everywhere = new Map([...defaults].filter(([key]) => keysOf.every((keys) => keys.includes(key))));
  return {
    checks: [...everywhere.values()],
    items: items.map((item, index) => ({
      ...item,
      checks: item.checks.filter((_, at) => !everywhere.has(keysOf[index]?.[at] ?? '')),
    })),
  };
}
