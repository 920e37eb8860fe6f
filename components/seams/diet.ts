/** Who eats whom. Diets, the food web and adding a world read these seams, and know no trait. */

import type { Makeup } from '../../engine/define/makeup.ts';
import { defineSeam } from '../../engine/define/seam.ts';

/** One of a trait's lists of species. */
export interface SpeciesRelation {
  /** Full names, as a `speciesList` parameter gives them. */
  readonly species: readonly string[];
  /** That parameter, as "trait.param". Without it the list cannot be changed by `setDiet`. */
  readonly param?: string;
}

export interface DietList extends SpeciesRelation {
  /** What it is best suited to: food, or creatures that move. */
  readonly suits: 'food' | 'creatures';
}

export const Diet = defineSeam<DietList>('a diet', { single: false });

/** It is there to be eaten. */
export const Food = defineSeam<never>('a use as food', { single: false });

/** Grazed bare, it stays in the world. With `bites`, it also outlasts being swallowed by a biter. */
export const OutlastsEating = defineSeam<{ readonly bites: boolean }>('a way of outlasting being eaten', {
  single: false,
});

/** The creatures that a sense picks out. New prey is added to them. */
export const SensesCreatures = defineSeam<SpeciesRelation>('a sense of creatures', { single: false });

/** What a sense takes for food when it is not told. */
export function dietOf(makeup: Makeup): readonly string[] {
  const lists = makeup.all(Diet).filter(({ suits }) => suits === 'food');
  return lists.length === 1 ? lists[0].species : [...new Set(lists.flatMap(({ species }) => species))];
}
