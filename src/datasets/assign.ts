import type { Role, Source } from '../config/source.js';
import { RowFault } from '../core/problems.js';
import { asStructure } from '../core/values.js';
import { type Cell, type Field, fieldsLine, findCell, gather, listed, quoted, wholeColumn } from './columns.js';
import { splitLastReply } from './last-reply.js';
import { PREDICTION_ROLES, roleOf } from './roles.js';

/** What a file's rows are read for. `both` is an item and its prediction in one row. */
export type RowKind = 'item' | 'prediction' | 'both';

/** How one file is read. */
export interface Reading {
  kind: RowKind;
  fields: NonNullable<Source['fields']>;
  /** What a column named `answer` holds in this file, if anything. */
  answer: 'expected_output' | 'prediction' | null;
}

/** Where a role's value comes from: one cell, or several that build an object. */
interface Origin {
  cells: Cell[];
  read: Cell['read'];
}

export type Origins = Partial<Record<Role, Origin>>;

const ITEM_ROLES: readonly Role[] = [
  'expected_output',
  'expected_status',
  'expected_tools',
  'checks',
  'metadata',
  'dataset_name',
];

export function isRead(role: Role, kind: RowKind): boolean {
  if (kind === 'both') return true;
  return kind === 'item' ? !PREDICTION_ROLES.includes(role) && role !== 'tool_calls' : !ITEM_ROLES.includes(role);
}

export function pathsOf(mapping: string | Record<string, string> | undefined): string[] {
  return typeof mapping === 'string' ? [mapping] : Object.values(mapping ?? {});
}

/** `answer` is settled for the whole file, so that a row that lacks a column cannot change what it means. */
export function readingOf(columns: readonly string[], kind: RowKind, named: Reading['fields']): Reading {
  // In the results of an OpenAI or Anthropic batch, `id` is the provider's own.
  const isBatch = kind === 'prediction' && columns.includes('custom_id') && !columns.includes('item_id');
  const fields = isBatch ? { item_id: 'custom_id', ...named } : named;
  const reading: Reading = { kind, fields, answer: null };
  const free = unclaimed(columns, mappedOrigins(columns, fields));
  const answer = free.find((column) => roleOf(column) === 'answer');
  if (answer === undefined) return reading;
  const lacks = (role: Role) => fields[role] === undefined && !free.some((column) => roleOf(column) === role);
  const couldBeExpected = kind !== 'prediction' && lacks('expected_output');
  if (couldBeExpected && kind === 'both' && lacks('prediction')) {
    throw new RowFault(
      `the column ${quoted(answer)} could be the expected output or the prediction, and the file has no other column ` +
        `for either; add ${fieldsLine({ prediction: answer })} to the source, or if it is the expected output, ` +
        'add "predictions" or "predict" to the run file',
    );
  }
  if (couldBeExpected) return { ...reading, answer: 'expected_output' };
  return lacks('prediction') ? { ...reading, answer: 'prediction' } : reading;
}

/** Gives each role its cells: those that `fields` names, else the column that is recognised by its name. */
export function assignRoles(columns: readonly string[], { kind, fields, answer }: Reading): Origins {
  const origins = mappedOrigins(columns, fields);
  const candidates = new Map<Role, string[]>();
  const free = unclaimed(columns, origins);
  for (const column of free) {
    const named = roleOf(column);
    const role = named === 'answer' ? answer : named;
    if (role && fields[role] === undefined) candidates.set(role, [...(candidates.get(role) ?? []), column]);
  }
  // One column may be both the id and the input, or a part of it.
  for (const role of ['item_id', 'input'] as const) {
    const column = columns.find((name) => roleOf(name) === role);
    const other = origins[role === 'input' ? 'item_id' : 'input'];
    const isShared = column !== undefined && other?.cells.some(({ path }) => path === column);
    if (isShared && fields[role] === undefined && !candidates.has(role)) candidates.set(role, [column]);
  }
  const isMatchedById = kind === 'prediction' && (candidates.has('item_id') || 'item_id' in origins);
  for (const [role, names] of candidates) {
    const [name = '', rival] = names;
    if (rival !== undefined && isRead(role, kind) && !(role === 'input' && isMatchedById)) {
      const choice = fieldsLine({ [role]: name });
      throw new RowFault(
        `the columns ${listed(names)} could each be the ${role}; add ${choice} or the like to the source`,
      );
    }
    origins[role] = { cells: names.map(wholeColumn), read: wholeColumn(name).read };
  }
  return origins;
}

/** The columns that no role has taken whole. */
export function unclaimed(columns: readonly string[], origins: Origins): string[] {
  const claimed = new Set(Object.values(origins).flatMap(({ cells }) => cells.map(({ path }) => path)));
  return columns.filter((column) => !claimed.has(column));
}

function mappedOrigins(columns: readonly string[], fields: Reading['fields']): Origins {
  const origins: Origins = {};
  for (const [role, mapping] of Object.entries(fields)) {
    const origin = typeof mapping === 'object' ? builtOrigin(columns, mapping) : cellOrigin(columns, mapping);
    if (origin) origins[role as Role] = origin;
  }
  const isOneConversation = typeof fields.input === 'string' && fields.input === fields.expected_output;
  return isOneConversation && origins.input ? { ...origins, ...conversationOrigins(origins.input) } : origins;
}

/** The closing reply is the expected output, and must not reach the application with the turns before it. */
function conversationOrigins({ cells, read }: Origin): Origins {
  return {
    input: { cells, read: (row) => splitLastReply(read(row))?.before ?? read(row) },
    expected_output: { cells, read: (row) => splitLastReply(read(row))?.reply ?? plainCell(read(row)) },
  };
}

/** A conversation without a closing reply expects nothing. Other text may be its own expected output. */
const plainCell = (value: unknown) => (Array.isArray(asStructure(value)) ? undefined : value);

function cellOrigin(columns: readonly string[], path: string | undefined): Origin | undefined {
  const cell = path === undefined ? undefined : findCell(columns, path);
  return cell && { cells: [cell], read: cell.read };
}

function builtOrigin(columns: readonly string[], paths: Record<string, string>): Origin {
  const cells = Object.entries(paths).flatMap(([key, path]): Field[] => {
    const cell = findCell(columns, path);
    return cell ? [{ ...cell, key }] : [];
  });
  return { cells, read: (row) => gather(cells, row) };
}
