import { promisify } from 'node:util';
import { constants, gunzip, gunzipSync, gzipSync } from 'node:zlib';
import { Refusal } from './refusal.js';

/** Gzipped JSON: small to keep, cheap to pass between threads, and with a checksum that shows damage. */
export type Packed = Uint8Array;

export const DAMAGED = 'the stored job is damaged; submit it again';

export function pack(value: unknown): Packed {
  return gzipSync(JSON.stringify(value), { level: constants.Z_BEST_SPEED });
}

export function unpack<Value>(packed: Packed): Value {
  try {
    return JSON.parse(gunzipSync(packed).toString());
  } catch {
    throw new Refusal(422, DAMAGED);
  }
}

/** The JSON's bytes, got off this thread; undefined when they are damaged. */
export async function unzip(packed: Packed): Promise<Uint8Array<ArrayBuffer> | undefined> {
  return promisify(gunzip)(packed, { chunkSize: 2 ** 18 }).catch(() => undefined);
}
