import { JOINING_ROLES } from '../config/source.js';
import { assignRoles, type Origins, type Reading, unclaimed } from './assign.js';
import { type Cell, type Field, findCell, overlap, wholeColumn } from './columns.js';
import type { DatasetPlan } from './dataset.js';
import { isRetrieved, PREDICTION_ROLES, roleOf, standardName } from './roles.js';

/** How to read the rows that have one set of columns. */
export interface Layout {
  roles: Origins;
  /** The other columns, by what they join. */
  joins: Record<'input' | 'expected_output' | 'metadata' | 'prediction', Field[]>;
  error: Cell | undefined;
  trace: Cell | undefined;
}

export interface FileReading extends Reading, Pick<DatasetPlan, 'metadataColumns' | 'predictionFields'> {
  /** The rows hold predictions, even if they are now read only as items. Their other columns are then not the bar. */
  holdsPredictions: boolean;
}

const ALWAYS_METADATA = ['must_pass', 'category'];
/** These describe a prediction wherever they stand. */
const NEVER_METADATA = ['tool_calls', 'tools_called', 'trace'];

export function layoutOf(columns: readonly string[], reading: FileReading): Layout {
  const roles = assignRoles(columns, reading);
  const predicted = PREDICTION_ROLES.flatMap((role) => roles[role]?.cells ?? []);
  const isPredicted = ({ path }: Cell) => predicted.some((cell) => overlap(cell.path, path));
  const grouping = reading.kind === 'prediction' ? [] : groupingFields(columns, reading.metadataColumns);
  const joins: Layout['joins'] = { input: [], expected_output: [], metadata: [], prediction: [] };

  for (const field of otherFields(columns, roles)) {
    const isGrouping = grouping.some(({ path }) => path === field.column);
    if (field.key === 'expected_tools') joins.expected_output.push(field);
    else if (ALWAYS_METADATA.includes(field.key) && reading.kind !== 'prediction') joins.metadata.push(field);
    else if (reading.holdsPredictions) {
      if (!isGrouping || namesColumn(reading.predictionFields, field.column)) joins.prediction.push(field);
    } else if (field.key === 'context') joins.input.push(field);
    else if (!isGrouping && !isPredicted(field) && !looksPredicted(field)) joins.metadata.push(field);
  }
  const isReachable = ({ key }: Field) => joins.metadata.some((field) => `${key}.`.startsWith(`${field.key}.`));
  joins.metadata.push(...grouping.filter((field) => !isPredicted(field) && !isReachable(field)));
  joins.prediction.push(...respelt(joins.prediction, reading.predictionFields));
  const known = (name: string) => joins.prediction.find(({ key }) => key === name);
  return { roles, joins, error: known('error'), trace: known('trace') };
}

/** The columns without a main role, under the names that evaluators look for. `fields` wins over a column's own name. */
function otherFields(columns: readonly string[], roles: Origins): Field[] {
  const named = JOINING_ROLES.flatMap((key): Field[] => {
    const { cells: [cell] = [], read } = roles[key] ?? {};
    return cell && read ? [{ ...cell, read, key }] : [];
  });
  const free = unclaimed(columns, roles).map((column) => ({ ...wholeColumn(column), key: standardName(column) }));
  const fields = [...free.filter((field) => !named.some(({ key }) => key === field.key)), ...named];
  const retrieved = free.find(({ column }) => isRetrieved(column));
  const needsAlias = retrieved && !fields.some(({ key }) => key === 'retrieval_context');
  return needsAlias ? [...fields, { ...retrieved, key: 'retrieval_context' }] : fields;
}

/** Under the names that the run file gives them, so that a header's case makes no difference. */
function groupingFields(columns: readonly string[], names: readonly string[]): Field[] {
  return names.flatMap((key) => {
    const cell = findCell(columns, key);
    return cell ? [{ ...cell, key }] : [];
  });
}

/** The columns that the run file spells otherwise, once more under that spelling. */
function respelt(fields: readonly Field[], paths: readonly string[]): Field[] {
  const keys = new Set(paths.map((path) => path.replace(/\..*/s, '')));
  for (const { key } of fields) keys.delete(key);
  return [...keys].flatMap((key) =>
    fields.filter(({ column }) => findCell([column], key)).map((field) => ({ ...field, key })),
  );
}

function looksPredicted({ key }: Field): boolean {
  return NEVER_METADATA.includes(key) || PREDICTION_ROLES.some((role) => role === roleOf(key));
}

const namesColumn = (paths: readonly string[], column: string) => paths.some((path) => findCell([column], path));

/** The columns that are a model's work on their face, or that the run reads as such. */
export function predictionParts({ roles, joins }: Layout, predictionFields: readonly string[]): Field[] {
  // Where no status is expected, `status` is the golden set's own note, such as "approved".
  const names = ['tool_calls', 'tools_called', ...(roles.expected_status ? ['status'] : [])];
  return joins.prediction.filter(({ key, column }) => names.includes(key) || namesColumn(predictionFields, column));
}
