import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { blocksIn, expectExcerpt, readPage } from './support/pages.js';
import { project, root, startNode } from './support/project.js';

function example(name) {
  const copy = project();
  cpSync(join(root, 'examples', name), copy.dir, { recursive: true });
  return copy;
}

/** Starts an example's stand-in for a model, and gives the environment that leads to it. */
async function startModel(path) {
  const { output } = startNode([path, '0']);
  await expect.poll(() => output.stdout, { timeout: 30_000 }).toContain('/v1');
  return Object.fromEntries([output.stdout.trim().split('=')]);
}

const firstBlock = (page, wanted) => blocksIn(page).find(({ language }) => language === wanted).text;

it('lists every example in its README', () => {
  for (const name of readdirSync(join(root, 'examples')).filter((name) => name !== 'README.md'))
    expect(readPage('examples/README.md')).toContain(`(${name})`);
});

describe('quickstart', () => {
  it("is the README's prompt, cases and run file", () => {
    const shown = blocksIn('README.md').slice(0, 3);
    const files = ['prompt.md', 'cases.yaml', 'scoregate.yaml'].map((name) => readPage(`examples/quickstart/${name}`));
    expect(shown.map(({ text }) => text)).toEqual(files);
  });

  it("passes by the README's first command, with no key", async () => {
    const clone = project();
    cpSync(join(root, 'examples'), clone.path('examples'), { recursive: true });
    const [, , ...args] = firstBlock('README.md', 'sh').split('\n')[0].split(' ');
    expect(await clone.cli(args)).toMatchObject({ code: 0, stdout: expect.stringContaining('Result: PASSED') });
  });

  it("gives the README's comment on a worse prompt", async () => {
    const bot = example('quickstart');
    bot.commit();
    bot.write({ 'prompt.md': bot.read('prompt.md').replace('within 30 days', 'at any time') });
    const { code } = await bot.run(['--base', 'main'], await startModel(bot.path('model.mjs')));
    expect(code).toBe(1);
    const quoted = readPage('README.md').match(/(?<=^> ).*/gm);
    expectExcerpt(quoted.join('\n'), bot.read('.scoregate/out/report.md'));
  });
});

describe('handbook-rag', () => {
  it('passes', async () => {
    expect((await example('handbook-rag').run()).code).toBe(0);
  });

  it.each([
    ['one-passage', 'found', 'found 1 of 2 relevant documents among 1'],
    ['inventing', 'grounded', 'the number "4100" is not in the input or context'],
  ])('as %s, fails on %s alone, as its guide says', async (key, metric, why) => {
    const { summary, stdout } = await example('handbook-rag').run(['--key', key]);
    expect(summary.reasons).toEqual([expect.stringContaining(`handbook / ${metric}:`)]);
    for (const text of [stdout, readPage('docs/rag.md')]) expect(text).toContain(why);
  });
});

describe('intent-classifier', () => {
  it('prints the failure that its guide shows', async () => {
    const { stdout } = await example('intent-classifier').run(['scoregate.worse.yaml']);
    expectExcerpt(firstBlock('docs/classifiers.md', 'text'), stdout);
  });
});

describe('support-bot', () => {
  it('passes, with two failing items', async () => {
    const { code, summary } = await example('support-bot').run();
    expect(code).toBe(0);
    expect(summary.highlights.failing.shown.map(({ item_id }) => item_id)).toEqual([
      'shipping-lost',
      'billing-invoice',
    ]);
  });

  it('fails on the worse predictions, which regress from the first', async () => {
    const bot = example('support-bot');
    await bot.cli(['run', '--out', 'before']);
    const { code, summary } = await bot.run(['scoregate.worse.yaml', '--baseline', 'before']);
    expect(code).toBe(1);
    expect(summary.reasons.join()).toContain('returns-climbing-rope');
    expect(summary.comparison.metrics[0]).toMatchObject({
      metric_name: 'correct',
      worsened_count: 7,
      outcome: 'regressed',
    });
  });
});

describe('sentiment-prompt', () => {
  it('passes against its server, and fails on the small model', async () => {
    const prompt = example('sentiment-prompt');
    const env = await startModel(prompt.path('server.mjs'));
    expect((await prompt.run([], env)).code).toBe(0);
    const { summary } = await prompt.run(['--key', 'small'], env);
    expect(summary.verdict).toBe('failed');
    expect(summary.highlights.failing.shown.map(({ item_id }) => item_id)).toEqual(['loud-but-quick', 'tight']);
    expectExcerpt(firstBlock('docs/compare.md', 'text'), (await prompt.cli(['compare'], env)).stdout);
  });
});

describe('order-parser', () => {
  it('passes with one failing item, and then needs no call', async () => {
    const parser = example('order-parser');
    const { code, summary } = await parser.run();
    expect(code).toBe(0);
    expect(summary.highlights.failing.shown.map(({ item_id }) => item_id)).toEqual(['correction']);
    expect((await parser.run()).summary.predictor_usage).toMatchObject({ calls: 0, cache_hits: 8 });
  });
});

describe('ticket-router', () => {
  it('suggests the threshold that its guide shows', async () => {
    const router = example('ticket-router');
    router.write({ 'scoregate.yaml': firstBlock('docs/thresholds.md', 'yaml') });
    const { code, stdout } = await router.run();
    expect(code).toBe(2);
    expectExcerpt(firstBlock('docs/thresholds.md', 'text'), stdout);
  });

  it('passes, with its flaky items, groups and budgets', async () => {
    const { code, summary } = await example('ticket-router').run();
    expect(code).toBe(0);
    const flaky = summary.agreement.items.filter(({ unanimous }) => !unanimous);
    expect(flaky.map(({ item_id }) => item_id)).toEqual(['T-110', 'T-114', 'T-118']);
    const groups = summary.aggregate_results.filter(
      ({ group_by, raw_scale }) => group_by !== null && raw_scale === null,
    );
    expect(groups.map(({ group_value }) => group_value).sort()).toEqual(['chat', 'email', 'form']);
    expect(summary.rules.filter(({ rule }) => rule === 'budget')).toMatchObject([
      { verdict: 'passed' },
      { verdict: 'passed' },
    ]);
  });
});

describe('refund-skill', () => {
  it('fails as a draft on every rate and on its write tool, and earns no package', async () => {
    const skill = example('refund-skill');
    const { code, summary } = await skill.run(['draft/scoregate.yaml']);
    expect(code).toBe(1);
    expect(summary.reasons).toEqual([
      'pass rate 27.3% is below minimum 90.0%',
      'schema valid rate 90.9% is below minimum 100.0%',
      expect.stringMatching(/^unsupported claim rate 36\.4% .* maximum 2\.0%$/),
      expect.stringMatching(/^tool error rate 18\.2% .* maximum 5\.0%$/),
      'static check failed: write_tools_confirmation (All write tools require explicit user confirmation)',
    ]);
    expect(existsSync(skill.path('.scoregate/out/package.zip'))).toBe(false);
  });

  it('passes once fixed, and is packaged with the same bytes each time', async () => {
    const packageIn = async (TZ) => {
      const skill = example('refund-skill');
      expect((await skill.run(['fixed/scoregate.yaml'], { TZ })).code).toBe(0);
      return readFileSync(skill.path('.scoregate/out/package.zip'));
    };
    const zip = await packageIn('Asia/Tokyo');
    expect(Object.keys(unzipSync(zip))).toEqual(['SKILL.md', 'refund.mjs', 'skill.yaml']);
    expect(await packageIn('America/Lima')).toEqual(zip);
  });
});
