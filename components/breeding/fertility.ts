import { BreedingLimit, NOBODY } from '../../engine/define/core.ts';
import { quantity } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { OwnParams } from '../../engine/ecs/own-params.ts';
import { carries } from '../../engine/ecs/queries.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { breeds } from '../seams/breeding.ts';

/** Starts a parent's wait. A birth does so itself for the one that bears a child of its own species. */
export function startWait(world: World, parent: number): void {
  if (!world.speciesOf(parent).makeup.has(Fertility)) return;
  const { hasBred, bredAtAge } = world.columns(Fertility);
  hasBred[parent] = 1;
  bredAtAge[parent] = world.ageOf(parent);
}

function fertileAmong(world: World, species: Species): (entity: number) => boolean {
  const [own, store] = [new OwnParams(world, species, Fertility), world.columns(Fertility)];
  return (entity) => {
    if (!carries(world, species, entity, Fertility)) return true;
    const { maturity, wait } = own.of(entity);
    const age = world.ageOf(entity);
    return age >= maturity && (store.hasBred[entity] === 0 || age - store.bredAtAge[entity] >= wait);
  };
}

/** Whether any creature may be a parent just now. A loop is quicker with its species' `BreedingLimit`. */
export function mayBreed(world: World, entity: number): boolean {
  const species = world.speciesOf(entity);
  return species.makeup.one(BreedingLimit)?.(world, species)(entity) ?? true;
}

export const Fertility = defineTrait({
  name: 'fertility',
  about: 'Breeds, in whatever way, only once it is mature, and waits between births.',
  params: {
    maturity: quantity({ default: 0, min: 0, unit: 'ticks', about: 'The age from which it can be a parent' }),
    wait: quantity({
      default: 0,
      min: 0,
      unit: 'ticks',
      about: 'The least time from one birth to the next, for either parent',
    }),
  },
  columns: { hasBred: { type: 'u8', shown: 'never' }, bredAtAge: { type: 'f64', shown: 'never' } },
  fills: [BreedingLimit],
  offers: () => [BreedingLimit.with(fertileAmong)],
  unused: (_params, makeup) => ({
    trait: !breeds(makeup) && 'it has no way of breeding',
  }),
  born(world, _child, _species, parent): void {
    if (parent !== NOBODY) startWait(world, parent);
  },
});
