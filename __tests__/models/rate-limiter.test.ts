import { describe, expect, test, vi } from 'vitest';
import { ModelError } from '../../src/errors.js';
import { RequestError } from '../../src/models/request-error.js';
import { bucketOf, busy, cappedAt, longTailed, seeded, simulation, windowOf } from './simulation.js';

const serverError = () => new RequestError('failed', 'HTTP 500');
const timesOf = (provider, wanted) => provider.sent.filter(({ item }) => item === wanted).map(({ at }) => at);

describe('a limit that the provider states', () => {
  // 500 input tokens and 20 output tokens a call. The floor is the time that the bucket needs to refill.
  test.each([
    [600, {}, 900, 30],
    [1200, { burstS: 1 }, 300, 14],
    [3000, { burstS: 5 }, 1500, 25],
    [120, { burstS: 3 }, 120, 57],
    [300_000, { resource: 'tokens' }, 900, 30],
    [300_000, { resource: 'input-tokens', burstS: 2 }, 300, 28],
    [8000, { resource: 'output-tokens' }, 600, 30],
    [300_000, { resource: 'tokens', extraCost: 500 }, 600, 60],
    [600, { shared: 0.5 }, 900, 60],
  ])('of %i a minute, with %j, is kept to', async (perMinute, options, count, floorS) => {
    const { run } = simulation({ refuse: bucketOf(perMinute, options), latencyMs: longTailed(1000) });
    const { ms, requests, errors } = await run(count);
    expect(errors).toEqual([]);
    expect(ms / 1000).toBeLessThan(floorS + 6);
    expect(requests).toBeLessThanOrEqual(count * 1.02 + 1);
  });

  test('holds for the next job too', async () => {
    const { run } = simulation({ refuse: bucketOf(600) });
    await run(600);
    expect((await run(100)).requests).toBe(700);
  });

  test('may be counted in fixed windows', async () => {
    const { ms, requests } = await simulation({ refuse: windowOf(100, 60_000, { stated: true }) }).run(300);
    expect(ms).toBeLessThan(125_000);
    expect(requests).toBeLessThan(300 * 1.05);
  });
});

describe('a server that queues', () => {
  test.each([
    [4, 10_000],
    [1, 30_000],
  ])('with %i slots and calls of %i ms is kept busy, and no call is abandoned', async (slots, latencyMs) => {
    const { ms, requests, errors } = await simulation({ slots, latencyMs }).run(300);
    expect([errors, requests]).toEqual([[], 300]);
    expect(ms).toBeLessThan((1.01 * 300 * latencyMs) / slots);
  });

  test("has a short queue in time, so that a small job does not wait behind a large one's", async () => {
    const { start, finish } = simulation({ slots: 4, latencyMs: 10_000 });
    start(600);
    await vi.advanceTimersByTimeAsync(600_000);
    expect((await finish(start(3, { name: 'small' }))).ms).toBeLessThan(600_000 + 90_000);
  });

  test('loses nothing behind a gateway with a short timeout', async () => {
    expect((await simulation({ slots: 4, latencyMs: 10_000, gatewayMs: 60_000 }).run(300)).errors).toEqual([]);
  });

  test('is told from a model that is just slow', async () => {
    expect((await simulation({ latencyMs: longTailed(25_000) }).run(1000)).ms).toBeLessThan(240_000);
  });

  test('a call that hangs times out, though later ones are answered', async () => {
    const { run, provider } = simulation({ latencyMs: (item) => (item === '0' ? 1e6 : 1000), maxRunning: 2 });
    expect((await run(200)).errors).toMatchObject([{ kind: 'slow' }]);
    expect(timesOf(provider, '0')).toHaveLength(3);
  });
});

describe('a limit that no header states', () => {
  test('ramps up within a few round trips where nothing is refused', async () => {
    const { ms, requests } = await simulation().run(500);
    expect(requests).toBe(500);
    expect(ms).toBeLessThan(1200);
  });

  test('never exceeds the configured concurrency', async () => {
    const { run, provider } = simulation({ maxRunning: 7 });
    await run(200);
    expect(provider.peak).toBe(7);
  });

  test.each([
    [1, 200],
    [2, 50],
    [4, 1000],
    [8, 50],
    [16, 200],
    [50, 200],
    [100, 1000],
  ])('stays near a cap of %i with calls of %i ms', async (cap, latencyMs) => {
    const { ms, requests, errors } = await simulation({ refuse: cappedAt(cap), latencyMs }).run(500);
    expect(errors).toEqual([]);
    expect(ms).toBeLessThan((1.15 * 500 * latencyMs) / cap);
    expect(requests).toBeLessThan(500 * 1.1);
  });

  test.each([
    ['600 a minute', bucketOf(600, { stated: false }), 900, 30],
    ['20 a second', bucketOf(1200, { stated: false, burstS: 1 }), 500, 24],
    ['tokens a minute', bucketOf(300_000, { stated: false, resource: 'tokens' }), 900, 30],
    ['20 in each second of the clock', windowOf(20, 1000), 500, 25],
  ])('stays near %s', async (_name, refuse, count, floorS) => {
    const { ms, requests, errors } = await simulation({ refuse, latencyMs: longTailed(1000) }).run(count);
    expect(errors).toEqual([]);
    expect(ms / 1000).toBeLessThan(1.5 * floorS);
    expect(requests).toBeLessThan(count * 1.15);
  });

  // Refused calls count, and those of the first burst can cost a whole minute.
  test.each([
    [15, 20, 3],
    [15, 50, 3],
    [15, 50, 150],
    [5, 12, 150],
    [60, 200, 30],
  ])('finishes under %i a minute: %i calls, refused after %i ms', async (perMinute, count, refusalMs) => {
    const refuse = bucketOf(perMinute, { stated: false });
    const { ms, errors } = await simulation({ refuse, refusalMs, latencyMs: longTailed(1000) }).run(count);
    expect(errors).toEqual([]);
    expect(ms / 60_000).toBeLessThan((count - perMinute) / perMinute + 2);
  });

  test.each([
    ['a bucket', bucketOf(15, { stated: false, refusalsCount: false }), 140],
    ['a window that names no wait', windowOf(15, 60_000, { namesWait: false }), 180],
  ])('stays near 15 a minute in %s', async (_name, refuse, floorS) => {
    expect((await simulation({ refuse, latencyMs: longTailed(1000) }).run(50)).ms / 1000).toBeLessThan(1.1 * floorS);
  });

  test('stays near 600 a minute when refusals are slow to come back', async () => {
    const refuse = bucketOf(600, { stated: false });
    expect((await simulation({ refuse, refusalMs: 30, latencyMs: longTailed(1000) }).run(900)).ms).toBeLessThan(46_000);
  });

  test.each([1, 2, 3])('refusals that come whatever the load delay only their own calls (seed %i)', async (seed) => {
    const random = seeded(seed);
    const refuse = () => (random() < 0.2 ? busy() : undefined);
    expect((await simulation({ refuse, latencyMs: longTailed(1000, seed) }).run(300)).ms).toBeLessThan(12_000);
  });

  test.each([1, 2, 3])('a cap is not taken for a rate when requests overtake each other (seed %i)', async (seed) => {
    const travelMs = longTailed(20, seed);
    const { ms } = await simulation({ refuse: cappedAt(16), travelMs }).run(500);
    expect(ms).toBeLessThan(10_000);
  });

  test('waits out a limit per minute', async () => {
    const { ms, errors } = await simulation({ refuse: windowOf(100, 60_000), latencyMs: 3000 }).run(500);
    expect(errors).toEqual([]);
    expect(ms).toBeLessThan(5 * 60_000);
  });

  test('takes up a limit that has been raised', async () => {
    const { run, provider } = simulation({ refuse: (call) => cappedAt(call.now < 2000 ? 4 : 64)(call) });
    await run(2000);
    expect(provider.peak).toBe(64);
  });

  test('lets one refused call wait as told, and no other', async () => {
    const { run, provider } = simulation({ refuse: ({ number }) => (number === 1 ? busy(30_000) : undefined) });
    await run(500);
    expect(provider.sent.filter(({ at }) => at > 1000).map(({ item }) => item)).toEqual(['0']);
    expect(timesOf(provider, '0')[1]).toBeGreaterThanOrEqual(30_000);
  });
});

describe('faults', () => {
  test('refusals never use up a call while others are answered', async () => {
    const refuse = ({ item, now }) => (item === '0' && now < 100_000 ? busy() : undefined);
    const { run, provider } = simulation({ refuse, maxRunning: 2 });
    expect((await run(1200)).errors).toEqual([]);
    expect(timesOf(provider, '0').length).toBeGreaterThan(1);
  });

  test('an outage of ten seconds loses nothing', async () => {
    const refuse = ({ now }) => (now > 300 && now < 10_300 ? serverError() : undefined);
    expect((await simulation({ refuse }).run(1000)).errors).toEqual([]);
  });

  test.each([
    ['for 30 s', (now) => now < 30_000],
    ['for every other call', (_now, random) => random < 0.5],
  ])('a provider that is overloaded %s loses nothing', async (_name, isOverloaded) => {
    const random = seeded(1);
    const refuse = ({ now }) => (isOverloaded(now, random()) ? new RequestError('overloaded', 'HTTP 529') : undefined);
    const { errors, ms } = await simulation({ refuse }).run(200);
    expect(errors).toEqual([]);
    expect(ms).toBeLessThan(36_000);
  });

  test('calls that always fail are given up one by one', async () => {
    const { run, provider } = simulation({ refuse: ({ item }) => (item % 10 === 0 ? serverError() : undefined) });
    const { errors } = await run(500);
    expect(errors).toEqual(Array(50).fill(serverError()));
    expect(timesOf(provider, '10')).toHaveLength(6);
  });

  test.each([
    ['unreachable', 8000, 'check URL'],
    ['failed', 23_000, 'try again later'],
    ['busy', 74_000, 'try again later'],
  ])('a provider that is %s for good ends every call with one error', async (kind, withinMs, remedy) => {
    const { ms, errors, requests } = await simulation({ refuse: () => new RequestError(kind, 'the cause') }).run(2000);
    expect(errors).toHaveLength(2000);
    expect([...new Set(errors)]).toEqual([expect.any(ModelError)]);
    expect(errors[0].message).toMatch(new RegExp(`http://judge.test .*the cause.*${remedy}`));
    expect(ms).toBeLessThan(withinMs);
    expect(requests).toBeLessThan(150);
  });

  test.each([15, 30])('a quota that runs out after %i calls, with a plain 429, ends the work', async (quota) => {
    const refuse = ({ number }) => (number > quota ? new RequestError('busy', 'HTTP 429') : undefined);
    const { ms, errors } = await simulation({ refuse, refusalMs: 150 }).run(100);
    expect(errors).toEqual(Array(100 - quota).fill(expect.any(ModelError)));
    expect(ms).toBeLessThan(75_000);
  });

  test.each(['unexplained', 'postponed'])('when the first calls are all %s alike, the work stops', async (kind) => {
    const { errors, requests } = await simulation({ refuse: () => new RequestError(kind, 'the cause') }).run(1000);
    expect(errors.at(-1).message).toContain('rejects every request (the cause)');
    expect(requests).toBeLessThan(10);
  });

  test('it goes on when another call is answered, however much later', async () => {
    const refuse = ({ item }) => (item === '2' ? undefined : new RequestError('unexplained', 'the cause'));
    const { errors } = await simulation({ refuse, latencyMs: 30_000 }).run(50);
    expect(errors).toEqual(Array(49).fill(expect.any(RequestError)));
  });

  test('it goes on when the other answers came from the cache', async () => {
    const { limiter, run } = simulation({ refuse: () => new RequestError('unexplained', 'the cause') });
    limiter.noteCacheHit();
    expect((await run(20)).errors).toEqual(Array(20).fill(expect.any(RequestError)));
  });

  test('a fatal error ends the waiting calls, and none made later', async () => {
    const refuse = ({ item }) => (item.startsWith('bad') ? new RequestError('fatal', 'unknown') : undefined);
    const { start, finish } = simulation({ refuse });
    const { errors, requests } = await finish(start(100, { name: 'bad' }));
    expect(errors).toHaveLength(100);
    expect(requests).toBeLessThan(10);
    expect(await finish(start(5))).toMatchObject({ errors: [] });
  });
});

describe('several callers', () => {
  test('a small one takes turns with a large one', async () => {
    const { start, finish } = simulation({ maxRunning: 4 });
    start(4000);
    await vi.advanceTimersByTimeAsync(1000);
    expect((await finish(start(10, { name: 'small' }))).ms).toBeLessThan(2500);
  });

  test('a small one takes turns under a limit for each minute too', async () => {
    const { start, finish } = simulation({ refuse: bucketOf(600) });
    start(2000);
    await vi.advanceTimersByTimeAsync(10_000);
    expect((await finish(start(10, { name: 'small' }))).ms).toBeLessThan(13_000);
  });

  test('an abort ends queued and sleeping calls at once, and they are never sent', async () => {
    const { start, finish, provider } = simulation({ refuse: () => busy(30_000) });
    const stop = new AbortController();
    const calls = start(100, { signal: stop.signal });
    await vi.advanceTimersByTimeAsync(1000);
    const sent = provider.sent.length;
    stop.abort('enough');
    await calls;
    await vi.advanceTimersByTimeAsync(0);
    expect(vi.getTimerCount()).toBe(0);
    expect(await finish(calls)).toEqual({ ms: 1000, errors: Array(100).fill('enough'), requests: sent });
  });
});
