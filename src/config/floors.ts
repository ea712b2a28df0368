import * as z from 'zod';
import { Share, Threshold } from './amounts.js';

/** As `each.by`, it means the expected output and not a metadata attribute. */
export const BY_EXPECTED = 'expected';

const ShareFloor = Share.refine((share) => share > 0, 'is 0%, which any result meets; raise it').optional();

/** A metric's limits beside the one on its mean. */
export const Floors = z.object({
  macro_f1: ShareFloor.describe('For Label and Choice: the lowest mean F1 over the expected labels.'),
  each: z
    .strictObject({
      by: z.string().min(1).describe('`expected`, or a metadata attribute.'),
      threshold: Threshold.describe("What each group's mean must meet."),
      min_items: z.int().min(1).default(1).describe('Smaller groups are left out.'),
    })
    .optional()
    .describe('A threshold that every group of items must meet.'),
  every_repeat: ShareFloor.describe('The lowest share of items that pass in all their repeats.'),
});
export type Floors = z.output<typeof Floors>;

export const FLOOR_KEYS = Floors.keyof().options;
export type FloorKey = keyof Floors;

export const hasFloor = (floors: Floors): boolean => FLOOR_KEYS.some((key) => floors[key] !== undefined);

/** The metadata attributes that these metrics' `each` floors group by. */
export function floorAttributes(metrics: readonly { setting: Floors }[]): string[] {
  return metrics.flatMap(({ setting: { each } }) => (each && each.by !== BY_EXPECTED ? [each.by] : []));
}
