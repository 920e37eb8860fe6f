/** A population of fixed size with separate generations and random mating, as the theory assumes. */
import { sound } from './worlds.ts';

/** Ticks to a generation. In each, `mating` gives every couple one child. */
const SEASON = 4;
const IS_PARENT = `o.generation < tick / ${SEASON}`;

export const WAYS = {
  mating: {
    traits: {
      energy: { income: 1 },
      mating: { bar: 0, gift: 0 },
      mateChoice: { within: 3 },
      fertility: { maturity: `= generation < tick / ${SEASON} ? 0 : 1000` },
    },
    rule: { name: 'scatter', for: 'world', do: 'for (const o of pea) o.moveTo(pick(tiles))' },
    /** Each has four children, of whom half live, so the variance of family size is about 1 (Wright 1938). */
    effectiveSize: (n: number): number => (4 * n - 2) / (2 + (2 * n - 4) / (2 * n - 1)),
  },
  rules: {
    traits: {},
    rule: {
      name: 'pair',
      for: 'world',
      every: SEASON,
      order: 'together',
      do: 'for (const child of range(2 * $size)) pick(pea).breed(pick(pea))',
    },
    effectiveSize: (n: number): number => n,
  },
};

export type Way = keyof typeof WAYS;

interface Population {
  readonly size: number;
  readonly genes: object;
  /** The chance that a child `o` lives. Those that do are then thinned by lot to `size`. */
  readonly fitness?: string;
  /** Placements' genes, each for an equal share. */
  readonly founders?: readonly object[];
  readonly seed?: number;
  /** In place of the way's own. */
  readonly traits?: object;
  readonly statements?: string;
}

export async function population(way: Way, options: Population) {
  const { size, genes, fitness = '1', founders = [{}], seed, traits, statements = WAYS[way].rule.do } = options;
  const side = Math.ceil(Math.sqrt(size / 5));
  const select = `
    for (const o of pea) if (${IS_PARENT} || !chance(${fitness})) o.die()
    for (const spare of range(max(0, count(pea) - $size))) pick(pea).die()`;
  const document = {
    knobs: { size },
    world: { width: side, height: side },
    species: { pea: { genes, ...WAYS[way].traits, ...traits } },
    rules: [
      { ...WAYS[way].rule, do: statements },
      { name: 'select', for: 'world', phase: 'lifecycle', every: SEASON, do: select },
    ],
    populate: founders.map((values) => ({ species: 'pea', count: size / founders.length, genes: values })),
  };
  const sandbox = await sound(document, { seed });
  return {
    sandbox,
    /** Goes on by some generations, and gives the measures. */
    after(generations: number): Record<string, number> {
      sandbox.step(generations * SEASON);
      return sandbox.measure() as Record<string, number>;
    },
  };
}
