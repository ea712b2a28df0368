import fc from 'fast-check';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { code, prose } from '../../src/report/markdown/escape.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { excerpt } from '../../src/report/plain.js';
import { awkwardText, fullSummary } from './summaries.js';

const SEED = 7;
/** What GitHub looks for in rendered text outside code: mentions, issues, commits, emoji, math and addresses. */
const LIVE_ON_GITHUB = /@\w|#\d|\bGH-\d|\b[\da-f]{7,40}\b|:(tada|\+1|100):|\$|:\/\/|www\./i;

/** Renders as GFM and reads the result strictly, so that a tag left open or closed twice throws. */
function rendered(markdown) {
  const html = micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
  const found = { structure: [], text: '', outsideCode: '', comments: 0 };
  const open = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name }) => {
    open.push(name);
    found.outsideCode += ' ';
    if (name !== 'code') found.structure.push(name);
  });
  parser.on('closetag', () => open.pop());
  parser.on('comment', () => found.comments++);
  parser.on('text', (text) => {
    found.text += text;
    if (!open.includes('code')) found.outsideCode += text;
  });
  const xml = html.replaceAll('<br>', '<br/>').replaceAll('<details open>', '<details>');
  parser.write(`<body>${xml}</body>`).close();
  return found;
}

test('no text in a summary changes the structure of the comment, or means anything to GitHub', () => {
  const plain = rendered(renderMarkdown(fullSummary(undefined, 1), { note: 'note' }));
  const visibleText = awkwardText.filter((text) => excerpt(text) !== '');
  fc.assert(
    fc.property(visibleText, (text) => {
      const run = fullSummary(() => text, 1);
      const markdown = renderMarkdown(run, { note: text });
      const { structure, outsideCode, comments } = rendered(markdown);
      expect(structure).toEqual(plain.structure);
      expect(outsideCode).not.toMatch(LIVE_ON_GITHUB);
      expect(comments).toBe(0);
      expect(markdown).not.toMatch(/<!--|##\[|^\s*::|^[\s>-]*\/scoregate/m);
    }),
    { seed: SEED, numRuns: 150 },
  );
});

test('escaped text reads as it was written', () => {
  fc.assert(
    fc.property(awkwardText, fc.constantFrom(prose, code), (text, write) => {
      const { structure, outsideCode, text: shown } = rendered(`- ${write(text)}`);
      expect(structure).toEqual(['body', 'ul', 'li']);
      expect(outsideCode).not.toMatch(LIVE_ON_GITHUB);
      expect(shown.replace(/[\s`\u2060]/g, '')).toBe(excerpt(text).replace(/[ `]/g, ''));
    }),
    { seed: SEED, numRuns: 1500 },
  );
});

test('a comment of any size is whole Markdown within its limit', () => {
  fc.assert(
    fc.property(awkwardText, fc.integer({ min: 30, max: 9000 }), (text, maxBytes) => {
      const run = fullSummary((label) => label + text.repeat(3), 4);
      const markdown = renderMarkdown(run, { maxBytes });
      expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes);
      expect(rendered(markdown).text).toContain('gate failed');
    }),
    { seed: SEED, numRuns: 60 },
  );
});

test('only a web address becomes a link', () => {
  const links = { line: () => 'javascript:alert(1)', report: 'data:text/html,x' };
  expect(rendered(renderMarkdown(fullSummary(), { links })).structure).not.toContain('a');
});
