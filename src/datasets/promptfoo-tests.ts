import { asStructure, isObject, type JsonObject } from '../core/values.js';
import { InputError } from '../errors.js';
import type { Table } from './formats/table.js';

const MESSAGE =
  'these are promptfoo tests, and their assertions would not be checked; convert the suite with: scoregate init promptfooconfig.yaml';

const isAssertion = (value: unknown) => isObject(value) && ('type' in value || '$ref' in value);

function hasAssertions(row: JsonObject): boolean {
  return row.assert !== undefined && [asStructure(row.assert)].flat().some(isAssertion);
}

/** Read as items, their assertions would be ignored or compared as text. */
export function refusePromptfooTests({ file, rows }: Table, isInputNamed: boolean): void {
  const [first = {}] = rows;
  const hasColumns = Object.keys(first).some((column) => /^__expected\d*$/.test(column));
  const hasOnlyVars = !isInputNamed && isObject(first.vars) && Object.keys(first).every(isTestKey);
  if (hasColumns || hasOnlyVars || rows.some(hasAssertions)) throw new InputError({ file, message: MESSAGE });
}

const isTestKey = (key: string) => ['vars', 'assert', 'description', 'metadata', 'options', 'threshold'].includes(key);
