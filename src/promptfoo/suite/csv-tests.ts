import { asText, type JsonObject } from '../../core/values.js';
import { isAssertionType } from '../checks/convert.js';

const PREFIXED = /^([a-z][\w:-]*?)(?:\((\d*\.?\d+)\))?(?::(.*))?$/s;
const ALIASES = new Map([
  ['fn', 'javascript'],
  ['eval', 'javascript'],
  ['grade', 'llm-rubric'],
]);
/** In a cell, the number after these is their limit. */
const LIMITED = /^(not-)?(latency|cost)$/;

/** A cell such as `contains: Paris` or `similar(0.8): Hello`. With no known type in front, it is the exact answer. */
function assertionIn(cell: string): JsonObject {
  if (/^file:\/\/.+\.py(:\w+)?$/.test(cell)) return { type: 'python', value: cell };
  if (/^file:\/\/.+\.[cm]?[jt]s(:\w+)?$/.test(cell)) return { type: 'javascript', value: cell };
  const [, prefix = '', limit, rest] = PREFIXED.exec(cell) ?? [];
  const type = ALIASES.get(prefix) ?? prefix;
  if (!isAssertionType(type)) return { type: 'equals', value: cell };
  const value = rest?.trim() || undefined;
  if (LIMITED.test(type)) return { type, threshold: Number(limit ?? value) };
  // A cell's `similar` has a stricter default than the one in YAML.
  const byDefault = type.endsWith('similar') ? 0.8 : undefined;
  return { type, value, threshold: limit === undefined ? byDefault : Number(limit) };
}

/** A row of a CSV file or a sheet, as the test that it stands for. */
export function testInRow(row: JsonObject): JsonObject {
  const cells = Object.entries(row).map(([column, value]) => [column.trim(), asText(value ?? '')] as const);
  const filled = new Map(cells.filter(([, cell]) => cell.trim() !== ''));
  const after = (prefix: string) =>
    [...filled]
      .filter(([column]) => column.startsWith(prefix))
      .map(([column, cell]) => [column.slice(prefix.length), cell] as const);

  const assert = after('__expected').map(([number, cell]) => {
    const threshold =
      filled.get(`__config:__expected${number}:threshold`) ?? filled.get('__config:__expected:threshold');
    return {
      ...assertionIn(cell.trim()),
      metric: filled.get('__metric'),
      ...(threshold && { threshold: Number(threshold) }),
    };
  });
  const metadata = after('__metadata:').map(([key, cell]) =>
    key.endsWith('[]')
      ? [key.slice(0, -2), cell.split(/(?<!\\),/).map((one) => one.trim().replaceAll('\\,', ','))]
      : [key, cell],
  );
  return {
    description: filled.get('__description'),
    vars: Object.fromEntries(cells.filter(([column]) => !column.startsWith('__'))),
    assert,
    metadata: Object.fromEntries(metadata),
    threshold: filled.has('__threshold') ? Number(filled.get('__threshold')) : undefined,
    options: { prefix: filled.get('__prefix'), suffix: filled.get('__suffix') },
    providerOutput: filled.get('__providerOutput'),
  };
}
