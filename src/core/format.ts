import { readsAsPercent, shareOfScale, TOLERANCE } from './scale.js';
import { clip, ELLIPSIS } from './values.js';

export function percent(share: number, digits = 1): string {
  return `${(share * 100).toFixed(digits)}%`;
}

/** A 1-to-5 score as people read it for its scale: `84.0%` or `4.36`. */
export function formatScore(score: number, scale: string | null, extraDigits = 0): string {
  return readsAsPercent(scale) ? percent(shareOfScale(score), 1 + extraDigits) : score.toFixed(2 + extraDigits);
}

/** Formats a value and its limit, with as many digits as it takes for two unequal numbers to look unequal. */
export function formatApart(
  value: number,
  limit: number,
  format: (value: number, extraDigits: number) => string,
): [string, string] {
  let extra = 0;
  while (extra < 8 && Math.abs(value - limit) > TOLERANCE && format(value, extra) === format(limit, extra)) extra++;
  return [format(value, extra), format(limit, extra)];
}

/** A trace measurement in its unit: `2.35 s`, `$0.0041`, `310 tokens`. */
export function formatMeasure(value: number, unit: string | null, extraDigits = 0): string {
  const figure = Number(value.toPrecision(Math.max(3, Math.trunc(value).toString().length) + extraDigits));
  if (unit === 'usd') return `$${figure}`;
  if (unit === 'seconds') return `${figure} s`;
  return unit === 'tokens' ? `${figure} tokens` : `${figure}`;
}

/** `1 item`, `1,319 items`. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${withCommas(count)} ${count === 1 ? singular : plural}`;
}

// toLocaleString would load ICU's number data, which costs more than scoring a small run.
export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function shortCommit(commit: string): string {
  return commit.slice(0, 7);
}

const LEAD_IN = 30;

/** Clips an old and a new text. Long ones start just before they differ, or the two could look the same. */
export function clipApart(old: string | null, now: string | null, length: number): [string | null, string | null] {
  let same = 0;
  if (old !== null && now !== null && Math.max(old.length, now.length) > length) {
    while (same < old.length && old[same] === now[same]) same++;
  }
  const show = (text: string | null) =>
    text === null ? null : clip(same > LEAD_IN ? ELLIPSIS + text.slice(same - LEAD_IN) : text, length);
  return [show(old), show(now)];
}

export const QUOTE_LENGTH = 60;

/** Text is quoted unescaped and from its start, so that a secret in it can still be recognised and cleared. */
export function quote(text: string): string {
  return `"${clip(text, QUOTE_LENGTH)}"`;
}
