import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { project, root, startNode } from './support/project.js';

function example(name) {
  const copy = project();
  cpSync(join(root, 'examples', name), copy.dir, { recursive: true });
  return copy;
}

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
    const { output } = startNode([prompt.path('server.mjs'), '0']);
    await expect.poll(() => output.stdout, { timeout: 30_000 }).toContain('/v1');
    const env = Object.fromEntries([output.stdout.trim().split('=')]);
    expect((await prompt.run([], env)).code).toBe(0);
    const { summary } = await prompt.run(['--key', 'small'], env);
    expect(summary.verdict).toBe('failed');
    expect(summary.highlights.failing.shown.map(({ item_id }) => item_id)).toEqual(['loud-but-quick', 'tight']);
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
