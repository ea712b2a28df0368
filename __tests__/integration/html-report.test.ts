import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { jsonl, project } from '../support/project.js';

const RUN_FILE = `
name: shop
items: items.jsonl
predictions: predictions.jsonl
evaluators:
  answers:
    metrics:
      exact: { evaluator: ExactMatch, threshold: 90% }
      number: { evaluator: NumericMatch, threshold: 90% }
`;

let browser;

beforeAll(async () => {
  const executablePath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'google-chrome'].map((name) => join(folder, name)))
    .find(existsSync);
  if (!executablePath) throw new Error('These tests need chromium on PATH.');
  browser = await chromium.launch({ executablePath });
});

afterAll(() => browser?.close());

/** Items that expect "You have <n> days", with a prediction that is right unless `answer(n)` gives another. */
function files(count, answer) {
  const numbers = Array.from({ length: count }, (_, n) => n);
  const expected = (n) => `You have ${n} days`;
  return {
    'scoregate.yaml': RUN_FILE,
    'items.jsonl': jsonl(numbers.map((n) => ({ id: `q${n}`, input: `Question ${n}`, expected: expected(n) }))),
    'predictions.jsonl': jsonl(numbers.map((n) => ({ id: `q${n}`, output: answer(n) ?? expected(n) }))),
  };
}

/** Runs the CLI and opens its report, offline. The test fails on any script error, refusal or further request. */
async function openReport(folder, { args = [], ...options } = {}) {
  await folder.run(args);
  const page = await browser.newPage({ offline: true, ...options });
  const url = pathToFileURL(folder.path('.scoregate/out/report.html')).href;
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => faults.push(message.text()));
  page.on('request', (request) => request.url() !== url && faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

const listed = (page) => page.locator('summary code').allTextContents();

test('items are searched, filtered by metric and outcome, and paged', async () => {
  const wrong = { 3: 'You have 99 days', 40: 'Exactly 40 DAYS' };
  const page = await openReport(project(files(60, (n) => wrong[n])));
  expect((await listed(page)).slice(0, 2)).toEqual(['q3', 'q40']);
  expect(await page.getByLabel('Change').isVisible()).toBe(false);

  await page.getByRole('button', { name: 'Next' }).click();
  expect(await page.getByRole('status').textContent()).toBe('26–50 of 60');
  await page.getByLabel('Outcome').selectOption('failed');
  expect(await listed(page)).toEqual(['q3', 'q40']);
  await page.locator('#metric').selectOption('number');
  expect(await listed(page)).toEqual(['q3']);
  await page.getByLabel('Outcome').selectOption('passed');
  expect(await page.getByRole('status').textContent()).toBe('1–25 of 59');
  await page.getByLabel('Search').fill('exactly 40 days');
  expect(await listed(page)).toEqual(['q40']);
  await page.getByLabel('Search').fill('no such text');
  expect(await page.getByRole('status').textContent()).toBe('No item matches');
});

test('a keyboard opens an item, where expected and actual stand side by side with their difference marked', async () => {
  const page = await openReport(project(files(5, () => 'You have 14 days')));
  const item = page.locator('details').last();
  expect(await item.locator('pre').count()).toBe(0);
  await item.locator('summary').focus();
  await page.keyboard.press('Enter');
  expect(await item.locator('del').textContent()).toMatch(/^\d$/);
  expect(await item.locator('ins').textContent()).toBe('14');
  const [left, right] = await Promise.all(['del', 'ins'].map((tag) => item.locator(tag).boundingBox()));
  expect(right.y).toBe(left.y);
});

test('a comparison adds the old output and a filter by change', async () => {
  const folder = project(files(10, (n) => (n === 1 ? 'No idea' : undefined)));
  await folder.cli(['run', '--out', 'before']);
  folder.write(files(10, (n) => (n === 2 ? 'No idea' : undefined)));
  const page = await openReport(folder, { args: ['--baseline', 'before'] });
  await page.locator('#change').selectOption('newly fixed');
  expect(await listed(page)).toEqual(['q1']);
  await page.locator('#change').selectOption('newly failing');
  expect(await listed(page)).toEqual(['q2']);
  expect(await page.locator('.pane', { hasText: 'Before' }).locator('pre').textContent()).toBe('You have 2 days');
});

test("markup in a model's output stays text", async () => {
  const markup = '</script><!--<script><b id="made">bold</b><img src="x.png"><script>document.title = "ran"</script>';
  const page = await openReport(project(files(1, () => markup)));
  expect(await page.locator('.pane', { hasText: 'Got' }).locator('pre').textContent()).toBe(markup);
  expect(await page.locator('#made, img').count()).toBe(0);
  expect(await page.title()).toBe('shop: gate failed');
});

test('it fits a phone, and follows a dark setting', async () => {
  const folder = project(files(3, () => 'x'.repeat(900)));
  const page = await openReport(folder, { viewport: { width: 360, height: 700 }, colorScheme: 'dark' });
  await page.locator('pre').first().waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(Math.max(...background.match(/\d+/g).map(Number))).toBeLessThan(50);
});

test('at 100,000 results it shows the failures first, a page at a time, and says what it leaves out', async () => {
  const page = await openReport(project(files(50_000, (n) => (n >= 49_990 ? 'No idea' : undefined))));
  const outcomes = await page.locator('summary > :first-child').allTextContents();
  expect(outcomes).toEqual([...Array(10).fill('failed'), ...Array(15).fill('passed')]);
  expect(await page.locator('#items .note').first().textContent()).toContain(
    '10 of 50,000 cases did not pass. This page lists the worst 1,500. The other 48,500 are left out',
  );
});
