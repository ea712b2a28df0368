const NAMES: [bigint, string][] = [
  [12n, 'dozen'],
  [100n, 'hundred 百'],
  [10n ** 3n, 'k thousand tausend duizend mil mille mila ribu nghìn тыс тысяч тысяча тысячи हज़ार हजार ألف 千'],
  [10n ** 4n, '万 萬 만'],
  [10n ** 5n, 'lakh लाख'],
  [10n ** 6n, 'm mm mn mio mln million millionen miljoen millón millones milhão milhões milione milioni milyon'],
  [10n ** 6n, 'juta triệu млн миллион миллиона миллионов مليون'],
  [10n ** 7n, 'crore करोड़'],
  [10n ** 8n, '亿 億 억'],
  [10n ** 9n, 'b bn mrd billion milliard milliarde milliarden miljard bilhão bilhões miliardo miliardi milyar'],
  [10n ** 9n, 'miliar млрд миллиард миллиарда миллиардов مليار'],
  [10n ** 12n, 't tn trillion billionen billón billones трлн 兆'],
  [10n ** 15n, 'quadrillion'],
];

/** Words and suffixes that multiply a number. */
export const SCALES = new Map(NAMES.flatMap(([size, names]) => names.split(' ').map((name) => [name, size] as const)));

export function scaleNamed(written: string): bigint | undefined {
  const name = written.toLowerCase().replace(/^[ -]/, '');
  return SCALES.get(name) ?? SCALES.get(name.replace(/s$/, ''));
}

const names = [...SCALES.keys()];
const inEachCase = (word: string) => [word, word.charAt(0).toUpperCase() + word.slice(1), word.toUpperCase()];
const WORDS = new Set(names.filter((name) => name.length > 2).flatMap(inEachCase));

/** The inside of a character class. */
export const SCALE_SIGNS = names.filter((name) => /^[^a-z]$/.test(name)).join('');

/** A scale that follows a number and can be nothing else. 千米 is a kilometre, and 千克 a kilogram. */
const SCALE_WORD = String.raw`[ -]?(?:${[...WORDS].join('|')}|[bmt]n)s?(?![\wÀ-ԯ])|(?!千[克米瓦卡])[${SCALE_SIGNS}]`;

export const CURRENCY = '[$€£¥₹]';

/** After a letter that is a word of its own, as it is not in "kΩ", "T-shirt" and "M&Ms". */
const ALONE = String.raw`(?![\wÀ-ԯ\u2126&]|['-][A-Za-z])`;

/** "5m" and "5 M" are certainly five million only beside a currency sign. */
export const SCALE = String.raw`${SCALE_WORD}|(?:[kKMBT]|(?<=${CURRENCY} ?[\d.,]{1,20}) ?(?:[kmbtKMBT]|MM|mm))\b| [KM](?=${CURRENCY})| k${ALONE}`;

/** After a space, each of these is a scale or a unit: kelvin, molar, byte, tesla. */
export const SCALE_OR_UNIT = `[KMBT]${ALONE}`;
