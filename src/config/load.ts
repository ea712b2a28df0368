import type { Problems } from '../core/problems.js';
import { isObject, type JsonObject } from '../core/values.js';
import { InputError, type Place } from '../errors.js';
import { readDocument } from '../files/document.js';
import { outlineAt } from '../files/outline.js';
import { besideFile } from '../files/paths.js';
import type { FileTree } from '../files/tree.js';
import { keepNumbersAsTyped } from './check-spelling.js';
import { type Fault, parseWritten } from './faults.js';
import type { MetricSetting } from './metric.js';
import { fileOf, readSchema, resolveMetric, schemaFile } from './named-files.js';
import { resolvePredict } from './predict-files.js';
import { RunFile } from './run-file.js';

export interface RunConfig {
  file: string;
  /** With every path made a path of the tree, and every schema read in. */
  settings: RunFile;
  /** The schema and module files that it names. */
  namedFiles: string[];
  placeOf(...path: PropertyKey[]): Place;
}

export interface NamedMetric {
  scope: string;
  name: string;
  setting: MetricSetting;
}

export function metricsIn({ evaluators }: RunFile): NamedMetric[] {
  return Object.entries(evaluators).flatMap(([scope, { metrics }]) =>
    Object.entries(metrics).map(([name, setting]) => ({ scope, name, setting })),
  );
}

/** What is left without the faulty keys, so that the data can still be checked. */
function salvage(value: unknown, faults: readonly Fault[]): RunFile | undefined {
  const copy = structuredClone(value);
  for (const { path } of faults) {
    const parent = path.slice(0, -1).reduce((part, key) => (part as JsonObject | undefined)?.[String(key)], copy);
    if (isObject(parent)) delete parent[String(path.at(-1))];
  }
  return RunFile.safeParse(copy).data;
}

function resolvePaths(file: string, written: RunFile): RunFile {
  const beside = (path: string): string => besideFile(file, path);
  const withPath = <T extends { path: string }>(owner: T): T => ({ ...owner, path: beside(owner.path) });
  const { required_files, manifest } = written.static_checks;
  return {
    ...structuredClone(written),
    items: written.items.map(withPath),
    predictions: written.predictions?.map(withPath),
    predict: written.predict && resolvePredict(file, written.predict),
    static_checks: { required_files: required_files?.map(beside), manifest: manifest && withPath(manifest) },
    package: written.package && { include: written.package.include.map(beside) },
    protect: written.protect.map(beside),
    ignore: written.ignore.map(beside),
  };
}

/** Adds what is wrong to `problems`, and throws only when too little is left to go on. */
export async function loadRunFile(tree: FileTree, file: string, problems: Problems): Promise<RunConfig> {
  if ((await tree.size(file)) === null) {
    throw new InputError({
      file,
      message: 'there is no such run file; name another, or write one with `scoregate init`',
    });
  }
  const { value, outline, lineOf } = await readDocument(tree, file);
  if (isObject(value)) keepNumbersAsTyped(value.checks, outlineAt(outline, ['checks']));
  const placeOf = (...path: PropertyKey[]): Place => ({ file, line: lineOf(path) });
  const parsed = parseWritten(RunFile, value, 'the run file');
  const faults = (parsed.faults ?? []).map(({ path, message }) => ({ ...placeOf(...path), message }));
  for (const fault of faults.sort((a, b) => (a.line ?? 0) - (b.line ?? 0))) problems.add(fault);
  const written = parsed.faults ? salvage(value, parsed.faults) : parsed.data;
  if (written === undefined) throw problems.error();

  const settings = resolvePaths(file, written);
  const named: (string | null)[] = [];
  for (const { setting } of metricsIn(settings)) {
    named.push(fileOf(file, setting));
    Object.assign(setting, await problems.attempt(() => resolveMetric(tree, file, setting)));
  }
  for (const owner of [settings.output_contract, settings.static_checks.manifest]) {
    if (owner?.schema === undefined) continue;
    named.push(schemaFile(file, owner.schema));
    Object.assign(owner, { schema: await problems.attempt(() => readSchema(tree, file, owner.schema)) });
  }
  return { file, settings, namedFiles: named.filter((path) => path !== null), placeOf };
}
