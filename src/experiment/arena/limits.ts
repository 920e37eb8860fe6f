export const ARENA_LIMITS = {
  seeds: 1000,
  /** Creatures placed for each side. */
  count: 1000,
  /** Of a larger population, so many are drawn by lot to stand for it. */
  sample: 1000,
} as const;

export const USUAL_SEEDS = 10;
export const USUAL_TICKS = 1000;
/** The ends of the number placed for each side, if none is asked for. */
export const USUAL_COUNT = [10, 200] as const;
