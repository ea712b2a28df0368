import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

export const BROWSERS = {
  // As root, which CI is, Chromium does not start with its sandbox.
  chrome: { programs: ['chromium', 'google-chrome'], args: ['--no-sandbox'] },
  firefox: { programs: ['firefox-esr', 'firefox'], args: [] },
};

/** Starts the browser for the tests around the call, and gives the function that opens a file in it. */
export function useBrowser(name) {
  const { programs, args } = BROWSERS[name];
  let browser;
  beforeAll(async () => {
    const folders = (process.env.PATH ?? '').split(delimiter);
    const executablePath = folders.flatMap((folder) => programs.map((one) => join(folder, one))).find(existsSync);
    if (!executablePath) throw new Error(`These tests need ${programs[0]} on PATH.`);
    browser = await puppeteer.launch({ browser: name, executablePath, args });
  });
  afterAll(() => browser?.close());

  /** The test fails on any script error, refusal or further request. */
  return async function open(path, { hash = '', width = 1200 } = {}) {
    const page = await browser.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => faults.push(message.text()));
    // Firefox reports a font of its own, which it holds as a data URL.
    const isOwn = (url) => url.startsWith(pathToFileURL(path).href) || url.startsWith('data:font/');
    page.on('request', (request) => !isOwn(request.url()) && faults.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.setViewport({ width, height: 800 });
    await page.goto(pathToFileURL(path).href + hash);
    return page;
  };
}
