import type { Role } from '../../config/source.js';
import { asText, isObject } from '../../core/values.js';
import { overlap } from '../../datasets/columns.js';
import { splitLastReply } from '../../datasets/last-reply.js';
import { isRecognised } from '../../datasets/roles.js';
import {
  ANSWER_KEY,
  CLEARLY_EXPECTED,
  KEYWORDS,
  MAYBE_EXPECTED,
  NAMES,
  NUMBERED_ANSWER,
  OPTION,
  SECOND_PART,
  SIDE_COLUMN,
  WRAPPER_KEY,
} from './column-names.js';
import { EXPORT_SHAPES, type ExportShape } from './export-shapes.js';
import { areShort, type Column, type Sample } from './sampled-columns.js';

export interface Guess {
  shape: ExportShape | undefined;
  roles: Partial<Record<Role, Column>>;
  /** The options and other columns that go to the application with the input. */
  inputParts: Column[];
  /** The columns that got no role. */
  unused: Column[];
}

const hasValues = ({ values }: Column) => values.length > 0;
const isFlag = (value: unknown) => /^(true|false|[01](\.0)?)$/i.test(asText(value).trim());

/** Of the columns with the best name, the first that has values. */
function bestNamed(columns: readonly Column[], names: readonly RegExp[]): Column | undefined {
  const ranked = names.flatMap((pattern) => columns.filter(({ name }) => pattern.test(name)));
  return ranked.find(hasValues) ?? ranked.find(({ path }) => isRecognised(path));
}

/** Whether the values suit a name that only hints at an expected output. */
function mayBeExpected({ name, values }: Column): boolean {
  if (KEYWORDS.test(name)) return values.every(Array.isArray) && areShort(values.flat());
  // In a result file, `correct` is a verdict.
  if (SIDE_COLUMN.test(name) || (name === 'correct' && values.every(isFlag))) return false;
  // One fixed reply would pass a column that is the same in every row.
  return values.length < 2 || new Set(values.map(asText)).size > 1;
}

export function guessColumns(sample: Sample): Guess {
  const { shape, roles } = matchShape(sample);
  const columns = roles.input ? sample.columns : withNestedRecord(sample, roles);
  const free = () => columns.filter(({ path }) => !Object.values(roles).some((taken) => overlap(taken.path, path)));
  const choose = (role: keyof typeof NAMES, fits = (column: Column) => !SIDE_COLUMN.test(column.name)) => {
    const column = roles[role] ?? bestNamed(free().filter(fits), NAMES[role]);
    if (column) roles[role] = column;
  };

  choose('item_id', (column) => isRecognised(column.path) || sample.isUnique(column));
  if (roles.item_id && !sample.isUnique(roles.item_id)) choose('repeat');
  for (const role of ['expected_tools', 'tool_calls'] as const) choose(role, () => true);
  choose('expected_output');
  const hinted = roles.expected_output ?? bestNamed(free().filter(mayBeExpected), [KEYWORDS, ...MAYBE_EXPECTED]);
  if (hinted) roles.expected_output = hinted;
  choose('prediction');
  choose('input');
  choose('context', () => true);
  takeLastReply(roles);
  if (roles.expected_output) roles.expected_output = unwrapped(sample, roles.expected_output);
  const expectsJson = roles.expected_output?.values.some(isObject);
  if (roles.prediction && !expectsJson) roles.prediction = unwrapped(sample, roles.prediction);

  const inputParts = partsOfInput(free().filter(hasValues), roles);
  return { shape, roles, inputParts, unused: free().filter((column) => !inputParts.includes(column)) };
}

function matchShape(sample: Sample): Pick<Guess, 'shape' | 'roles'> {
  const find = (path: string): Column | undefined => {
    if (!path.endsWith('*')) return [sample.at(path)].find(hasValues);
    const [only, other] = sample.columns.filter(
      (column) => column.path.startsWith(path.slice(0, -1)) && !SIDE_COLUMN.test(column.name),
    );
    return other ? undefined : only;
  };
  const namesExpected = sample.columns.some((column) => hasValues(column) && bestNamed([column], CLEARLY_EXPECTED));
  const shape = EXPORT_SHAPES.find(({ marks, isGolden }) => !(isGolden && namesExpected) && marks.every(find));
  const found = Object.entries(shape?.fields ?? {}).map(([role, path]) => [role, find(path)]);
  return { shape, roles: Object.fromEntries(found.filter(([, column]) => column)) };
}

/** Some tools keep each record one level down, under a key such as `row`, `doc` or `item`. */
function withNestedRecord({ columns, inside }: Sample, roles: Guess['roles']): Column[] {
  const among = (some: Column[], names: RegExp[]) =>
    bestNamed(
      some.filter(({ name }) => !SIDE_COLUMN.test(name)),
      names,
    );
  const input = among(columns, NAMES.input);
  const expectedNames = [...NAMES.expected_output, ...MAYBE_EXPECTED];
  const hasExpected = roles.expected_output ?? among(columns, expectedNames);
  // An input that holds the only answer is such a record too, and must not be sent whole.
  const record = input
    ? !hasExpected && among(inside(input), expectedNames) && input
    : columns.find((column) => among(inside(column), NAMES.input));
  return record ? [...columns.filter((column) => column !== record), ...inside(record)] : columns;
}

/** A conversation that the assistant closes holds its own expected output, unless another column says something else. */
function takeLastReply(roles: Guess['roles']): void {
  const { input, expected_output: expected } = roles;
  const split = input?.values.flatMap((value) => splitLastReply(value) ?? []) ?? [];
  if (!input || split.length === 0 || (expected && asText(expected.values[0]) !== asText(split[0]?.reply))) return;
  roles.input = { ...input, values: split.map(({ before }) => before) };
  roles.expected_output = { ...input, values: split.map(({ reply }) => reply) };
}

/** Tools wrap an answer in an object, and not under the same key on both sides. */
function unwrapped(sample: Sample, column: Column): Column {
  const keys = sample.inside(column).filter(hasValues);
  const [only] = keys.filter(({ name }) => (keys.length === 1 ? WRAPPER_KEY : ANSWER_KEY).test(name));
  const isInstruction = /(^|\.)(_value|checks|expected_status|expected_tools|tool_calls)$/;
  const isAnswer = only?.values.length === column.values.length && !keys.some(({ path }) => isInstruction.test(path));
  return only && isAnswer && !only.values.some(isObject) ? only : column;
}

function partsOfInput(free: Column[], { input, expected_output }: Guess['roles']): Column[] {
  if (input === undefined) return [];
  const namesOption = expected_output?.values.every((value) => /^\W*\w\W*$/.test(asText(value)));
  const options = free.filter(({ name }) => OPTION.test(name) || (namesOption && NUMBERED_ANSWER.test(name)));
  // A column `a` on its own is more likely the answer.
  const areOptions = options.length > 1 || options.every(({ name }) => name.endsWith('s'));
  const second = free.filter(({ name }) => SECOND_PART[input.name]?.test(name));
  return [...second, ...(areOptions ? options : [])];
}
