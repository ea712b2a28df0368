// Porter's stemmer (1980) with the changes that NLTK makes to it, since rouge-score uses that one.
// The stemmers on npm follow the original, and give other stems for words such as "days" and "dying".

const pairs = (table: string) =>
  table.split(/\s+/).map((pair): [string, string] => {
    const [from = '', to = ''] = pair.split('>');
    return [from, to];
  });

const IRREGULAR = new Map(
  pairs(`skies>sky dying>die lying>lie tying>tie news>news innings>inning inning>inning outings>outing outing>outing
    cannings>canning canning>canning howe>howe proceed>proceed exceed>exceed succeed>succeed`),
);
const DOUBLE_SUFFIXES = pairs(`ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble alli>al entli>ent eli>e
  ousli>ous ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous aliti>al iviti>ive biliti>ble
  fulli>ful`);
const DERIVATIONS = pairs('icate>ic ative alize>al iciti>ic ical>ic ful ness');
const ENDINGS = pairs('al ance ence er ic able ible ant ement ment ent ou ism ate iti ous ive ize');

/** A word as consonants and vowels: "toy" is "cvc". A y is a vowel after a consonant. */
function shapeOf(word: string): string {
  let shape = '';
  let vowel = true;
  for (const letter of word) {
    vowel = letter === 'y' ? !vowel : 'aeiou'.includes(letter);
    shape += vowel ? 'v' : 'c';
  }
  return shape;
}

const measure = (stem: string) => shapeOf(stem).split('vc').length - 1;

function endsShort(stem: string): boolean {
  const shape = shapeOf(stem);
  return shape === 'vc' || (shape.endsWith('cvc') && !/[wxy]$/.test(stem));
}

/** Only the first suffix that fits is tried, and it goes only from a stem whose measure is above `minMeasure`. */
function replaceSuffix(word: string, rules: [string, string][], minMeasure: number): string {
  const rule = rules.find(([suffix]) => word.endsWith(suffix));
  if (rule === undefined) return word;
  const stem = word.slice(0, -rule[0].length);
  return measure(stem) > minMeasure ? stem + rule[1] : word;
}

function dropPlural(word: string): string {
  if (word.endsWith('sses') || (word.endsWith('ies') && word.length > 4)) return word.slice(0, -2);
  return word.endsWith('s') && !word.endsWith('ss') ? word.slice(0, -1) : word;
}

function dropTense(word: string): string {
  if (word.endsWith('ied')) return word.slice(0, word.length === 4 ? -1 : -2);
  if (word.endsWith('eed')) return measure(word.slice(0, -3)) > 0 ? word.slice(0, -1) : word;
  const stem = word.replace(/(?:ed|ing)$/, '');
  if (stem === word || !shapeOf(stem).includes('v')) return word;
  if (/(?:at|bl|iz)$/.test(stem)) return `${stem}e`;
  if (stem.at(-1) === stem.at(-2) && shapeOf(stem).endsWith('c')) return /[lsz]$/.test(stem) ? stem : stem.slice(0, -1);
  return measure(stem) === 1 && endsShort(stem) ? `${stem}e` : stem;
}

function replaceFinalY(word: string): string {
  return word.length > 2 && word.endsWith('y') && shapeOf(word).endsWith('cv') ? `${word.slice(0, -1)}i` : word;
}

function shortenDoubleSuffix(word: string): string {
  if (word.endsWith('logi')) return measure(word.slice(0, -3)) > 0 ? word.slice(0, -1) : word;
  const shorter = replaceSuffix(word, DOUBLE_SUFFIXES, 0);
  return word.endsWith('alli') && shorter !== word ? shortenDoubleSuffix(shorter) : shorter;
}

function dropEnding(word: string): string {
  return replaceSuffix(word, /[st]ion$/.test(word) ? [['ion', '']] : ENDINGS, 1);
}

function dropFinalE(word: string): string {
  if (!word.endsWith('e')) return word;
  const stem = word.slice(0, -1);
  return measure(stem) > (endsShort(stem) ? 1 : 0) ? stem : word;
}

/** The stem of a lower-case English word of four letters or more. */
export function porterStem(word: string): string {
  const irregular = IRREGULAR.get(word);
  if (irregular !== undefined) return irregular;
  const uninflected = replaceFinalY(dropTense(dropPlural(word)));
  const stem = dropFinalE(dropEnding(replaceSuffix(shortenDoubleSuffix(uninflected), DERIVATIONS, 0)));
  return stem.endsWith('ll') && measure(stem) > 1 ? stem.slice(0, -1) : stem;
}
