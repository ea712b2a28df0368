import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { root } from './support/project.js';

test('imports point down the map in docs/architecture.md', () => {
  const map = readFileSync(`${root}docs/architecture.md`, 'utf8');
  const layers = [...map.matchAll(/^\| `([a-z]+)(?:\/|\.ts)`/gm)].map(([, name]) => name);
  const layerOf = (path) => layers.indexOf(path.split(/[/.]/)[0]);
  const files = readdirSync(`${root}src`, { recursive: true }).map((path) => path.replaceAll('\\', '/'));
  const upward = files
    .filter((path) => path.endsWith('.ts'))
    .flatMap((path) => {
      const imports = readFileSync(`${root}src/${path}`, 'utf8')
        .replace(/^import type [^;]*;/gm, '')
        .matchAll(/(?:from |import\()'(\.[^']+)'/g);
      const targets = [...imports].map(([, target]) => posix.join(posix.dirname(path), target));
      return targets.filter((target) => layerOf(target) < layerOf(path)).map((target) => `${path} → ${target}`);
    });
  expect(files.filter((path) => layerOf(path) < 0)).toEqual([]);
  expect(upward).toEqual([]);
});
