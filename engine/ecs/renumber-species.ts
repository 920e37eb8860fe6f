import { withGiversMoved } from './ledger.ts';
import type { Species } from './species.ts';
import type { World } from './world.ts';

/** Species are numbered in name order, so new ones move the others along, in their entities and in their books. */
export function renumberSpecies({ species: all, identity }: World, before: readonly Species[]): void {
  const indexes = before.map((species) => all.indexOf(species));
  before.forEach((species, old) => {
    const { members, newborns, corpses, dormant } = species.lists;
    species.index = indexes[old];
    species.books = withGiversMoved(species.books, indexes, all.length);
    for (const list of [members, newborns, corpses, dormant])
      for (const entity of list) identity.species[entity] = species.index;
  });
}
