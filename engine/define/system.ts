import type { Species } from '../ecs/species.ts';
import type { World } from '../ecs/world.ts';
import type { Random } from '../math/random.ts';
import type { Makeup } from './makeup.ts';
import type { Params, ValuesOf } from './params.ts';
import { isTrait, type Seam, type Trait } from './trait.ts';

export const PHASES = [
  'sensing',
  'deciding',
  'arbitration',
  'turning',
  'movement',
  'eating',
  'reproduction',
  'mutation',
  'pheromone',
  'growth',
  'lifecycle',
] as const;
export type Phase = (typeof PHASES)[number];

export interface System {
  readonly name: string;
  readonly phase: Phase;
  readonly about: string;
  /** Its work for one tick of this world, or nothing if the world has no use for it. Called again after any tuning. */
  bind(world: World): (() => void) | undefined;
}

/** One species' share of a system's work. */
export interface Group<P extends Params = Params> {
  readonly species: Species;
  /** Those alive as the system starts and born before this tick, oldest first. */
  readonly members: readonly number[];
  /** Those born in this tick. */
  readonly newborns: readonly number[];
  readonly params: ValuesOf<P>;
  readonly random: Random;
}

interface TraitSystem<P extends Params> extends Omit<System, 'bind'> {
  /** It runs for the species that have this trait, or that fill this seam. */
  readonly trait: Trait<P> | Seam;
  /** Leaves out species for which it would do nothing. */
  only?(params: ValuesOf<P>, makeup: Makeup): boolean;
}

function groupsOf<P extends Params>(world: World, { trait, only }: TraitSystem<P>): Group<P>[] {
  const paramsOf = (makeup: Makeup): ValuesOf<P> => (isTrait(trait) ? makeup.params(trait) : {}) as ValuesOf<P>;
  return world.species
    .filter(({ makeup }) => makeup.has(trait) && (only?.(paramsOf(makeup), makeup) ?? true))
    .map((species) => {
      const { members, newborns, random, makeup } = species;
      return { species, members, newborns, random, params: paramsOf(makeup) };
    });
}

export function isDue(world: World, { makeup }: Species): boolean {
  return makeup.pace === 1 || world.tick % makeup.pace === 0;
}

function getReady(world: World, species: Species): boolean {
  if (species.count === 0 || !isDue(world, species)) return false;
  species.tidy();
  return true;
}

function systemOver<P extends Params>(
  spec: TraitSystem<P>,
  tick: (world: World, groups: readonly Group<P>[]) => void,
): System {
  const { name, phase, about } = spec;
  const bind: System['bind'] = (world) => {
    const groups = groupsOf(world, spec);
    return groups.length === 0 ? undefined : () => tick(world, groups);
  };
  return { name, phase, about, bind };
}

/** A system that takes the species with a trait one at a time, in name order. */
export function defineSystem<P extends Params>(
  spec: TraitSystem<P> & { run(world: World, group: Group<P>): void },
): System {
  const { run, phase } = spec;
  return systemOver(spec, (world, groups) => {
    for (const group of groups) {
      if (!getReady(world, group.species)) continue;
      run(world, group);
      if (phase === 'movement') group.species.markMoved();
    }
  });
}

/** A system that takes all those species at once, because they may want the same thing. */
export function defineJointSystem<P extends Params>(
  spec: TraitSystem<P> & { run(world: World, groups: readonly Group<P>[]): void },
): System {
  const { run, phase } = spec;
  return systemOver(spec, (world, groups) => {
    const ready = groups.filter((group) => getReady(world, group.species));
    run(world, ready);
    if (phase === 'movement') for (const group of ready) group.species.markMoved();
  });
}
