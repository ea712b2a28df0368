import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { type Content, markup } from '../markup.js';

// scripts/page.mjs builds these from ./browser. The bundler copies each, and points the URL at its copy.
const STYLE = new URL('../../../.cache/page/page.css', import.meta.url);
const SCRIPT = new URL('../../../.cache/page/page.js', import.meta.url);

/** A browser hashes a script after normalizing its line ends to LF, so we do the same. */
function read(file: URL): string {
  return readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
}

function allow(source: string): string {
  return `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
}

/**
 * A whole document that may use its own style, and load nothing. With `json`, the list of items is drawn from that.
 * It comes in pieces, since joining them would copy megabytes of JSON.
 */
export function page(title: string, content: Content, json?: string): string[] {
  const style = read(STYLE);
  const script = json && read(SCRIPT);
  const policy = [
    "default-src 'none'",
    `style-src ${allow(style)}`,
    ...(script ? [`script-src ${allow(script)}`] : []),
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ];
  const start = markup`<!doctype html>\n<html lang="en"><head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title>
    <style>${{ markup: style }}</style>
  </head><body>
    <main>${content}</main>`;
  const list = json
    ? [
        '<script type="application/json" id="data">',
        json.replaceAll('<', '\\u003c'),
        `</script><script>${script}</script>`,
      ]
    : [];
  return [start.markup, ...list, '</body></html>\n'];
}
