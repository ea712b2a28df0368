import type { Role } from '../config/source.js';
import { InputError } from '../errors.js';
import { fieldsLine, listed, overlap, quoted } from './columns.js';
import { predictionParts } from './layout.js';
import type { PredictionStyle } from './prediction-row.js';
import { isRecognised } from './roles.js';
import type { Sheet } from './sheet.js';

// Each check here refuses a whole file whose columns cannot be what the run takes them for.

const hasRole = ({ layouts }: Sheet, role: Role) => layouts.some(({ roles }) => roles[role]);

export function pathsFor({ layouts }: Sheet, role: Role): string[] {
  return [...new Set(layouts.flatMap(({ roles }) => roles[role]?.cells.map(({ path }) => path) ?? []))];
}

/** A column that is compared with itself would pass anything. */
export function refuseSharedColumn(sheet: Sheet, expectedAsItems: readonly string[] = []): void {
  const predicted = pathsFor(sheet, 'prediction');
  const expected = [...expectedAsItems, ...pathsFor(sheet, 'expected_output')];
  const shared = expected.find((path) => predicted.some((other) => overlap(path, other)));
  if (shared === undefined) return;
  const message = `the column ${quoted(shared)} would be both the expected output and the prediction; name another for one of them in "fields"`;
  throw new InputError({ file: sheet.file, message });
}

/** An item can do without an input, unless a predictor needs it, or nothing else in the file is known either. */
export function requireInput(sheet: Sheet, isPredicted: boolean): void {
  if (hasRole(sheet, 'input')) return;
  const unknown = sheet.columns.filter((name) => !isRecognised(name) && !sheet.reading.metadataColumns.includes(name));
  const isUsable = isPredicted
    ? hasRole(sheet, 'item_id') && unknown.length === 0
    : (['item_id', 'expected_output', 'prediction', 'checks'] as const).some((role) => hasRole(sheet, role)) ||
      hasPredictionParts(sheet);
  if (!isUsable) throw missing(sheet, 'input', '');
}

export function requireReference(sheet: Sheet): void {
  if (hasRole(sheet, 'item_id') || hasRole(sheet, 'input')) return;
  throw missing(sheet, 'item_id', ': predictions are matched by id or by input, never by position');
}

/** Item rows hold a prediction only on evidence: their other columns may as well be notes on the item. */
export function predictionStyleOf(sheet: Sheet): PredictionStyle {
  const { reading, layouts } = sheet;
  const style = { isColumns: false, predictionFields: reading.predictionFields };
  if (hasRole(sheet, 'prediction') || hasPredictionParts(sheet)) return style;
  const looksLikeItems = reading.kind === 'both' || hasRole(sheet, 'expected_output');
  if (!looksLikeItems && layouts.some(({ joins }) => joins.prediction.length > 0)) return { ...style, isColumns: true };
  if (layouts.some(({ error }) => error)) return style;
  throw missing(
    sheet,
    'prediction',
    reading.kind === 'both' ? ', or add "predictions" or "predict" to the run file' : '',
  );
}

function hasPredictionParts({ layouts, reading }: Sheet): boolean {
  return layouts.some((layout) => predictionParts(layout, reading.predictionFields).length > 0);
}

function missing({ file, columns }: Sheet, role: Role, more: string): InputError {
  const example = fieldsLine({ [role]: 'COLUMN' });
  const message = `no column is recognised as the ${role} among ${listed(columns)}; name it with ${example} in the source${more}`;
  return new InputError({ file, message });
}
