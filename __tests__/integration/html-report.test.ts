import { describe, expect, test } from 'vitest';
import { BROWSERS, useBrowser } from '../support/browser.js';
import { jsonl, project } from '../support/project.js';
import { shop } from '../support/shop.js';

const REPORT = '.scoregate/out/report.html';

const suite = (rows, metric = { evaluator: 'ExactMatch', threshold: '90%' }) => ({
  'scoregate.yaml': { name: 'shop', items: 'rows.jsonl', evaluators: { main: { metrics: { right: metric } } } },
  'rows.jsonl': jsonl(rows.map((row, n) => ({ id: `q${n}`, input: `Question ${n}`, expected: 'yes', ...row }))),
});

/** Runs the CLI, against a run of the files `before` if they are given. */
async function report(files, before) {
  const here = project(before ?? files);
  if (before) await here.cli(['run', '--out', 'before']);
  here.write(files);
  const { summary } = await here.run(before ? ['--baseline', 'before'] : []);
  return { summary, path: here.path(REPORT) };
}
const shopReport = (size) => report(shop({ ...size, version: 2 }), shop({ ...size, version: 1 }));

const texts = (page, selector) => page.$$eval(selector, (found) => found.map((one) => one.textContent));
const listed = (page) => texts(page, '.item > summary code');
const status = async (page) => (await texts(page, '#matches'))[0];
const shows = (read) => expect.poll(read, { timeout: 10_000 });
const panes = (page) =>
  page.$$eval('.item[open] .panes .pane', (found) =>
    Object.fromEntries(found.map((one) => [one.querySelector('h4 span').textContent, one.lastChild.textContent])),
  );

/** Follows each link that stands on a count. Gives that count, and those that the list and the filters then show. */
function followFigures(page) {
  return page.evaluate(async () => {
    const numberIn = (text, pattern) => Number(pattern.exec(text)?.[1].replaceAll(',', '') ?? 0);
    const [ITEMS, RESULTS] = [/([\d,]+) items?/, /([\d,]+) results?/];
    function figureOf(link) {
      const column = link.closest('td')?.dataset.label;
      const text = link.textContent;
      if (link.closest('.shortcuts')) return ['shortcut', numberIn(text, ITEMS), ITEMS];
      if (link.closest('svg')) return ['bar', numberIn(text, RESULTS), RESULTS];
      if (link.closest('h2')) return ['flaky', numberIn(text, /([\d,]+) of/), ITEMS];
      if (column === 'Item') return [column, 1, ITEMS];
      const isCount = /^(Worse|Better|Passing|Scored|Results)$/.test(column) && !text.includes('%');
      return isCount && [column, numberIn(text, /^([\d,]+)/), /Worse|Better/.test(column) ? ITEMS : RESULTS];
    }
    const followed = [];
    for (const link of document.querySelectorAll('a[href^="#"]')) {
      const [kind, figure, unit] = figureOf(link) || [];
      const address = link.getAttribute('href');
      if (!kind || followed.filter((one) => one.kind === kind).length === 20) continue;
      if (location.hash !== address) {
        const changed = new Promise((done) => addEventListener('hashchange', () => setTimeout(done), { once: true }));
        link.dispatchEvent(new MouseEvent('click', { bubbles: true }));
        await changed;
      }
      const counts = [...document.querySelectorAll('#matches b')].map((one) => one.textContent).join('');
      const [items, found] = [numberIn(counts, ITEMS), numberIn(counts, RESULTS.test(counts) ? unit : ITEMS)];
      const options = [...document.querySelectorAll('.chosen option:checked')].flatMap(({ text }) => {
        const count = numberIn(text, /\(([\d,]+)[ a-z]*\)$/);
        return count && count !== (RESULTS.test(text) ? numberIn(counts, RESULTS) : items) ? text : [];
      });
      followed.push({ kind, address, figure, found, options, rows: document.querySelectorAll('.item').length });
    }
    return followed;
  });
}

describe.each(Object.keys(BROWSERS))('in %s', (name) => {
  const open = useBrowser(name);

  test.each([
    ['all items', { count: 60, repeats: 3 }],
    ['only some items', { count: 4000, repeats: 1 }],
    ['only some items, with repeats', { count: 1500, repeats: 2 }],
  ])('every count equals the figure that leads to it, where the page holds %s', async (_, size) => {
    const followed = await followFigures(await open((await shopReport(size)).path));
    const kinds = ['shortcut', 'bar', 'Worse', 'Better', 'Passing', 'Scored', 'Results'];
    if (size.repeats > 1) kinds.push('flaky', 'Item');
    expect(new Set(followed.map(({ kind }) => kind))).toEqual(new Set(kinds));
    expect(followed.filter(({ figure, found, options }) => figure !== found || options.length > 0)).toEqual([]);
    expect(followed.filter(({ kind, figure, rows }) => /Worse|Better|bar/.test(kind) && figure && !rows)).toEqual([]);
    expect(followed.find(({ address }) => address.includes('outcome=missing')).figure).toBeGreaterThan(0);
  });

  test('a view survives a reload and Back, and opens from its address', async () => {
    const { path } = await shopReport({ count: 200, repeats: 1 });
    const page = await open(path);
    await page.select('[name=metric]', 'triage / tone');
    await page.select('[name=sort]', 'highest score');
    const first = await listed(page);
    await page.click('.pages button:last-child');
    await page.click('.item:nth-of-type(3) > summary');
    await shows(() => page.evaluate(() => location.hash)).toMatch(/page=2&open=/);
    const [second, hash] = [await listed(page), await page.evaluate(() => location.hash)];
    expect(second).not.toEqual(first);

    await page.reload();
    expect(await listed(page)).toEqual(second);
    await page.evaluate(() => history.back());
    await shows(() => listed(page)).toEqual(first);
    expect(await texts(await open(path, { hash }), '.item[open] > summary code')).toEqual([second[2]]);
  });

  test('a search takes several words, in any case and typographic form', async () => {
    const outputs = ['We can’t refund the CAFÉ order – sorry', "can't say", 'cafe order'];
    const page = await open((await report(suite(outputs.map((output) => ({ output }))))).path);
    await page.type('input', "cafe - can't");
    await shows(() => listed(page)).toEqual(['q0']);
    await page.type('input', ' nothing');
    await shows(() => status(page)).toMatch(/^No item matches/);
  });

  test('a keyboard opens an item, which shows its conversation, context, calls, metadata and reasoning', async () => {
    const call = (order) => [{ name: 'refund', args: { order } }];
    const row = {
      input: [
        { role: 'system', content: 'Be brief.' },
        { role: 'user', content: 'Refund it.' },
      ],
      context: ['Refunds take a week.'],
      metadata: { channel: 'email' },
      expected_tools: call(17),
      tool_calls: call(71),
      output: '<think>Which order?</think>Done.',
    };
    const page = await open((await report(suite([row, row], { evaluator: 'ToolCallMatch', threshold: '90%' }))).path);
    await page.focus('.item:last-of-type > summary');
    await page.keyboard.press('Enter');
    await shows(() => texts(page, '.item:last-of-type :is(del, ins)')).toEqual(['17', '71']);
    expect((await panes(page)).Got).toBe('Done.');
    expect(await texts(page, '.item:last-of-type dd')).toEqual(
      expect.arrayContaining(['Be brief.', 'Refund it.', row.output, 'Refunds take a week.', 'email']),
    );
  });

  test('each repeat stands beside the same repeat of the baseline, whole', async () => {
    const long = (word) => `${'Our terms apply. '.repeat(200)}${word}${' Thank you.'.repeat(200)}`;
    const files = (...words) =>
      suite(
        words.map((word, at) => ({ id: 'q', input: 'Question', repeat: at + 1, output: long(word) })),
        { evaluator: 'Regex', threshold: '90%', evaluator_params: { pattern: 'yes' } },
      );
    const page = await open((await report(files('yes1', 'no2'), files('yes1', 'yes2'))).path);
    expect(await panes(page)).toMatchObject({ Before: long('yes2'), Got: long('no2') });
    expect(await texts(page, 'del, ins')).toEqual(['yes2', 'no2']);
    await page.click('.repeats button');
    await shows(() => panes(page)).toMatchObject({ Before: long('yes1'), Got: long('yes1') });
  });

  test("markup in a model's output, an id or the address stays text", async () => {
    const markup = '</script><!--<script><b id="made">bold</b><img src="x.png"><script>document.title = "ran"</script>';
    const { path } = await report(suite([{ id: markup, output: markup }]));
    const page = await open(path, { hash: `#${new URLSearchParams({ sort: markup })}` });
    expect([(await panes(page)).Got, ...(await listed(page))]).toEqual([markup, markup]);
    expect(await texts(page, '#made, img')).toEqual([]);
    expect(await page.title()).toBe('shop: gate failed');
  });

  test('at 390 px nothing is cut off', async () => {
    const long = 'x'.repeat(300);
    const reports = [await shopReport({ count: 60, repeats: 3 }), await report(suite([{ id: long, output: long }]))];
    for (const { path } of reports) {
      const page = await open(path, { width: 390 });
      const cut = await page.$$eval('html, section, .table, td, pre, .item > summary, summary code', (found) =>
        found.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.outerHTML.slice(0, 80)),
      );
      expect(cut).toEqual([]);
    }
  });

  test('a large run starts with its failures, and says what it leaves out, also when a search finds nothing', async () => {
    const rows = Array.from({ length: 100_000 }, (_, n) => ({ output: n >= 99_990 ? 'no' : 'yes' }));
    const page = await open((await report(suite(rows))).path);
    expect((await listed(page)).slice(9, 11)).toEqual(['q99999', 'q0']);
    expect(await status(page)).toMatch(/^100,000 items This page holds 1,500 of them.* leaves out 98,500/);
    await page.type('input', 'q50000');
    await shows(() => status(page)).toMatch(/^No item matches Only the 1,500 items .* not the other 98,500/);
  });
});
