import type { Role } from '../../config/source.js';
import { foldName } from '../../core/names.js';
import type { JsonObject } from '../../core/values.js';
import { isBlank } from '../../datasets/cells.js';
import type { Dataset, DatasetPlan } from '../../datasets/dataset.js';
import { readTable } from '../../datasets/formats/read-table.js';
import { loadDataset } from '../../datasets/load.js';
import { isRecognised, roleOf, standardName } from '../../datasets/roles.js';
import type { FileTree } from '../../files/tree.js';

/** What a dataset turned out to hold. */
export interface Survey {
  file: string;
  /** The roles that the columns' names do not settle by themselves. */
  fields: Partial<Record<Role, string>>;
  hasPredictions: boolean;
  /** The columns to break the scores down by. */
  groups: string[];
  dataset: Dataset;
}

/** Names that are too loose to be recognised in a run, but good for a guess that the user gets to read. */
const LIKELY_NAMES: [Role, RegExp][] = [
  ['expected_output', /expect|gold|truth|reference|ideal|^(correct|true|right)./],
  ['prediction', /^pred|prediction|output|response|actual|completion|generat|.answer$|^result$/],
  ['input', /question|query|prompt|input|instruction|problem|message|utterance|request|^(text|task|sentence|q)$/],
];
const LAST_RESORT = /^(target|label|solution|answer)s?$/;
const ABOUT_A_COLUMN = /(id|tokens|length|time|score|source|type|format|count|ms|ed(at|by))$/;
const GROUPS = ['category', 'topic', 'difficulty', 'language'];

export async function surveyDataset(tree: FileTree, file: string): Promise<Survey> {
  const { rows } = await readTable(tree, file, {});
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const chosen = chooseColumns(columns, rows);
  const needsNaming = ([role, column]: [Role, string]) =>
    roleOf(column) !== role || columns.filter((name) => roleOf(name) === role).length > 1;
  const fields = Object.fromEntries([...chosen].filter(needsNaming));
  const predicted = [
    chosen.get('prediction'),
    ...columns.filter((name) => /^tool(_calls|s_called)$/.test(standardName(name))),
  ];
  const hasPredictions = predicted.some((name) => name !== undefined && rows.some((row) => !isBlank(row[name])));
  const groups = GROUPS.filter((group) => columns.some((name) => foldName(name) === group));
  const plan: DatasetPlan = {
    items: [{ path: file, fields }],
    predictions: hasPredictions ? 'inline' : [],
    repeats: null,
    defaultScope: 'default',
    metadataColumns: groups,
    predictionFields: [],
  };
  return { file, fields, hasPredictions, groups, dataset: await loadDataset(tree, plan) };
}

/** For each main role the recognised column, else a likely one, else `answer`. Of rivals, the first that has values. */
function chooseColumns(columns: readonly string[], rows: readonly JsonObject[]): Map<Role, string> {
  const chosen = new Map<Role, string>();
  const choose = (role: Role, fits: (name: string) => boolean) => {
    const free = columns.filter((name) => fits(name) && ![...chosen.values()].includes(name));
    const column = free.find((name) => rows.some((row) => !isBlank(row[name]))) ?? free[0];
    if (column !== undefined && !chosen.has(role)) chosen.set(role, column);
  };
  const isOpen = (name: string) => !isRecognised(name) && !ABOUT_A_COLUMN.test(foldName(name));
  for (const role of ['item_id', 'input', 'expected_output', 'prediction'] as const) {
    choose(role, (name) => roleOf(name) === role);
  }
  const taken = new Set<string>();
  for (const [role, likely] of LIKELY_NAMES) {
    const fitting = columns.filter((name) => isOpen(name) && !taken.has(name) && likely.test(foldName(name)));
    for (const name of fitting) taken.add(name);
    choose(role, (name) => fitting.includes(name));
  }
  for (const role of ['expected_output', 'prediction'] as const) choose(role, (name) => roleOf(name) === 'answer');
  choose('expected_output', (name) => LAST_RESORT.test(foldName(name)));
  return chosen;
}
