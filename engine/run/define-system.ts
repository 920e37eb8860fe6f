/** Systems that run over the creatures with a trait. */

import { Breeding, BreedingLimit } from '../define/core.ts';
import type { Makeup } from '../define/makeup.ts';
import type { Params, ValuesOf } from '../define/params.ts';
import type { Seam } from '../define/seam.ts';
import type { System } from '../define/system.ts';
import type { Trait } from '../define/trait.ts';
import { isTrait } from '../define/trait.ts';
import { isAlive } from '../ecs/births-and-deaths.ts';
import { OwnParams } from '../ecs/own-params.ts';
import { matching } from '../ecs/queries.ts';
import type { Species } from '../ecs/species.ts';
import type { World } from '../ecs/world.ts';
import type { Job } from '../kernels/job.ts';
import type { Random } from '../math/random.ts';

/** One species' share of a system's work. */
export interface Group<P extends Params = Params> {
  readonly species: Species;
  /** Those alive as the system starts, born before this tick and with the trait's component, oldest first. */
  readonly members: readonly number[];
  /** Those born in this tick. */
  readonly newborns: readonly number[];
  readonly params: ValuesOf<P>;
  /** For a system that is `perCreature`: `own.of(entity)` gives one creature's parameters, formulas and all. */
  readonly own: OwnParams<P>;
  readonly random: Random;
}

interface TraitSystem<P extends Params> extends Omit<System, 'bind' | 'needs'> {
  /** It runs for the creatures that have this trait, or one that fills this seam. */
  readonly trait: Trait<P> | Seam;
  /** They must have each of these too. */
  readonly also?: readonly (Trait | Seam)[];
  /** It reads `own` in place of `params`. Any other system is run once for each creature whose trait has formulas, with
   * that one's values as `params`, which is slower. */
  readonly perCreature?: boolean;
  /** Leaves out species for which it would do nothing. */
  only?(params: ValuesOf<P>, makeup: Makeup): boolean;
  /** @internal A system that writes only each creature's own values can give its work as jobs for kernels, which
   * threads share. They must equal `run` to the bit, which is used where it gives none. */
  jobs?(world: World, group: Group<P>): readonly Job[] | undefined;
  /** @internal For one in which only some of the work is a job, which `run` gives to `world.kernels` itself. */
  readonly runsJobs?: boolean;
}

/** A group whose lists are brought up to date before each use. */
type LiveGroup<P extends Params> = { -readonly [K in keyof Group<P>]: Group<P>[K] } & {
  /** For a way of breeding, in a species that limits who may breed. */
  readonly mayBreed?: (entity: number) => boolean;
};
type Needs = readonly (Trait | Seam)[];

function groupsOf<P extends Params>(
  world: World,
  { trait, only, phase }: TraitSystem<P>,
  needs: Needs,
): LiveGroup<P>[] {
  const breeds = phase === 'reproduction' && isTrait(trait) && trait.fills?.includes(Breeding);
  return world.species
    .filter(({ makeup }) => needs.every((need) => makeup.has(need)))
    .map((species) => {
      const { members, newborns, random } = species;
      const own = new OwnParams(world, species, isTrait(trait) ? trait : undefined);
      const mayBreed = breeds ? species.makeup.one(BreedingLimit)?.(world, species) : undefined;
      return { species, members, newborns, random, own, params: own.values, mayBreed };
    })
    .filter(({ own, params, species }) => own.varies || (only?.(params, species.makeup) ?? true));
}

/** A group for each creature, with parameters that are its own. */
function singly<P extends Params>({ only }: TraitSystem<P>, group: Group<P>): Group<P>[] {
  const { members, newborns, own, species } = group;
  const groups = [
    ...members.map((entity) => ({ ...group, members: [entity], newborns: [], params: { ...own.of(entity) } })),
    ...newborns.map((entity) => ({ ...group, members: [], newborns: [entity], params: { ...own.of(entity) } })),
  ];
  return groups.filter(({ params }) => only?.(params, species.makeup) ?? true);
}

export function isDue(world: World, { makeup }: Species): boolean {
  return makeup.pace === 1 || world.tick % makeup.pace === 0;
}

function getReady<P extends Params>(world: World, group: LiveGroup<P>, needs: Needs): boolean {
  const { species } = group;
  if (species.count === 0 || !isDue(world, species)) return false;
  species.tidy();
  group.members = matching(world, species, species.members, needs);
  if (group.mayBreed) group.members = group.members.filter(group.mayBreed);
  group.newborns = matching(world, species, species.newborns, needs);
  return true;
}

function systemOver<P extends Params>(
  spec: TraitSystem<P>,
  tick: (world: World, groups: readonly LiveGroup<P>[], needs: Needs) => void,
): System {
  const { name, phase, about, trait, also = [], reads = isTrait(trait) ? [trait.name] : [] } = spec;
  const needs = [trait, ...also];
  const bind: System['bind'] = (world) => {
    const groups = groupsOf(world, spec, needs);
    if ((spec.jobs || spec.runsJobs) && groups.length > 0) world.kernels.prepare();
    return groups.length === 0 ? undefined : () => tick(world, groups, needs);
  };
  return { name, phase, about, reads, needs, bind };
}

/** A system that takes the species with a trait one at a time, in name order. */
export function defineSystem<P extends Params>(
  spec: TraitSystem<P> & { run(world: World, group: Group<P>): void },
): System {
  const { run, phase, perCreature, jobs: jobsFor } = spec;
  return systemOver(spec, (world, groups, needs) => {
    for (const group of groups) {
      if (!getReady(world, group, needs)) continue;
      if (perCreature || !group.own.varies) {
        const jobs = jobsFor && world.kernels.available ? jobsFor(world, group) : undefined;
        if (!jobs?.every((job) => world.kernels.run(job))) run(world, group);
      } else
        for (const one of singly(spec, group)) {
          const entity = one.members[0] ?? one.newborns[0];
          if (isAlive(world, entity)) group.species.own?.as(entity, () => run(world, one));
        }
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
    const isSplit = (group: Group<P>): boolean => !spec.perCreature && group.own.varies;
    run(world, ready.some(isSplit) ? ready.flatMap((group) => (isSplit(group) ? singly(spec, group) : group)) : ready);
    if (phase === 'movement') for (const group of ready) group.species.markMoved();
  });
}
