import { foldName } from '../core/names.js';
import { canonicalJson, isObject, type JsonObject } from '../core/values.js';

/**
 * The names of the manifest's tools that can write without asking; null when its `tools` cannot be read as tools.
 * Write access is recognised generously and confirmation strictly, so that an odd spelling fails the check.
 */
export function unconfirmedWriteTools(manifest: JsonObject): string[] | null {
  const tools = valuesOf(manifest, 'tools').map((value) => value ?? []);
  if (tools.some((value) => typeof value !== 'object')) return null;
  return tools.flatMap((value) => search(value, 'tools'));
}

/** Tools may be a list, a map by name, or groups of either. */
function search(node: unknown, label: string): string[] {
  if (Array.isArray(node)) return node.flatMap((child, index) => search(child, `${label}[${index}]`));
  if (!isObject(node)) return [];
  const access = valuesOf(node, 'access');
  if (access.length === 0) return Object.entries(node).flatMap(([key, child]) => search(child, key));
  const safe = node.requires_confirmation === true || !/write/i.test(canonicalJson(access));
  return safe ? [] : [typeof node.name === 'string' ? node.name : label];
}

function valuesOf(object: JsonObject, key: string): unknown[] {
  return Object.entries(object).flatMap(([name, value]) => (foldName(name) === key ? [value] : []));
}
