const MONTHS = 'January February March April May June July August September October November December'.split(' ');

const MONTH = `(?:${MONTHS.map((name) => `${name}|${name.slice(0, 3)}`).join('|')}|Sept)\\b\\.?`;
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th)?\b`;
const YEAR = String.raw`,? \d{4}\b`;

export const DATE = new RegExp(
  [
    String.raw`\b\d{4}[-/.年]\d\d?[-/.月]\d\d?(?:T(?=\d)|\b)`,
    String.raw`\b\d\d?[-/.]\d\d?[-/.]\d{4}\b`,
    String.raw`\b${DAY} (?:of )?${MONTH}(?:${YEAR})?`,
    String.raw`\b${MONTH}(?: ${DAY}(?:${YEAR})?|${YEAR})`,
  ].join('|'),
  'g',
);

/** Zero stands for a part that is not given. */
export type CalendarDate = [year: number, month: number, day: number];

/** What a match of DATE may mean: 3/4/2024 has two readings. */
export function readingsOf(written: string): CalendarDate[] {
  const numbers = written.match(/\d+/g) ?? [];
  const year = Number(numbers.find(({ length }) => length === 4) ?? 0);
  const [first = 0, second = 0] = numbers.filter(({ length }) => length < 4).map(Number);
  const month = MONTHS.findIndex((name) => written.includes(name.slice(0, 3))) + 1;
  if (month > 0) return [[year, month, first]];
  const monthFirst: CalendarDate = [year, first, second];
  return /^\d{4}/.test(written) ? [monthFirst] : [monthFirst, [year, second, first]];
}
