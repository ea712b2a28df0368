import { parse, tokenize } from '@huggingface/jinja';
import { messageOf } from '../errors.js';
import { type Inserted, RAW_BLOCK, TemplateError } from './template.js';

/** The library does not export the types of its syntax tree. These are the fields that are read here. */
export interface Node {
  type: string;
  value?: unknown;
  operator?: { value: string };
  left?: Node;
  object?: Node;
  property?: Node;
  operand?: Node;
  argument?: Node;
  callee?: Node;
  filter?: Node;
  args?: Node[];
  test?: Node;
  condition?: Node;
  body?: Node[];
  alternate?: Node[];
  defaultBlock?: Node[];
  /** Set here, on an expression that is only tested and so may be undefined. */
  isOptional?: boolean;
  /** Set here, on a node of the type `Output`: what to print, and what is known of it. */
  printed?: Node;
  facts?: Omit<Inserted, 'value'>;
}

const TAG = /\{\{.*?(?:\}\}+|$)|\{%.*?(?:%\}|$)|\{#.*?(?:#\}|$)/gs;
const SILENT = ['Set', 'Macro', 'Comment', 'Break', 'Continue'];

export const ODD_KEY = 'write a key with spaces, hyphens or non-English letters as {{ input["first name"] }}';

export const lineAt = (text: string, index: number): number => text.slice(0, index).split('\n').length;

export const filterOf = (node: Node): Node | undefined => node.filter?.callee ?? node.filter;

/** `safe` does nothing. */
function lastFilter(node: Node): string | undefined {
  const name = filterOf(node)?.value as string | undefined;
  return name === 'safe' && node.operand ? lastFilter(node.operand) : name;
}

/** The expression, such as `user.name`, as far as it is a plain path. */
export function pathOf(node: Node | undefined): string[] {
  if (node === undefined) return [];
  if (node.type === 'Identifier') return [String(node.value)];
  const inner = pathOf(node.object ?? node.operand ?? node.callee ?? node.left);
  return node.property?.value === undefined ? inner : [...inner, String(node.property.value)];
}

function markOptional(node: Node | undefined): void {
  if (node === undefined) return;
  node.isOptional = true;
  const isLogical = ['and', 'or', 'not'].includes(node.operator?.value ?? '');
  const inner = isLogical ? Object.values(node).filter((child) => child?.type !== undefined) : [node.object];
  inner.forEach(markOptional);
}

/** Visits every node. Gives the names that the template may read. */
function annotate(part: unknown, names: Set<string>): Set<string> {
  if (typeof part !== 'object' || part === null) return names;
  const node = part as Node;
  const filter = filterOf(node);
  if (node.type === 'Identifier') names.add(String(node.value));
  // Nunjucks, and so promptfoo, has another name for it.
  if (filter?.value === 'dump') filter.value = 'tojson';
  if (node.type === 'TestExpression' || filter?.value === 'default') markOptional(node.operand);
  else markOptional(node.test ?? node.condition ?? (node.operator?.value === 'or' ? node.left : undefined));
  for (const child of part instanceof Map ? part : Object.values(part)) annotate(child, names);
  return names;
}

/** Wraps whatever prints to the result. What a macro or a `set` block prints is only part of a value. */
function withOutputs(block: Node[] = []): Node[] {
  return block.map((node) => {
    if (SILENT.includes(node.type)) return node;
    if (node.type === 'If') return { ...node, body: withOutputs(node.body), alternate: withOutputs(node.alternate) };
    if (node.type === 'For') {
      return { ...node, body: withOutputs(node.body), defaultBlock: withOutputs(node.defaultBlock) };
    }
    const facts = { root: pathOf(node)[0], filter: lastFilter(node) };
    return { type: 'Output', printed: node, facts };
  });
}

/** The first tag that is wrong by itself. The library's errors have no place. */
function firstBadTag(text: string): RegExpExecArray | undefined {
  return [...text.matchAll(TAG)].find(([tag]) => {
    try {
      const tokens = tokenize(tag);
      // One tag of a block is never a whole template.
      if (!tag.startsWith('{%')) parse(tokens);
      return false;
    } catch {
      return true;
    }
  });
}

function syntaxError(source: string, error: unknown): TemplateError {
  const text = source.replace(RAW_BLOCK, (block) => block.replace(/\S/g, ' '));
  const tag = firstBadTag(text);
  // At the end of its tokens, the library fails with a TypeError that says nothing.
  const cause = error instanceof TypeError ? 'a tag or a block is not closed' : messageOf(error);
  const remedy = /^\{\{[\p{L}\p{M}\d\s_]+\}\}$/u.test(tag?.[0] ?? '')
    ? ODD_KEY
    : 'to keep braces as text, put them between {% raw %} and {% endraw %}';
  return new TemplateError(`the template is not valid (${cause}); ${remedy}`, tag && lineAt(text, tag.index));
}

export function parseTemplate(source: string): { program: Node; names: Set<string> } {
  // The library has no raw blocks, and drops one final line break.
  const text = `${source.replace(RAW_BLOCK, (_block, raw: string) => `{{ ${JSON.stringify(raw)} }}`)}\n`;
  try {
    const { body } = parse(tokenize(text)) as Node;
    const names = annotate(body, new Set());
    return { program: { type: 'Program', body: withOutputs(body) }, names };
  } catch (error) {
    throw syntaxError(source, error);
  }
}
