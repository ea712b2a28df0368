/** A seeded generator of numbers in (0, 1), by Park and Miller's rule. */
export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** How hard items are: each kind draws an item's chance of success, and the chances average `level`. */
export const DIFFICULTIES = {
  alike: (_random, level) => level,
  spread: (random, level) => random() ** (1 / level - 1),
  split: (random, level) => (random() < level ? 1 : 0),
};

/** One score on the 1-to-5 scale, whose expected value is 1 + 4 × chance. */
export const SCORES = {
  binary: (random, chance) => (random() < chance ? 5 : 1),
  rating: (random, chance) =>
    1 + Number(random() < chance) + Number(random() < chance) + Number(random() < chance) + Number(random() < chance),
};
