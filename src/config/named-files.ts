import { foldName } from '../core/names.js';
import { asStructure } from '../core/values.js';
import { readDocument } from '../files/document.js';
import { besideFile } from '../files/paths.js';
import type { FileTree } from '../files/tree.js';
import { isModule, type MetricSetting, moduleFile } from './metric.js';

/** The file that a `schema` value names, or null for a schema written in place. */
export function schemaFile(runFile: string, schema: unknown): string | null {
  return typeof schema === 'string' && asStructure(schema) === schema ? besideFile(runFile, schema) : null;
}

export async function readSchema(tree: FileTree, runFile: string, schema: unknown): Promise<unknown> {
  const file = schemaFile(runFile, schema);
  return file === null ? asStructure(schema) : (await readDocument(tree, file)).value;
}

/** The module or schema file that a metric names, if any. */
export function fileOf(runFile: string, setting: MetricSetting): string | null {
  const module = moduleFile(setting);
  if (module !== undefined) return besideFile(runFile, module);
  return foldName(setting.evaluator) === 'jsonschema' ? schemaFile(runFile, setting.evaluator_params.schema) : null;
}

/** Gives a module its path in the tree, and puts a schema in place of its path, since a service reads no file. */
export async function resolveMetric(tree: FileTree, runFile: string, setting: MetricSetting): Promise<MetricSetting> {
  const file = fileOf(runFile, setting);
  if (file === null) return setting;
  if (isModule(setting)) return { ...setting, framework: 'module', evaluator: besideFile(runFile, setting.evaluator) };
  const schema = (await readDocument(tree, file)).value;
  return { ...setting, evaluator_params: { ...setting.evaluator_params, schema } };
}
