/** Systems that run over the creatures with a trait. */

import type { Makeup } from '../define/makeup.ts';
import type { Params, ValuesOf } from '../define/params.ts';
import type { Seam } from '../define/seam.ts';
import type { System } from '../define/system.ts';
import type { Trait } from '../define/trait.ts';
import { isTrait } from '../define/trait.ts';
import { matching } from '../ecs/queries.ts';
import type { Species } from '../ecs/species.ts';
import type { World } from '../ecs/world.ts';
import type { Random } from '../math/random.ts';

/** One species' share of a system's work. */
export interface Group<P extends Params = Params> {
  readonly species: Species;
  /** Those alive as the system starts, born before this tick and with the trait's component, oldest first. */
  readonly members: readonly number[];
  /** Those born in this tick. */
  readonly newborns: readonly number[];
  readonly params: ValuesOf<P>;
  readonly random: Random;
}

interface TraitSystem<P extends Params> extends Omit<System, 'bind'> {
  /** It runs for the creatures that have this trait, or one that fills this seam. */
  readonly trait: Trait<P> | Seam;
  /** They must have each of these too. */
  readonly also?: readonly (Trait | Seam)[];
  /** Leaves out species for which it would do nothing. */
  only?(params: ValuesOf<P>, makeup: Makeup): boolean;
}

/** A group whose lists are brought up to date before each use. */
type LiveGroup<P extends Params> = { -readonly [K in keyof Group<P>]: Group<P>[K] };
type Needs = readonly (Trait | Seam)[];

function groupsOf<P extends Params>(world: World, { trait, only }: TraitSystem<P>, needs: Needs): LiveGroup<P>[] {
  const paramsOf = (makeup: Makeup): ValuesOf<P> => (isTrait(trait) ? makeup.params(trait) : {}) as ValuesOf<P>;
  return world.species
    .filter(({ makeup }) => needs.every((need) => makeup.has(need)) && (only?.(paramsOf(makeup), makeup) ?? true))
    .map((species) => {
      const { members, newborns, random, makeup } = species;
      return { species, members, newborns, random, params: paramsOf(makeup) };
    });
}

export function isDue(world: World, { makeup }: Species): boolean {
  return makeup.pace === 1 || world.tick % makeup.pace === 0;
}

function getReady<P extends Params>(world: World, group: LiveGroup<P>, needs: Needs): boolean {
  const { species } = group;
  if (species.count === 0 || !isDue(world, species)) return false;
  species.tidy();
  group.members = matching(world, species, species.members, needs);
  group.newborns = matching(world, species, species.newborns, needs);
  return true;
}

function systemOver<P extends Params>(
  spec: TraitSystem<P>,
  tick: (world: World, groups: readonly LiveGroup<P>[], needs: Needs) => void,
): System {
  const { name, phase, about, trait, also = [] } = spec;
  const needs = [trait, ...also];
  const bind: System['bind'] = (world) => {
    const groups = groupsOf(world, spec, needs);
    return groups.length === 0 ? undefined : () => tick(world, groups, needs);
  };
  return { name, phase, about, bind };
}

/** A system that takes the species with a trait one at a time, in name order. */
export function defineSystem<P extends Params>(
  spec: TraitSystem<P> & { run(world: World, group: Group<P>): void },
): System {
  const { run, phase } = spec;
  return systemOver(spec, (world, groups, needs) => {
    for (const group of groups) {
      if (!getReady(world, group, needs)) continue;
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
  return systemOver(spec, (world, groups, needs) => {
    const ready = groups.filter((group) => getReady(world, group, needs));
    run(world, ready);
    if (phase === 'movement') for (const group of ready) group.species.markMoved();
  });
}
