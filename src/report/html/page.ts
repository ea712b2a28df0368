import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { type Content, markup } from '../markup.js';

// The bundler copies each file that is named like this, and points the URL at its copy.
const PAGE_STYLE = new URL('./browser/page.css', import.meta.url);
const ITEMS_STYLE = new URL('./browser/items.css', import.meta.url);
const SCRIPT = new URL('./browser/items.js', import.meta.url);
const DIFF_LIBRARY = new URL('../../../node_modules/diff/dist/diff.min.js', import.meta.url);
const DIFF_LICENSE = new URL('../../../node_modules/diff/LICENSE', import.meta.url);

/** A browser hashes a script after normalizing its line ends to LF, so we do the same. */
function read(file: URL): string {
  return readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
}

function allow(source: string): string {
  return `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
}

/** A whole document that may run its own style and scripts, and load nothing. Its script finds `data` by id. */
export function page(title: string, content: Content, data: unknown): string {
  const style = read(PAGE_STYLE) + read(ITEMS_STYLE);
  const library = `/* jsdiff\n${read(DIFF_LICENSE)}*/\n${read(DIFF_LIBRARY)}`;
  const script = read(SCRIPT);
  const policy = [
    "default-src 'none'",
    `style-src ${allow(style)}`,
    `script-src ${allow(library)} ${allow(script)}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ];
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return markup`<!doctype html>\n<html lang="en"><head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <style>${{ markup: style }}</style>
  </head><body>
    ${content}
    <script type="application/json" id="data">${{ markup: json }}</script>
    <script>${{ markup: library }}</script>
    <script type="module">${{ markup: script }}</script>
  </body></html>\n`.markup;
}
