import { constants, createGunzip, gunzipSync, gzipSync } from 'node:zlib';
import { HttpError } from './http-error.js';

/** Gzipped JSON: small to keep, cheap to pass between threads, and with a checksum that shows damage. */
export type Packed = Uint8Array;

export const DAMAGED = 'the stored job is damaged; submit it again';

const CHUNK_BYTES = 256 * 1024;

/** The result owns its memory, so it can move to another thread. */
export function pack(value: unknown, { compress = true } = {}): Packed {
  const level = compress ? constants.Z_BEST_SPEED : constants.Z_NO_COMPRESSION;
  return new Uint8Array(gzipSync(JSON.stringify(value), { level, chunkSize: CHUNK_BYTES }));
}

export function unpack<Value>(packed: Packed): Value {
  try {
    return JSON.parse(gunzipSync(packed, { chunkSize: CHUNK_BYTES }).toString());
  } catch {
    throw new HttpError(422, DAMAGED);
  }
}

/** The JSON's bytes, unzipped off this thread and left in chunks. Empty if the data is damaged. */
export function unzip(packed: Packed): Promise<Uint8Array[]> {
  const chunkSize = Math.max(constants.Z_DEFAULT_CHUNK, packed.length);
  return createGunzip({ chunkSize })
    .end(packed)
    .toArray()
    .catch(() => []);
}
