/** The components that every entity has, and the seams that the engine itself reads. */

import { formatColour, OWN_COLOUR, parseColour } from '../base/colour.ts';
import type { Json } from '../base/json.ts';
import type { Species } from '../ecs/species.ts';
import type { World } from '../ecs/world.ts';
import { wrapAngle } from '../math/exact.ts';
import type { Makeup } from './makeup.ts';
import { colour, flag, quantity, text } from './params.ts';
import { defineSeam } from './seam.ts';
import { defineComponent, defineOverride } from './trait.ts';

/** bitECS numbers entities from 1. */
export const NOBODY = 0;

export const GONE = 0;
export const ALIVE = 1;
/** Dead, but still in the world. */
export const CORPSE = 2;

export const Identity = defineComponent({
  name: 'identity',
  columns: {
    /** Rises with each birth and is never reused, unlike the entity's number. */
    uid: { type: 'f64' },
    /** Like uid, but counted within the species, so that other species cannot shift it. */
    serial: { type: 'f64', shown: 'never' },
    /** The species' clock at birth. */
    born: { type: 'f64', shown: 'never' },
    state: { type: 'u8', shown: 'never' },
    species: { type: 'i32', shown: 'never', keeps: 'derived' },
    row: { type: 'i32', shown: 'never', keeps: 'derived' },
    name: { type: 'json' },
  },
  overrides: {
    namedByPlace: defineOverride({
      param: flag({ about: 'Names it after where it is placed, as "x, y"' }),
      apply({ identity, body }: World, entity: number, named: boolean): void {
        if (named) identity.name.set(entity, `${Math.round(body.x[entity])}, ${Math.round(body.y[entity])}`);
      },
    }),
    name: defineOverride({
      param: text({ about: 'A name for this one entity' }),
      apply(world, entity, name): void {
        world.identity.name.set(entity, name);
      },
    }),
  },
  report: (world, entity, { name }): Record<string, Json> => ({ species: name, age: world.ageOf(entity) }),
});

export const Body = defineComponent({
  name: 'body',
  columns: {
    x: { type: 'f64' },
    y: { type: 'f64' },
    /** Radians clockwise from up, in [-pi, pi]. */
    heading: { type: 'f64' },
    radius: { type: 'f64' },
    /** In the species' own units. Change it only through the ledger's functions. */
    energy: { type: 'f64' },
    colour: { type: 'u32', shown: 'never' },
  },
  overrides: {
    heading: defineOverride({
      param: quantity({ unit: 'radians', about: 'Where it faces, clockwise from up' }),
      apply(world, entity, heading): void {
        world.body.heading[entity] = wrapAngle(heading);
      },
    }),
    radius: defineOverride({
      param: quantity({ min: 0, max: 100_000, length: 1, about: 'The radius of its body' }),
      apply(world, entity, radius): void {
        world.body.radius[entity] = radius;
      },
    }),
    colour: defineOverride({
      param: colour({ about: 'A colour of its own' }),
      apply(world, entity, name): void {
        world.body.colour[entity] = OWN_COLOUR | parseColour(name);
      },
    }),
  },
  report(world, entity): Record<string, string> {
    const own = world.body.colour[entity];
    return own ? { colour: formatColour(own) } : {};
  },
});

/** Relatives are held by uid, and 0 means none. */
export const Lineage = defineComponent({
  name: 'lineage',
  columns: {
    parent: { type: 'f64', keeps: 'record' },
    otherParent: { type: 'f64', keeps: 'record' },
    founder: { type: 'f64', keeps: 'record' },
    generation: { type: 'u32', keeps: 'record' },
    children: { type: 'u32', keeps: 'record' },
  },
});

export const CORE = [Identity, Body, Lineage] as const;

/** How much energy a member has when it is placed, and the most that it can hold. An `endless` one never runs low. */
export const Reserve = defineSeam<{ start: number; startUpTo?: number; max: number; endless?: boolean }>(
  'a store of energy',
  {
    single: true,
  },
);

export interface TileFooting {
  /** A tile holds at most one of its species. */
  readonly alone: boolean;
  /** Whether anybody but `self` keeps it off a tile, for a species that not everyone makes room for. */
  isKeptOff?(world: World, species: Species, tile: number, self: number): boolean;
}

/** Members stand at tile centres. */
export const Footing = defineSeam<TileFooting>('a footing on the tiles', { single: true });

export const Breeding = defineSeam<never>('a way of breeding', { single: false });

/** Makes a test of which members may be parents just now. The reproduction systems of any trait that fills `Breeding`
 * are given only those. */
export const BreedingLimit = defineSeam<(world: World, species: Species) => (entity: number) => boolean>(
  'a limit on breeding',
  { single: true },
);

/** Members read or mark tiles, so the world must be small enough to have them. */
export const TileUse = defineSeam<never>('a use for tiles', { single: false });

/** A cause of death that one of its own traits can bring about, as that trait's system gives it to `kill`. */
export const DiesOf = defineSeam<string>('a cause of death', { single: false });

export interface Threat {
  readonly cause: string;
  reaches(victim: Makeup): boolean;
}

/** A cause of death that it can bring about in others. */
export const Kills = defineSeam<Threat>('a way of killing', { single: false });
