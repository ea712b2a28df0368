import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './project.js';

/** A workflow file's text, or that of each workflow in a Markdown page. */
export function workflowsIn(path) {
  const text = readFileSync(join(root, path), 'utf8');
  const blocks = path.endsWith('.md')
    ? [...text.matchAll(/^```ya?ml\n([\s\S]*?)^```/gm)].map(([, block]) => block)
    : [text];
  return blocks.filter((block) => /^jobs:/m.test(block));
}
