/** An exact value, since in floating point 1.1 − 1 is more than 0.1. `under` is positive. */
export interface Ratio {
  over: bigint;
  under: bigint;
}

export const times = (a: Ratio, b: Ratio): Ratio => ({ over: a.over * b.over, under: a.under * b.under });

export const plus = (a: Ratio, b: Ratio): Ratio => ({
  over: a.over * b.under + b.over * a.under,
  under: a.under * b.under,
});

export const whole = (over: bigint): Ratio => ({ over, under: 1n });

/** The base is positive where the exponent is negative. */
export function power(base: bigint, exponent: number): Ratio {
  const size = base ** BigInt(Math.abs(exponent));
  return exponent < 0 ? { over: 1n, under: size } : whole(size);
}

/** From the digits of a number as JavaScript writes it, without a sign. */
export function ratioOf(decimal: string): Ratio {
  if (!/[.e]/i.test(decimal)) return whole(BigInt(decimal));
  const [digits = '', exponent = '0'] = decimal.split(/e/i);
  const [integer, fraction = ''] = digits.split('.');
  return times(whole(BigInt(`${integer}${fraction}`)), power(10n, Number(exponent) - fraction.length));
}

const abs = (value: bigint) => (value < 0n ? -value : value);

export function isWithin(got: Ratio, wanted: Ratio, absolute: Ratio, relative: Ratio): boolean {
  // The difference is gap / (got.under × wanted.under); both comparisons are cross-multiplied.
  const gap = abs(got.over * wanted.under - wanted.over * got.under);
  return (
    gap * absolute.under <= absolute.over * got.under * wanted.under ||
    gap * relative.under <= relative.over * abs(wanted.over) * got.under
  );
}
