import { conventionSwitch } from '../../engine/define/conventions.ts';
import { flag, optional, quantity, speciesList, text, wholeNumber } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { Energy } from '../body/energy.ts';
import { Breeding, Produces } from '../seams/breeding.ts';
import { bodyPart, INK } from '../seams/overlay.ts';
import { canPropose, Launches } from '../seams/proposal.ts';

/** Whether its limit is reached. Only the species of its own include count, and their corpses count too. */
export function isCrowded(
  world: World,
  { makeup }: Species,
  { limit, limitCounts } = makeup.params(Spawning),
): boolean {
  if (limit === undefined) return false;
  const counted = world.species.filter(
    (other) => other.makeup.prefix === makeup.prefix && other.makeup.is(limitCounts),
  );
  return counted.reduce((sum, { count, corpseCount }) => sum + count + corpseCount, 0) >= limit;
}

export const Spawning = defineTrait({
  name: 'spawning',
  about: 'Is granted the children that its behaviours propose, all or none, if it has the energy.',
  params: {
    kinds: speciesList({ default: [], about: 'What it may spawn beside its own species' }),
    childEnergy: quantity({
      default: 0.1,
      min: 0,
      unit: 'energy',
      about: 'A child starts with this. The parent needs more than this for each, and once over',
    }),
    cost: quantity({ default: 0.1, min: 0, unit: 'energy', about: 'Charged to the parent for each child' }),
    free: flag({
      default: false,
      about:
        "It pays nothing and may spawn any species, and a child has its species' starting energy and whatever it is given",
    }),
    limit: optional(
      wholeNumber({ min: 0, max: 10_000, about: 'It is refused while there are this many, corpses included' }),
    ),
    limitCounts: text({ default: 'active', about: 'The tag or species that the limit counts' }),
    bornWithBelongings: conventionSwitch('bornWithBelongings'),
  },
  needs: [Energy],
  fills: [Breeding, Produces, Launches],
  offers: ({ free, kinds }) => [Produces.with(free ? 'any' : kinds)],
  unused: ({ free, limit }, makeup) => ({
    trait: !canPropose(makeup) && 'it has no behaviour to propose a child',
    kinds: free && 'what is free may spawn any species',
    cost: free && 'it is free',
    limitCounts: limit === undefined && 'there is no limit',
  }),
  overlays: {
    crowded: bodyPart('A dark disc while its limit is reached', (world, entity, pen, species): void => {
      const { x, y, radius } = world.body;
      if (isCrowded(world, species)) pen.shape('disc', x[entity], y[entity], 0.4 * radius[entity], 0, INK, 0.8);
    }),
  },
});
