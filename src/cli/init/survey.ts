import { JOINING_ROLES, type Role, type Source } from '../../config/source.js';
import { hasChecks } from '../../core/item.js';
import { asText } from '../../core/values.js';
import type { Dataset, DatasetPlan } from '../../datasets/dataset.js';
import { rowsWhere } from '../../datasets/formats/rows-where.js';
import { loadDataset } from '../../datasets/load.js';
import { roleOf, standardName } from '../../datasets/roles.js';
import type { FileTree } from '../../files/tree.js';
import { type Guess, guessColumns } from './guess-columns.js';
import { openSource } from './open-source.js';
import { type Column, type Sample, sampleOf } from './sampled-columns.js';

/** What a dataset turned out to hold. */
export interface Survey {
  /** Its `fields` are the roles that the columns' names do not settle by themselves. */
  source: Source;
  guess: Guess;
  /** The roles that no column was found for, and that a run cannot do without. */
  unfilled: Role[];
  hasPredictions: boolean;
  /** The columns to break the scores down by. */
  groups: string[];
  dataset: Dataset;
}

const GROUPS = ['category', 'topic', 'difficulty', 'language'];

export async function surveyDataset(tree: FileTree, file: string): Promise<Survey> {
  const { source: opened, table } = await openSource(tree, file);
  const whole = sampleOf(table.rows);
  const where = oneOfRepeatedRows(whole);
  const sample = where ? sampleOf(rowsWhere(table, where).rows) : whole;
  const guess = guessColumns(sample);
  const { roles, unused, shape } = guess;
  const source = { ...opened, where, fields: fieldsOf(guess, sample) };
  const hasPredictions = [roles.prediction, roles.tool_calls].some((column) => column && column.values.length > 0);
  const groups = GROUPS.filter((group) => unused.some(({ name, path }) => name === group && !path.includes('.')));
  // Until the user names the input, any column lets the items be counted.
  const standIn = !roles.input && !hasPredictions && (unused[0] ?? roles.expected_output ?? roles.item_id);
  const plan: DatasetPlan = {
    items: [standIn ? { ...source, fields: { ...source.fields, input: standIn.path } } : source],
    predictions: hasPredictions ? 'inline' : [],
    repeats: null,
    defaultScope: 'default',
    metadataColumns: groups,
    predictionFields: [],
  };
  const dataset = await loadDataset(tree, plan);
  const isTestable =
    shape?.score || dataset.items.some((item) => item.expected !== undefined || item.expectedFields || hasChecks(item));
  const unfilled: Role[] = [
    ...(standIn ? ['input' as const] : []),
    ...(isTestable ? [] : ['expected_output' as const]),
  ];
  return { source, guess, unfilled, hasPredictions, groups, dataset };
}

function oneOfRepeatedRows(sample: Sample): Source['where'] {
  const column = guessColumns(sample).shape?.repeatedBy;
  if (column === undefined) return undefined;
  const [first, second] = new Set(sample.at(column).values.map(asText));
  return first === undefined || second === undefined ? undefined : { [column]: first };
}

function fieldsOf({ roles, inputParts }: Guess, { columns }: Sample): NonNullable<Source['fields']> {
  const isSettled = (role: string, { path }: Column) =>
    JOINING_ROLES.some((joining) => joining === role)
      ? [role, 'tools_called'].includes(standardName(path))
      : roleOf(path) === role && columns.filter((column) => roleOf(column.path) === role).length === 1;
  const named = Object.entries(roles).filter(([role, column]) => !isSettled(role, column));
  const fields = Object.fromEntries(named.map(([role, { path }]) => [role, path]));
  const { input, ...others } = fields;
  if (!roles.input || inputParts.length === 0) return input === undefined ? others : { input, ...others };
  const parts = [roles.input, ...inputParts].map(({ path }) => [keyOf(path), path]);
  return { input: Object.fromEntries(parts), ...others };
}

/** A name that a template can use. */
const keyOf = (path: string) => path.replace(/^.*\./, '').replace(/[^\p{L}\p{N}_]+/gu, '_');
