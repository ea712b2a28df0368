import { isObject, type JsonObject } from '../core/values.js';
import { InputError } from '../errors.js';
import { readDocument } from '../files/document.js';
import type { FileTree } from '../files/tree.js';
import { unconfirmedWriteTools } from './write-tools.js';

export interface StaticCheck {
  name: 'required_files' | 'manifest_valid' | 'write_tools_confirmation';
  passed: boolean;
  /** Completes `static check failed: <name> (<detail>)`. */
  detail: string;
  /** The tools at fault, which `detail` does not name. */
  culprits?: string[];
}

interface ManifestConfig {
  path: string;
  /** Gives the manifest's faults in words, or null. */
  validate?: ((value: unknown) => string | null) | undefined;
}

export interface StaticChecksConfig {
  required_files?: string[] | undefined;
  manifest?: ManifestConfig | undefined;
}

/** Runs the checks that the config declares. Its paths are paths of the FileTree. */
export async function runStaticChecks(tree: FileTree, config: StaticChecksConfig): Promise<StaticCheck[]> {
  return [
    ...(config.required_files?.length ? [await checkFiles(tree, config.required_files)] : []),
    ...(config.manifest ? await checkManifest(tree, config.manifest) : []),
  ];
}

async function checkFiles(tree: FileTree, paths: string[]): Promise<StaticCheck> {
  const missing: string[] = [];
  for (const path of paths) if ((await tree.find(path)).length === 0) missing.push(path);
  const passed = missing.length === 0;
  return { name: 'required_files', passed, detail: passed ? 'none is missing' : `missing: ${missing.join(', ')}` };
}

async function checkManifest(tree: FileTree, { path, validate }: ManifestConfig): Promise<StaticCheck[]> {
  const manifest = await readManifest(tree, path);
  if (manifest instanceof InputError) {
    return [{ name: 'manifest_valid', passed: false, detail: manifest.message }, unchecked(`${path} cannot be read`)];
  }
  const fault = validate?.(manifest) ?? null;
  const detail = fault === null ? `${path} is valid` : `${path}: ${fault}`;
  return [{ name: 'manifest_valid', passed: fault === null, detail }, checkWriteTools(manifest, path)];
}

async function readManifest(tree: FileTree, path: string): Promise<JsonObject | InputError> {
  try {
    const { value } = await readDocument(tree, path);
    if (isObject(value) && Object.keys(value).length > 0) return value;
    return new InputError({ file: path, message: 'a manifest must hold keys and values, such as "name: my-skill"' });
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function checkWriteTools(manifest: JsonObject, path: string): StaticCheck {
  const culprits = unconfirmedWriteTools(manifest);
  if (culprits === null) return unchecked(`"tools" in ${path} is neither a list nor a map`);
  const detail = 'All write tools require explicit user confirmation';
  return { name: 'write_tools_confirmation', passed: culprits.length === 0, detail, culprits };
}

function unchecked(cause: string): StaticCheck {
  return { name: 'write_tools_confirmation', passed: false, detail: `${cause}, so no tool could be checked` };
}
