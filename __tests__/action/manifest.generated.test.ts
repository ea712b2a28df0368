import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../support/project.js';
import { manifest } from '../support/runner.js';

const table = (heads, rows) =>
  [heads, heads.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

test('the tables of docs/action.md are those of action.yml', async () => {
  const inputs = Object.entries(manifest.inputs).map(([name, input]) => [
    `\`${name}\``,
    input.default ? `\`${input.default}\`` : '',
    input.description,
  ]);
  const outputs = Object.entries(manifest.outputs).map(([name, { description }]) => [`\`${name}\``, description]);
  const path = join(root, 'docs/action.md');
  const page = readFileSync(path, 'utf8')
    .replace(/^\| Input \|.*(\n\|.*)*/m, () => table(['Input', 'Default', 'Meaning'], inputs))
    .replace(/^\| Output \|.*(\n\|.*)*/m, () => table(['Output', 'Meaning'], outputs));
  expect(page).toContain('| `run-file` |');
  await expect(page).toMatchFileSnapshot(path);
});
