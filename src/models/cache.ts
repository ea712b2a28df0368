import { createCipheriv, createDecipheriv, hash, randomBytes } from 'node:crypto';
import { appendFileSync, mkdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Where paid-for results are kept. A failed `get` counts as a miss, and a failed `set` as a warning. */
export interface ModelCache {
  get(key: string): Promise<string | null>;
  set(key: string, value: string): Promise<void>;
  close(): Promise<void>;
}

const FORMAT_FOLDER = 'judge-v1';
const MAX_BYTES = 256 * 2 ** 20;
const SHARD_COUNT = 256;
const NAME_LENGTH = 32;
const CIPHER = 'aes-256-gcm';
const IV_BYTES = 12;
const TAG_BYTES = 16;

/**
 * Entries are spread over append-only files, so that runs share a folder without locks and a small run reads little.
 * Each is encrypted by its key, which is never stored: damage shows, and a justification that quotes private text
 * cannot be read by a fork that restores the repository's cache.
 */
export function diskCache(directory: string, maxBytes = MAX_BYTES): ModelCache {
  const shards = new Map<string, Shard>();

  function locate(key: string) {
    const digest = hash('sha512', key, 'buffer');
    const file = digest.toString('hex', 0, 1);
    const shard = shards.get(file) ?? new Shard(join(directory, FORMAT_FOLDER, file), maxBytes / SHARD_COUNT / 2);
    shards.set(file, shard);
    return { shard, name: digest.toString('hex', 0, NAME_LENGTH / 2), secret: digest.subarray(32) };
  }

  return {
    async get(key) {
      const { shard, name, secret } = locate(key);
      const encrypted = shard.read(name);
      return encrypted === undefined ? null : decrypt(encrypted, secret);
    },
    async set(key, value) {
      const { shard, name, secret } = locate(key);
      shard.write(name, encrypt(value, secret));
    },
    async close() {
      shards.clear();
    },
  };
}

/** Two generations of entries. A full one replaces the one before it, and entries still in use move forward. */
class Shard {
  private recent: Map<string, string>;
  private older: Map<string, string>;

  constructor(
    private readonly path: string,
    private readonly generationBytes: number,
  ) {
    this.recent = readEntries(path);
    this.older = readEntries(`${path}.old`);
  }

  read(name: string): string | undefined {
    if (this.recent.has(name)) return this.recent.get(name);
    const entry = this.older.get(name);
    try {
      if (entry !== undefined) this.write(name, entry);
    } catch {
      // A read-only cache still answers.
    }
    return entry;
  }

  write(name: string, entry: string): void {
    // The line break comes first, so that a write cut short spoils no later entry.
    append(this.path, `\n${name}${entry}`);
    this.recent.set(name, entry);
    if (statSync(this.path).size < this.generationBytes) return;
    renameSync(this.path, `${this.path}.old`);
    this.older = this.recent;
    this.recent = new Map();
  }
}

function append(path: string, text: string): void {
  try {
    appendFileSync(path, text);
  } catch {
    mkdirSync(dirname(path), { recursive: true });
    appendFileSync(path, text);
  }
}

function readEntries(path: string): Map<string, string> {
  try {
    const lines = readFileSync(path, 'latin1').split('\n');
    return new Map(lines.map((line) => [line.slice(0, NAME_LENGTH), line.slice(NAME_LENGTH)]));
  } catch {
    return new Map();
  }
}

function encrypt(value: string, secret: Buffer): string {
  const iv = randomBytes(IV_BYTES);
  const cipher = createCipheriv(CIPHER, secret, iv);
  return Buffer.concat([iv, cipher.update(value), cipher.final(), cipher.getAuthTag()]).toString('base64');
}

function decrypt(encrypted: string, secret: Buffer): string | null {
  const bytes = Buffer.from(encrypted, 'base64');
  try {
    const decipher = createDecipheriv(CIPHER, secret, bytes.subarray(0, IV_BYTES), { authTagLength: TAG_BYTES });
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    const value = decipher.update(bytes.subarray(IV_BYTES, -TAG_BYTES));
    decipher.final();
    return value.toString();
  } catch {
    return null;
  }
}
