import type { Source } from '../config/source.js';
import { counted, withCommas } from '../core/format.js';
import type { Item } from '../core/item.js';
import { NO_PREDICTION, type Prediction } from '../core/prediction.js';
import { Problems, RowFault } from '../core/problems.js';
import type { JsonObject } from '../core/values.js';
import { InputError, type Place } from '../errors.js';
import type { FileTree } from '../files/tree.js';
import type { RowKind } from './assign.js';
import { isAbsent, isBlank, nameOf, repeatOf } from './cells.js';
import { parseCheckCells } from './check-cells.js';
import { quoted } from './columns.js';
import type { Dataset, DatasetPlan, LabelCell } from './dataset.js';
import { readTable } from './formats/read-table.js';
import { idMaker } from './ids.js';
import { type Entry, ItemIndex } from './item-index.js';
import { expectedIn, itemOf } from './item-row.js';
import { takeLabels } from './labels.js';
import type { Layout } from './layout.js';
import { restoreListCells } from './list-cells.js';
import { type PredictionStyle, predictionIn } from './prediction-row.js';
import { refusePromptfooTests } from './promptfoo-tests.js';
import { RepeatRange } from './repeat-range.js';
import { type Sheet, sheetOf } from './sheet.js';
import { findSourceFiles, haveSameRows, type SourceFile } from './source-files.js';
import { pathsFor, predictionStyleOf, refuseSharedColumn, requireInput, requireReference } from './suitability.js';

/** Items times repeats. */
const MAX_CASES = 5_000_000;

/** The items with their predictions. Throws one InputError with all that is wrong. */
export async function loadDataset(tree: FileTree, plan: DatasetPlan): Promise<Dataset> {
  return new Loader(tree, plan).load(true);
}

/** The same items, asking nothing of their predictions. */
export async function loadItems(tree: FileTree, plan: DatasetPlan): Promise<Item[]> {
  return (await new Loader(tree, plan).load(false)).items;
}

class Loader {
  readonly #problems = new Problems();
  readonly #index: ItemIndex;
  readonly #makeId = idMaker();
  /** By item file, for when it is given as a prediction file too. */
  readonly #expectedPaths = new Map<SourceFile, string[]>();
  readonly #repeats = new RepeatRange();
  /** Those of the file that is being read. */
  #labelsByRow: Map<JsonObject, unknown> | undefined;
  readonly #labels: LabelCell[] = [];

  constructor(
    private readonly tree: FileTree,
    private readonly plan: DatasetPlan,
  ) {
    this.#index = new ItemIndex(plan.defaultScope);
  }

  async load(withPredictions: boolean): Promise<Dataset> {
    const { items, predictions } = this.plan;
    const itemFiles = await this.#find(items, true);
    const predictionFiles = Array.isArray(predictions) ? await this.#find(predictions, withPredictions) : [];
    const isInline = predictions === 'inline';

    for (const one of itemFiles) {
      const holdsPredictions = isInline || predictionFiles.some((other) => haveSameRows(one, other));
      await this.#read(one, isInline ? 'both' : 'item', holdsPredictions, (sheet) => {
        this.#expectedPaths.set(one, pathsFor(sheet, 'expected_output'));
        this.#takeItems(sheet, one.source, isInline && withPredictions ? predictionStyleOf(sheet) : null);
      });
    }
    // With items left out for their faults, their predictions would all seem to be for no item.
    const itemsAreWhole = this.#problems.count === 0;
    for (const one of withPredictions ? predictionFiles : []) {
      await this.#read(one, 'prediction', true, (sheet) => this.#takePredictions(sheet, one, itemsAreWhole));
    }
    this.#problems.throwIfAny();
    const repeats = this.#repeats.count(this.plan.repeats);
    const { first } = this.#repeats;
    const index = this.#index;
    limitCases(index.items.length, repeats ?? 1);
    const names = (files: SourceFile[]) => [...new Set(files.map(({ file }) => file))];
    return {
      items: index.items.map(({ item }) => item),
      repeats,
      itemFiles: names(itemFiles),
      predictionFiles: names(isInline ? itemFiles : predictionFiles),
      labels: this.#labels.map((cell) => ({ ...cell, repeat: cell.repeat === null ? null : cell.repeat - first + 1 })),
      predict: ({ scope, id, repeat }) => index.get(scope, id)?.predictions[first + repeat - 1] ?? NO_PREDICTION,
    };
  }

  async #find(sources: readonly Source[], mustExist: boolean): Promise<SourceFile[]> {
    const { files, empty } = await findSourceFiles(this.tree, sources);
    const message = 'there is no such file; paths and globs are relative to the run file';
    if (mustExist) for (const { path } of empty) this.#problems.add({ file: path, message });
    return files;
  }

  async #read({ file, source }: SourceFile, kind: RowKind, holdsPredictions: boolean, take: (sheet: Sheet) => void) {
    const { metadataColumns, predictionFields, labelColumn } = this.plan;
    try {
      const whole = { table: await readTable(this.tree, file, source), fields: source.fields ?? {}, labels: undefined };
      const { table, fields, labels } = labelColumn ? takeLabels(whole.table, whole.fields, labelColumn) : whole;
      this.#labelsByRow = labels;
      if (kind !== 'prediction') refusePromptfooTests(table, 'input' in fields);
      const sheet = sheetOf(table, { kind, fields, holdsPredictions, metadataColumns, predictionFields });
      restoreListCells(sheet);
      await parseCheckCells(sheet);
      take(sheet);
    } catch (error) {
      this.#problems.addFault(error, { file });
    }
  }

  /** With a `style`, each row holds its item's prediction too. */
  #takeItems(sheet: Sheet, source: Source, style: PredictionStyle | null): void {
    const { file, textOnly } = sheet;
    refuseSharedColumn(sheet);
    requireInput(sheet, this.plan.predictions === 'predictor');

    sheet.forEachRow(this.#problems, (row, layout, line) => {
      const { roles } = layout;
      const id = nameOf(roles.item_id?.read(row), 'item_id');
      const scope = nameOf(roles.scope?.read(row), 'scope') ?? source.scope ?? this.plan.defaultScope;
      const repeat = repeatOf(roles.repeat?.read(row));
      const input = roles.input?.read(row);
      if (id === null) refuseStrayRow(row, layout, sheet);
      const itemId = id ?? this.#makeId(input ?? expectedIn(row, layout, textOnly), scope, repeat ?? 1);
      const item = itemOf(row, layout, textOnly, { id: itemId, scope, source: { file, line } });
      // An empty array would reserve sixteen slots at its first use.
      const entry = this.#index.add({ item, generatedId: id === null, predictions: new Array(2) }, repeat ?? 1);
      if (style) this.#place(entry, repeat, predictionIn(row, layout, style), item.source);
      this.#keepLabel(row, entry, style && (repeat ?? 1), item.source);
    });
  }

  #takePredictions(sheet: Sheet, one: SourceFile, itemsAreWhole: boolean): void {
    refuseSharedColumn(
      sheet,
      [...this.#expectedPaths].flatMap(([other, paths]) => (haveSameRows(one, other) ? paths : [])),
    );
    requireReference(sheet);
    const style = predictionStyleOf(sheet);
    if (!itemsAreWhole) return;

    sheet.forEachRow(this.#problems, (row, layout, line) => {
      const { roles } = layout;
      const repeat = repeatOf(roles.repeat?.read(row));
      const entry = this.#index.find({
        id: nameOf(roles.item_id?.read(row), 'item_id'),
        input: roles.input?.read(row) ?? undefined,
        scope: nameOf(roles.scope?.read(row), 'scope') ?? one.source.scope ?? null,
        repeat: repeat ?? 1,
      });
      const place = { file: sheet.file, line };
      this.#place(entry, repeat, predictionIn(row, layout, style), place);
      this.#keepLabel(row, entry, repeat ?? 1, place);
    });
  }

  #keepLabel(row: JsonObject, { item }: Entry, repeat: number | null, place: Place): void {
    const value = this.#labelsByRow?.get(row);
    if (value !== undefined) this.#labels.push({ item, repeat, value, place });
  }

  #place({ item, predictions }: Entry, repeat: number | null, prediction: Prediction | undefined, place: Place): void {
    if (repeat !== null) this.#repeats.add(repeat, place);
    const slot = repeat ?? 1;
    // A row without a prediction takes its slot too, as undefined.
    if (slot in predictions) {
      const which = `${quoted(item.id)}${repeat === null ? '' : `, repeat ${repeat}`}`;
      throw new RowFault(`duplicate prediction for the item ${which}; delete one, or give each its own "repeat"`);
    }
    predictions[slot] = prediction;
  }
}

/** A note, or a row of units, must not become an item. */
function refuseStrayRow(row: JsonObject, { roles }: Layout, sheet: Sheet): void {
  const parts = [roles.input, roles.expected_output, roles.prediction, roles.checks];
  const lacks = sheet.textOnly ? isBlank : isAbsent;
  const hasParts = (layout: Layout) => layout.roles.input ?? layout.roles.expected_output;
  if (parts.every((part) => lacks(part?.read(row))) && sheet.layouts.some(hasParts)) {
    throw new RowFault(
      'this row has no id, input, expected output or prediction; complete it, or delete it if it is a note',
    );
  }
}

function limitCases(items: number, repeats: number): void {
  if (items * repeats <= MAX_CASES) return;
  const cases = `${counted(items, 'item')} with ${counted(repeats, 'repeat')}`;
  throw new InputError({ message: `${cases} are more than ${withCommas(MAX_CASES)} cases; split the run` });
}
