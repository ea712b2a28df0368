import * as z from 'zod';
import { MAX_SCORE, MIN_SCORE } from '../core/scale.js';

const PERCENTAGE = /^\s*(\d+(?:\.\d*)?|\.\d+)\s*%\s*$/;

/** A number from `min` to `max`, or a percentage of the way between them. */
function amount(min: number, max: number) {
  return z.union([z.number(), z.string()]).transform((written, context) => {
    const percent = PERCENTAGE.exec(String(written))?.[1];
    const plain = String(written).trim() === '' ? Number.NaN : Number(written);
    const value = percent === undefined ? plain : Number((min + ((max - min) * Number(percent)) / 100).toFixed(12));
    if (value >= min && value <= max) return value;

    const guess = plain >= 0 && plain <= 100 ? Number((plain < min ? plain * 100 : plain).toFixed(10)) : null;
    const remedy = guess === null ? 'or a percentage from 0% to 100%' : `or a percentage; did you mean ${guess}%?`;
    context.addIssue(`is ${written}, but must be a number from ${min} to ${max} ${remedy}`);
    return z.NEVER;
  });
}

export const Threshold = amount(MIN_SCORE, MAX_SCORE);
export const ScoreDrop = amount(0, MAX_SCORE - MIN_SCORE);
export const Share = amount(0, 1);
