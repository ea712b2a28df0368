import { canonicalJson, clip, type JsonObject } from '../core/values.js';
import type { Building } from './application/applications.js';
import { looksLikeChat } from './application/chat.js';
import { type Judges, judgeSettings } from './application/judges.js';
import type { Variant } from './application/variants.js';
import type { Converted } from './checks/conversion.js';
import { convertAssertions, type TestContext } from './checks/convert.js';
import { blanksFor, fill, namesIn } from './nunjucks.js';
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

/** The check with its judge, where that is not the run file's. */
async function withJudge({ check, needs, assertion }: Converted, test: Test, judges: Judges): Promise<JsonObject> {
  if (needs !== 'judge' && needs !== 'embeddings') return check;
  const grader = assertion.grader.isAbsent ? test.options.provider : assertion.grader;
  const model = await (needs === 'judge'
    ? judges.forRubric(grader, assertion.place)
    : judges.forEmbeddings(grader, assertion.place));
  const judge = judgeSettings(model);
  const [main = model] = judges.used.values();
  return canonicalJson(judge) === canonicalJson(judgeSettings(main)) ? check : { ...check, judge };
}

/** The test's variables, with an empty one for each that a prompt needs and the test lacks. */
async function inputOf(test: Test, picked: JsonObject, { variants, findings }: Converting): Promise<JsonObject> {
  const input = { ...picked };
  for (const { templates, prompt, predict } of variants) {
    const blanks = blanksFor(templates, input);
    Object.assign(input, blanks);
    if (Object.keys(blanks).length > 0) {
      findings.notes.add(test.place, 'a variable that the test lacks', 'it is empty, as in promptfoo');
    }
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
  return input;
}

/** The items, and apart from them the checks of `defaultTest` that are the same for all. */
export async function convertTests(
  tests: readonly Test[],
  converting: Converting,
): Promise<{ items: Item[]; checks: JsonObject[] }> {
  const { variants, judges, findings, generated } = converting;
  const pickInput = inputPicker(variants, tests, findings);
  const ownTransform = common(variants, ({ transform }) => (transform === undefined ? [] : [transform]));
  const [first] = variants;
  if (first && !ownTransform) {
    findings.todos.add(
      first.prompt.place,
      "a provider's transform",
      'checks are the same for all variants; move it into the application',
    );
  }
  const outputKind = common(variants, (variant) => variant.outputKind) ?? 'text';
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
      outputKind,
      wrapsAnswer: variants.some(({ wrapsAnswer }) => wrapsAnswer),
      prompt: () => (typeof prompt === 'string' ? fill(prompt, vars) : undefined),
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
