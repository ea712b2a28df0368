import { parseJson } from './json-text.js';
import { MAX_YAML_BYTES } from './limits.js';
import { type Outline, outlineAt, type ParsedDocument } from './outline.js';
import { readText, tooLarge } from './read.js';
import type { FileTree } from './tree.js';

export interface Document {
  /** Null for a document that holds nothing. */
  value: unknown;
  outline: Outline;
  /** The line of the key at this path, or of its nearest ancestor. */
  lineOf(path: readonly PropertyKey[]): number | undefined;
}

/** One YAML or JSON document, such as a run file or a schema. */
export async function readDocument(tree: FileTree, path: string): Promise<Document> {
  const format = /\.json$/i.test(path) ? 'json' : 'yaml';
  const { value, outline } = await parseDocument(await readText(tree, path), path, format);
  return { value, outline, lineOf: (keys) => outlineAt(outline, keys).line };
}

export async function parseDocument(text: string, file: string, format: 'json' | 'yaml'): Promise<ParsedDocument> {
  if (text.trim() === '') return { value: null, outline: { line: 1 } };
  // JSON is YAML too, and its parser loads and runs much faster.
  const isJson = format === 'json' || parseJson(text) !== undefined;
  if (isJson) return (await import('./json-document.js')).parseJsonDocument(text, file);
  if (text.length > MAX_YAML_BYTES) throw tooLarge(file, MAX_YAML_BYTES);
  return (await import('./yaml-document.js')).parseYamlDocument(text, file);
}
