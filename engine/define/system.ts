import type { World } from '../ecs/world.ts';
import type { Seam } from './seam.ts';
import type { Trait } from './trait.ts';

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
  /** @internal The parameters that it reads, each as a trait's name or as "trait.parameter". For others' than traits',
   * a section of the file stands in the trait's place, and a knob is written with its `$`. */
  readonly reads?: readonly string[];
  /** @internal It runs for the species that have all of these. */
  readonly needs?: readonly (Trait | Seam)[];
  /** Its work for one tick of this world, or nothing if the world has no use for it. Called again after any tuning. */
  bind(world: World): (() => void) | undefined;
}
