import { describe, expect, test, vi } from 'vitest';
import { ModelError } from '../../src/errors.js';
import { RequestError } from '../../src/models/request-error.js';
import { bucketOf, busy, cappedAt, simulation, windowOf } from './simulation.js';

const serverError = () => new RequestError('failed', 'HTTP 500');
const timesOf = (provider, wanted) => provider.sent.filter(({ item }) => item === wanted).map(({ at }) => at);

describe('finding the limit, on a simulated clock', () => {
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
    expect(ms).toBeLessThan((1.1 * 500 * latencyMs) / cap);
    expect(requests).toBeLessThan(500 * 1.1);
  });

  test.each([
    ['a fixed window', windowOf(20, 1000)],
    ['a token bucket', bucketOf(20, 20)],
    ['a bucket that allows no burst', bucketOf(20, 2)],
  ])('stays near 20 calls a second under %s', async (_name, refuse) => {
    const { ms, requests, errors } = await simulation({ refuse }).run(500);
    expect(errors).toEqual([]);
    expect(ms).toBeLessThan(1.3 * 25_000);
    expect(requests).toBeLessThan(500 * 1.15);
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

  test('finishes at a server that queues until calls time out', async () => {
    const refuse = ({ running }) => (running >= 10 ? new RequestError('slow', 'no answer') : undefined);
    const { errors } = await simulation({ refuse, latencyMs: 100_000, refusalMs: 120_000 }).run(300);
    expect(errors).toEqual([]);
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

  test('calls that always fail are given up one by one', async () => {
    const { run, provider } = simulation({ refuse: ({ item }) => (item % 10 === 0 ? serverError() : undefined) });
    const { errors } = await run(500);
    expect(errors).toEqual(Array(50).fill(serverError()));
    expect(timesOf(provider, '10')).toHaveLength(6);
  });

  test.each([
    ['unreachable', 6000, 'check URL'],
    ['failed', 21_000, 'try again later'],
    ['busy', 67_000, 'try again later'],
  ])('a provider that is %s for good ends every call with one error', async (kind, withinMs, remedy) => {
    const { ms, errors, requests } = await simulation({ refuse: () => new RequestError(kind, 'the cause') }).run(2000);
    expect(errors).toHaveLength(2000);
    expect([...new Set(errors)]).toEqual([expect.any(ModelError)]);
    expect(errors[0].message).toMatch(new RegExp(`http://judge.test .*the cause.*${remedy}`));
    expect(ms).toBeLessThan(withinMs);
    expect(requests).toBeLessThan(150);
  });

  test('a wait of an hour is not sat out', async () => {
    const { errors, ms } = await simulation({ refuse: () => busy(3_600_000) }).run(10);
    expect(errors[9].message).toContain('a wait of 60 minutes');
    expect(ms).toBeLessThan(100);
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
