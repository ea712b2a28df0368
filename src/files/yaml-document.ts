import { type Alias, isAlias, isMap, isScalar, type ParsedNode, type Scalar, type YAMLMap } from 'yaml';
import { withCommas } from '../core/format.js';
import { isObject } from '../core/values.js';
import { MAX_ALIASED_VALUES, MAX_NESTING, TOO_DEEP } from './limits.js';
import { duplicateKey, type Outline, outlineAt, type ParsedDocument } from './outline.js';
import { parseYamlSyntax } from './yaml-syntax.js';

/** The library's `toJS` takes quadratic time over aliases, and does not say on which line a merged key is. */
export function parseYamlDocument(text: string, file: string): ParsedDocument {
  const { root, lineAt, errorAt, checkSpaces } = parseYamlSyntax(text, file);
  const anchors = new Map<string, ParsedNode>();
  const targets = new Map<Alias, ParsedNode>();
  let aliasedValues = 0;

  /** `via` is the outermost alias that is being expanded. */
  function convert(node: ParsedNode | null, outline: Outline, depth: number, via?: Alias.Parsed): unknown {
    if (node === null) return null;
    if (via && ++aliasedValues > MAX_ALIASED_VALUES) {
      throw errorAt(
        via.range[0],
        `the aliases stand for more than ${withCommas(MAX_ALIASED_VALUES)} values; use fewer`,
      );
    }
    if (isAlias(node)) return convert(targetOf(node), outline, depth, via ?? node);
    if (node.anchor && !via) anchors.set(node.anchor, node);
    if (isScalar(node)) return convertScalar(node, outline);
    if (depth === MAX_NESTING) throw errorAt(node.range[0], TOO_DEEP);
    const children = new Map<string, Outline>();
    outline.children = children;
    if (isMap(node)) return convertMap(node, children, depth + 1, via);
    return node.items.map((item, index) => {
      const child = { line: lineAt(item.range[0]) };
      children.set(String(index), child);
      return convert(item, child, depth + 1, via);
    });
  }

  function targetOf(alias: Alias.Parsed): ParsedNode {
    const target = targets.get(alias) ?? anchors.get(alias.source);
    if (!target) throw errorAt(alias.range[0], 'this alias has no anchor; put a text that starts with * in quotes');
    targets.set(alias, target);
    return target;
  }

  function convertScalar({ value, source, type, range }: Scalar.Parsed, outline: Outline): unknown {
    if (type === 'PLAIN') checkSpaces(range[0], range[1]);
    if (Number.isFinite(value) && String(value) !== source) outline.spelling = source;
    return value;
  }

  function convertMap(map: YAMLMap.Parsed, children: Map<string, Outline>, depth: number, via?: Alias.Parsed) {
    const entries: [string, unknown][] = [];
    const inherited: [string, unknown, Outline][] = [];
    for (const { key, value } of map.items) {
      const [offset] = key.range;
      if (!isScalar(key)) throw errorAt(offset, 'a key must be text; put a text that starts with { or [ in quotes');
      const earlier = children.get(key.source);
      if (earlier) throw errorAt(offset, duplicateKey(key.source, earlier.line));
      const child: Outline = { line: lineAt(offset) };
      convert(key, { line: child.line }, depth, via);
      const content = convert(value, child, depth, via);
      if (key.source !== '<<' || key.type !== 'PLAIN') {
        children.set(key.source, child);
        entries.push([key.source, content]);
        continue;
      }
      for (const [index, merged] of [content].flat().entries()) {
        if (!isObject(merged)) throw errorAt(offset, '<< takes a mapping, or a list of them');
        const outline = outlineAt(child, Array.isArray(content) ? [index] : []);
        for (const name in merged) inherited.push([name, merged[name], outlineAt(outline, [name])]);
      }
    }
    for (const [name, content, child] of inherited) {
      if (children.has(name)) continue;
      children.set(name, child);
      entries.push([name, content]);
    }
    return Object.fromEntries(entries);
  }

  const outline = { line: 1 };
  return { value: convert(root, outline, 0), outline };
}
