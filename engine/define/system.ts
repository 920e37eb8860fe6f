import type { World } from '../ecs/world.ts';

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
