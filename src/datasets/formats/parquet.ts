import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { decompress as unzstd } from 'fzstd';
import {
  type Compressors,
  type FileMetaData,
  parquetMetadata,
  parquetReadObjects,
  parquetSchema,
  type SchemaTree,
  snappyUncompress,
} from 'hyparquet';
import type { JsonObject } from '../../core/values.js';
import { InputError } from '../../errors.js';
import { isTooDeep, MAX_RECORDS, TOO_DEEP } from '../../files/limits.js';
import { memoryWatch } from '../../files/memory.js';
import { tooManyRecords } from '../../files/record-count.js';
import { budget, dateText, decoded } from './binary.js';
import { setCell, type Table } from './table.js';

const REMEDY = 'write it again as Parquet with snappy, zstd, gzip or brotli compression, or as JSON Lines';
const PANDAS_INDEX = /^__index_level_\d+__$/;
const TICKS_IN_MILLISECOND = { MILLIS: 1, MICROS: 1e3, NANOS: 1e6 };

type NumberReader = (stored: number) => unknown;

/** The rows as JSON would hold them. */
export function parseParquet(bytes: Uint8Array, file: string): Promise<Table> {
  return decoded(file, REMEDY, async () => {
    const { buffer } = new Uint8Array(bytes);
    const metadata = parquetMetadata(buffer);
    const chunks = metadata.row_groups.flatMap(({ columns }) => columns.flatMap(({ meta_data }) => meta_data ?? []));
    const addBytes = budget(file, 'bytes');
    const addCells = budget(file, 'cells');
    for (const chunk of chunks) {
      addBytes(Number(chunk.total_uncompressed_size));
      addCells(Number(chunk.num_values));
    }
    if (metadata.num_rows > MAX_RECORDS) throw tooManyRecords({ file }, 'rows');
    const readers = numberReaders(metadata);
    const toJson = jsonConverter(budget(file, 'characters'));
    const options = { file: buffer, metadata, compressors: compressors(budget(file, 'bytes')) };
    const watchMemory = memoryWatch(file, 10_000);
    const rows: JsonObject[] = [];
    // One group at a time, so that the memory is looked at in between.
    for (const { num_rows } of metadata.row_groups) {
      const range = { rowStart: rows.length, rowEnd: rows.length + Number(num_rows) };
      for (const stored of await parquetReadObjects({ ...options, ...range })) {
        watchMemory();
        if (isTooDeep(stored)) throw new InputError({ file, line: rows.length + 1, message: TOO_DEEP });
        const row: JsonObject = {};
        for (const column in stored) {
          if (!PANDAS_INDEX.test(column)) setCell(row, column, toJson(stored[column], readers.get(column)));
        }
        rows.push(row);
      }
    }
    return { file, rows, lines: rows.map((_, index) => index + 1), textOnly: false };
  });
}

/** Pages are counted as they are unpacked, since the sizes in the footer may be false. */
function compressors(addBytes: (size: number) => void): Compressors {
  const counting = (unpack: (input: Uint8Array, size: number) => Uint8Array) => (input: Uint8Array, size: number) => {
    addBytes(size);
    return unpack(input, size);
  };
  return {
    SNAPPY: counting((input, size) => {
      const output = new Uint8Array(size);
      snappyUncompress(input, output);
      return output;
    }),
    ZSTD: counting((input, size) => unzstd(input, new Uint8Array(size))),
    GZIP: counting((input, size) => gunzipSync(input, { maxOutputLength: size || 1 })),
    BROTLI: counting((input, size) => brotliDecompressSync(input, { maxOutputLength: size || 1 })),
  };
}

function jsonConverter(addCharacters: (count: number) => void) {
  return function toJson(value: unknown, readNumber: NumberReader | undefined): unknown {
    if (typeof value === 'string') addCharacters(value.length);
    if (typeof value === 'bigint' && !Number.isSafeInteger(Number(value))) return String(value);
    if (typeof value === 'number' && !Number.isFinite(value)) return null;
    if (typeof value === 'number' || typeof value === 'bigint') return (readNumber ?? Number)(Number(value));
    if (typeof value !== 'object' || value === null) return value ?? null;
    if (value instanceof Date) return dateText(value);
    if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, (inner) => toJson(inner, readNumber));
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, toJson(inner, readNumber)]));
  };
}

/** By column, for those whose numbers the library gives as they are stored. */
function numberReaders(metadata: FileMetaData): Map<string, NumberReader | undefined> {
  return new Map(parquetSchema(metadata).children.map((column) => [column.element.name, numberReader(column)]));
}

function numberReader({
  element: { type, logical_type },
  children: [only, other],
}: SchemaTree): NumberReader | undefined {
  if (only) return other ? undefined : numberReader(only);
  if (logical_type?.type !== 'TIME') return type === 'FLOAT' ? shortest : undefined;
  return (ticks: number) =>
    new Date(ticks / TICKS_IN_MILLISECOND[logical_type.unit])
      .toISOString()
      .slice(11)
      .replace(/(\.000)?Z/, '');
}

/** A 32-bit 0.1 would otherwise read as 0.10000000149011612. */
function shortest(single: number): number {
  const spellings = [6, 7, 8, 9].map((digits) => Number(single.toPrecision(digits)));
  return spellings.find((short) => Math.fround(short) === single) ?? single;
}
