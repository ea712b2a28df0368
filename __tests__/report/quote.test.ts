import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shortenApart } from '../../src/report/quote.js';

const words = fc.array(fc.constantFrom('the ', 'order ', 'x'.repeat(30), '😀', '\n'), { maxLength: 400, size: 'max' });

test('two long texts keep the place where they part, within the length, and no half of a character', () => {
  fc.assert(
    fc.property(words, words, fc.integer({ min: 150, max: 600 }), (before, after, length) => {
      const [got, wanted] = shortenApart(
        length,
        ...['14', '30'].map((n) => `${before.join('')} ${n} ${after.join('')}`),
      );
      expect(got).toContain('14');
      expect(wanted).toContain('30');
      expect(got.length).toBeLessThanOrEqual(length);
      expect(got).not.toMatch(/\p{Cs}/u);
    }),
    { seed: 7, numRuns: 300 },
  );
});
