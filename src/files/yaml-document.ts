import {
  type Alias,
  type ErrorCode,
  isAlias,
  isMap,
  isScalar,
  LineCounter,
  type ParsedNode,
  parseDocument,
  type Scalar,
  type YAMLError,
  type YAMLMap,
} from 'yaml';
import { withCommas } from '../contracts/figures.js';
import { isObject } from '../contracts/values.js';
import { InputError } from '../errors.js';
import { MAX_ALIASED_VALUES, MAX_NESTING, TOO_DEEP } from './limits.js';
import { duplicateKey, type Outline, type ParsedDocument } from './outline.js';

const FAULTS: Partial<Record<ErrorCode, string>> = {
  BAD_DQ_ESCAPE: 'a backslash in double quotes starts no escape; use single quotes',
  BAD_SCALAR_START: 'a text starts with a character that YAML reserves; put it in quotes',
  BLOCK_AS_IMPLICIT_KEY: 'a key follows another; check the indentation, and put a text that holds ": " in quotes',
  MULTIPLE_DOCS: 'a second document starts here; delete the --- line, and write records as one list',
  RESOURCE_EXHAUSTION: TOO_DEEP,
  TAB_AS_INDENT: 'the line is indented with a tab; use spaces',
  TAG_RESOLVE_FAILED: 'a text that starts with ! is taken for a tag; put it in quotes',
};
const NO_BREAK_SPACE = /^[ \w-]*:\u00a0|^ *-?\u00a0/m;

/**
 * The library's own conversion takes quadratic time over aliases and keys, so its syntax tree is converted here, in
 * the one pass that also takes the outline.
 */
export function parseYamlDocument(written: string, file: string): ParsedDocument {
  const text = written.replace(/\r\n?/g, '\n');
  const lineCounter = new LineCounter();
  const lineAt = (offset: number) => lineCounter.linePos(offset).line;
  const refuse = (offset: number, message: string) => new InputError({ file, line: lineAt(offset), message });
  const anchors = new Map<string, ParsedNode>();
  const targets = new Map<Alias, ParsedNode>();
  let aliasedValues = 0;

  /** `via` is the outermost alias that is being expanded. */
  function convert(node: ParsedNode | null, outline: Outline, depth: number, via?: Alias.Parsed): unknown {
    if (node === null) return null;
    if (via && ++aliasedValues > MAX_ALIASED_VALUES) {
      throw refuse(via.range[0], `the aliases stand for more than ${withCommas(MAX_ALIASED_VALUES)} values; use fewer`);
    }
    if (isAlias(node)) return convert(targetOf(node), outline, depth, via ?? node);
    if (node.anchor && !via) anchors.set(node.anchor, node);
    if (isScalar(node)) return convertScalar(node, outline);
    if (depth === MAX_NESTING) throw refuse(node.range[0], TOO_DEEP);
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
    if (!target) throw refuse(alias.range[0], 'this alias has no anchor; put a text that starts with * in quotes');
    targets.set(alias, target);
    return target;
  }

  function convertScalar({ value, source, type, range }: Scalar.Parsed, outline: Outline): unknown {
    if (type === 'PLAIN') refuseNoBreakSpace(range[0], range[1]);
    if (Number.isFinite(value) && String(value) !== source) outline.spelling = source;
    return value;
  }

  function convertMap(map: YAMLMap.Parsed, children: Map<string, Outline>, depth: number, via?: Alias.Parsed) {
    const entries: [string, unknown][] = [];
    const inherited = new Map<string, [unknown, Outline | undefined]>();
    for (const { key, value } of map.items) {
      const [offset] = key.range;
      if (!isScalar(key)) throw refuse(offset, 'a key must be text; put a text that starts with { or [ in quotes');
      const child: Outline = { line: lineAt(offset) };
      const name = key.source;
      const earlier = children.get(name);
      if (earlier) throw refuse(offset, duplicateKey(name, earlier.line));
      convert(key, { line: child.line }, depth, via);
      const content = convert(value, child, depth, via);
      if (name !== '<<' || key.type !== 'PLAIN') {
        children.set(name, child);
        entries.push([name, content]);
        continue;
      }
      for (const [index, merged] of [content].flat().entries()) {
        if (!isObject(merged)) throw refuse(offset, '<< takes a mapping, or a list of them');
        const places = (Array.isArray(content) ? child.children?.get(String(index)) : child)?.children;
        for (const [field, held] of Object.entries(merged)) {
          if (!inherited.has(field)) inherited.set(field, [held, places?.get(field)]);
        }
      }
    }
    for (const [field, [held, place]] of inherited) {
      if (children.has(field)) continue;
      if (place) children.set(field, place);
      entries.push([field, held]);
    }
    return Object.fromEntries(entries);
  }

  function refuseNoBreakSpace(start: number, end: number): void {
    const found = NO_BREAK_SPACE.exec(text.slice(start, end));
    if (found) throw refuse(start + found.index, 'a no-break space stands where YAML needs a plain one; retype it');
  }

  const options = { lineCounter, schema: 'core', resolveKnownTags: false, uniqueKeys: false, prettyErrors: false };
  const { contents, errors, warnings } = parseDocument(text, options);
  const fault = errors[0] ?? warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
  if (fault) {
    refuseNoBreakSpace(0, text.length);
    throw refuse(fault.pos[0], `this is not valid YAML: ${describeFault(fault)}`);
  }
  const outline = { line: 1 };
  return { value: convert(contents, outline, 0), outline };
}

/** The library's messages quote the document after a colon. */
function describeFault({ code, message }: YAMLError): string {
  return FAULTS[code] ?? message.replace(/(?<! ): .*/s, '').replace(/^./, (letter) => letter.toLowerCase());
}
