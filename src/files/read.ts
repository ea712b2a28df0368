import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { withCommas } from '../core/format.js';
import { InputError } from '../errors.js';
import { MAX_FILE_BYTES, MIB } from './limits.js';
import { memoryWatch } from './memory.js';
import type { FileTree } from './tree.js';

/** A common wrong file, recognized by how it starts, and what to say of it. */
type Mistake = [start: RegExp, message: string];

const NOT_TEXT: Mistake[] = [
  [
    /^version https:\/\/git-lfs\./,
    'this is a Git LFS pointer, not the file; run "git lfs pull", or check out with "lfs: true"',
  ],
  [/^.?\0/s, 'the file holds NUL bytes, as UTF-16 without a byte-order mark does; save it as UTF-8'],
];

const NOT_DATA: Mistake[] = [
  ...NOT_TEXT,
  [/^\s*```/, 'the file starts with a Markdown code fence; delete the ``` lines'],
  [/^\s*<(!doctype html|html)/i, 'this is a web page; download the raw file'],
];

const NOT_UNICODE =
  'the file is not UTF-8 text: it may be in Windows-1252 or a similar encoding, or be a workbook or an archive; ' +
  'save it as UTF-8 (in Excel, as "CSV UTF-8")';

export async function readBytes(tree: FileTree, path: string): Promise<Uint8Array> {
  const chunks = [];
  for await (const chunk of openLimited(tree, path, MAX_FILE_BYTES)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** The bytes of a file in a binary format, unless it is one of the common wrong files. */
export async function readBinary(tree: FileTree, file: string): Promise<Uint8Array> {
  const bytes = await readBytes(tree, file);
  if (bytes.length === 0) throw new InputError({ file, message: 'the file is empty; check the step that writes it' });
  refuseMistakenFile(file, String.fromCharCode(...bytes.subarray(0, 100)), NOT_DATA);
  return bytes;
}

/** The text of a file in a data format. */
export function readText(tree: FileTree, path: string): Promise<string> {
  return joined(streamText(tree, path, MAX_FILE_BYTES));
}

/** A text such as a prompt, which may well start with a code fence or with HTML. */
export function readFreeText(tree: FileTree, path: string): Promise<string> {
  return joined(streamText(tree, path, MAX_FILE_BYTES, NOT_TEXT));
}

async function joined(pieces: AsyncIterable<string>): Promise<string> {
  let text = '';
  for await (const piece of pieces) text += piece;
  return text;
}

/** The file's text in pieces: UTF-8, or what its byte-order mark says. */
export async function* streamText(
  tree: FileTree,
  file: string,
  maxBytes: number,
  mistakes = NOT_DATA,
): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  const decode = (bytes: Uint8Array, stream: boolean) => {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true });
    try {
      return decoder.decode(bytes, { stream });
    } catch {
      throw new InputError({ file, message: NOT_UNICODE });
    }
  };
  for await (const bytes of openLimited(tree, file, maxBytes)) {
    const isStart = decoder === undefined;
    const text = decode(bytes, true);
    if (isStart) refuseMistakenFile(file, text, mistakes);
    yield text;
  }
  yield decode(new Uint8Array(), false);
}

function refuseMistakenFile(file: string, start: string, mistakes: Mistake[]): void {
  const mistake = mistakes.find(([pattern]) => pattern.test(start));
  if (mistake) throw new InputError({ file, message: mistake[1] });
}

/** The bytes are counted too, since a file may grow, and a partial clone does not know every size. */
async function* openLimited(tree: FileTree, file: string, maxBytes: number): AsyncGenerator<Uint8Array> {
  const size = await tree.size(file);
  if (size === null) throw new InputError({ file, message: 'there is no such file' });
  if (size > maxBytes) throw tooLarge(file, maxBytes);
  const watchMemory = memoryWatch(file, 4);
  let count = 0;
  for await (const bytes of tree.open(file)) {
    count += bytes.length;
    if (count > maxBytes) throw tooLarge(file, maxBytes);
    watchMemory();
    yield bytes;
  }
}

export function tooLarge(file: string, maxBytes: number): InputError {
  const limit = `${withCommas(maxBytes / MIB)} MiB`;
  return new InputError({ file, message: `the file is larger than ${limit}, the limit for its format; split it up` });
}
