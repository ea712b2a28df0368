import { asStructure, isObject, type JsonObject } from '../core/values.js';
import { InputError } from '../errors.js';
import type { Table } from './formats/table.js';

const isAssertion = (value: unknown) => isObject(value) && ('type' in value || '$ref' in value);

function hasAssertions(row: JsonObject): boolean {
  return row.assert !== undefined && [asStructure(row.assert)].flat().some(isAssertion);
}

export function holdsPromptfooTests({ rows }: Table, isInputNamed: boolean): boolean {
  const [first = {}] = rows;
  const hasColumns = Object.keys(first).some((column) => /^__expected\d*$/.test(column));
  const hasOnlyVars = !isInputNamed && isObject(first.vars) && Object.keys(first).every(isTestKey);
  return hasColumns || hasOnlyVars || rows.some(hasAssertions);
}

/** Read as items, their assertions would be ignored or compared as text. */
export function refusePromptfooTests(table: Table, isInputNamed: boolean): void {
  if (!holdsPromptfooTests(table, isInputNamed)) return;
  const { file } = table;
  const remedy = `convert the suite with \`scoregate init promptfooconfig.yaml\`, or only this file with \`scoregate init ${file}\``;
  throw new InputError({
    file,
    message: `these are promptfoo tests, and their assertions would not be checked; ${remedy}`,
  });
}

const isTestKey = (key: string) => ['vars', 'assert', 'description', 'metadata', 'options', 'threshold'].includes(key);
