import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diskCache } from '../../src/models/cache.js';
import { defaultCacheDir } from '../../src/models/cache-dir.js';
import { project } from '../support/project.js';

const filesIn = (dir) => readdirSync(join(dir, 'judge-v1')).map((name) => join(dir, 'judge-v1', name));
const keys = (count) => Array.from({ length: count }, (_, index) => `key ${index}`);

test('an entry is on disk as soon as it is set, whatever its text', async () => {
  const { dir } = project();
  await fc.assert(
    fc.asyncProperty(fc.string(), fc.string({ unit: 'binary' }), async (key, value) => {
      await diskCache(dir).set(key, value);
      expect(await diskCache(dir).get(key)).toBe(value);
    }),
    { seed: 1 },
  );
  expect(await diskCache(dir).get('never set')).toBeNull();
});

test('two runs that write at once keep all of their entries', async () => {
  const { dir } = project();
  const runs = [diskCache(dir), diskCache(dir)];
  await Promise.all(keys(1000).map((key, index) => runs[index % 2].set(key, key)));
  const later = diskCache(dir);
  expect(await Promise.all(keys(1000).map((key) => later.get(key)))).toEqual(keys(1000));
});

test('a changed or cut-off entry is a miss, and can be set again', async () => {
  const { dir } = project();
  await diskCache(dir).set('key', '{"score":4,"justification":"Fine."}');
  const [file] = filesIn(dir);
  const sound = readFileSync(file, 'latin1');
  // The last four characters of base64 may hold padding.
  for (let at = 1; at < sound.length - 4; at++) {
    for (const rest of ['', (sound[at] === 'a' ? 'b' : 'a') + sound.slice(at + 1)]) {
      writeFileSync(file, sound.slice(0, at) + rest);
      expect(await diskCache(dir).get('key')).toBeNull();
    }
  }
  writeFileSync(file, sound.slice(0, 50));
  await diskCache(dir).set('key', 'again');
  expect(await diskCache(dir).get('key')).toBe('again');
});

test('the files show neither keys nor values', async () => {
  const { dir } = project();
  await diskCache(dir).set('private key', 'private value');
  const entry = readFileSync(filesIn(dir)[0], 'latin1');
  expect(entry + Buffer.from(entry.slice(33), 'base64')).not.toContain('private');
});

test('stays within its size, and keeps what is still in use', async () => {
  const { dir } = project();
  const maxBytes = 512 * 1024;
  const cache = diskCache(dir, maxBytes);
  await cache.set('used', 'kept');
  await cache.set('unused', 'dropped');
  for (const key of keys(8000)) {
    await cache.set(key, 'x'.repeat(100));
    await cache.get('used');
  }
  const later = diskCache(dir, maxBytes);
  expect([await later.get('used'), await later.get('unused')]).toEqual(['kept', null]);
  expect(filesIn(dir).reduce((sum, file) => sum + statSync(file).size, 0)).toBeLessThan(maxBytes);
});

test("the folder is the one named, else one in the user's cache folder", () => {
  expect(defaultCacheDir({ SCOREGATE_CACHE_DIR: 'here' })).toBe(resolve('here'));
  expect(defaultCacheDir({ SCOREGATE_CACHE_DIR: '' })).toMatch(/(cache|Caches|Local).scoregate$/);
});
