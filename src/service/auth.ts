import { createHash, timingSafeEqual } from 'node:crypto';
import * as z from 'zod';
import { isObject } from '../core/values.js';
import { InputError, type Problem } from '../errors.js';
import { readDocument } from '../files/document.js';
import type { FileTree } from '../files/tree.js';
import { HttpError } from './http-error.js';

/** Returns the name of the key's owner, or null if a call without a key is allowed. Otherwise throws a 401. */
export type Authenticate = (key: string | undefined) => string | null;

export interface Caller {
  name: string;
  digest: Buffer;
}

/** Several keys let a caller move to a new one. */
const Keys = z.array(z.string().regex(/^[\x21-\x7e]+$/)).min(1);

function digestOf(key: string): Buffer {
  return createHash('sha256').update(key).digest();
}

// No message quotes a key.
export async function readCallers(tree: FileTree, file: string): Promise<Caller[]> {
  const { value, lineOf } = await readDocument(tree, file);
  if (!isObject(value) || Object.keys(value).length === 0) {
    throw new InputError({ file, message: 'the keys file names no caller; write a line `name: key` for each' });
  }
  const callers: Caller[] = [];
  const problems: Problem[] = [];
  for (const [name, written] of Object.entries(value)) {
    const addProblem = (message: string) => problems.push({ file, line: lineOf([name]), message });
    const keys = Keys.safeParse([written].flat());
    if (!keys.success) addProblem(`the key of "${name}" must be ASCII text without spaces; put a number in quotes`);
    for (const digest of keys.data?.map(digestOf) ?? []) {
      const other = callers.find((caller) => caller.digest.equals(digest));
      if (other) addProblem(`"${name}" has the same key as "${other.name}"; give each caller its own`);
      callers.push({ name, digest });
    }
  }
  if (problems.length > 0) throw new InputError(problems);
  return callers;
}

export function authenticator(callers: readonly Caller[], enforceFrom: Date | undefined): Authenticate {
  return (key) => {
    if (!key) {
      if (enforceFrom && new Date() < enforceFrom) return null;
      throw new HttpError(401, 'this service needs a key; send yours as X-API-Key');
    }
    // All digests are compared in full, so that timing reveals nothing about a key.
    const digest = digestOf(key);
    const [caller] = callers.filter((known) => timingSafeEqual(known.digest, digest));
    if (!caller) throw new HttpError(401, "the X-API-Key is not one of this service's keys");
    return caller.name;
  };
}
