import { groupBy } from '../core/group-by.js';
import type { Item } from '../core/item.js';
import { Problems } from '../core/problems.js';
import { isOnScale } from '../core/scale.js';
import { asText } from '../core/values.js';
import { quoted } from '../datasets/columns.js';
import type { LabelCell } from '../datasets/dataset.js';
import type { Place } from '../errors.js';

/** What a person said of one output, or of an item in all its repeats. */
export interface Label {
  item: Item;
  repeat: number | null;
  /** Whether it passes, or a rating from 1 to 5. */
  value: boolean | number;
  written: string;
  place: Place;
}

const PASSES = ['yes', 'y', 'pass', 'passed', 'true', '1'];
const FAILURES = ['no', 'n', 'fail', 'failed', 'false', '0'];
const VERDICTS = new Map([...PASSES, ...FAILURES].map((word) => [word, PASSES.includes(word)]));

const DECIMAL = /^\d([.,]\d+)?$/;

/** A 1 is both a pass and the lowest rating. */
function readingsOf(written: string): { verdict: boolean | undefined; rating: number | undefined } {
  const number = DECIMAL.test(written) ? Number(written.replace(',', '.')) : undefined;
  return {
    verdict: VERDICTS.get(number?.toString() ?? written.toLowerCase()),
    rating: number !== undefined && isOnScale(number, '1-5') ? number : undefined,
  };
}

/** The first label that can be only a verdict, or only a rating, decides what the whole column holds. */
function parseLabels(cells: readonly LabelCell[], problems: Problems): Label[] {
  const read = cells.map(({ value, ...cell }) => {
    const written = asText(value).trim();
    return { ...cell, written, ...readingsOf(written) };
  });
  const decisive = read.find(({ verdict, rating }) => (verdict === undefined) !== (rating === undefined));
  const areRatings = decisive?.rating !== undefined;
  return read.flatMap(({ verdict, rating, ...label }) => {
    const value = areRatings ? rating : verdict;
    if (value !== undefined) return { ...label, value };
    const fault =
      decisive && (verdict ?? rating) !== undefined
        ? `is not of the same kind as ${citation(decisive)}; use either pass and fail, or 1 to 5`
        : 'cannot be read; write yes or no, pass or fail, true or false, 0 or 1, or 1 to 5, or leave it blank';
    problems.add({ ...label.place, message: `the label ${quoted(label.written)} ${fault}` });
    return [];
  });
}

function citation({ written, place }: Pick<Label, 'written' | 'place'>): string {
  return `${quoted(written)} at ${place.file}:${place.line}`;
}

/** Each item's labels. Those beside its predictions take the place of one on the item. Throws an InputError. */
export function readLabels(cells: readonly LabelCell[]): Map<Item, Label[]> {
  const problems = new Problems();
  const byItem = groupBy(parseLabels(cells, problems), ({ item }) => item);
  for (const [item, labels] of byItem) {
    const ofOutputs = labels.filter(({ repeat }) => repeat !== null);
    const kept = ofOutputs.length > 0 ? ofOutputs : labels.slice(0, 1);
    const stray = labels.find(({ value }) => !kept.some((label) => label.value === value));
    if (stray) {
      const message = `the label ${quoted(stray.written)} contradicts ${citation(kept[0] as Label)}; keep one of them`;
      problems.add({ ...stray.place, message });
    }
    byItem.set(item, kept);
  }
  problems.throwIfAny();
  return byItem;
}
