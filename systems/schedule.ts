import { TRAITS } from '../components/traits.ts';
import { extendRegistry, type Registry } from '../engine/registry.ts';
import type { System } from '../engine/system.ts';
import { pickWeightedTurn } from './deciding/pick-weighted-turn.ts';
import { graze } from './eating/graze.ts';
import { sow } from './growth/sow.ts';
import { payUpkeep } from './lifecycle/pay-upkeep.ts';
import { starve } from './lifecycle/starve.ts';
import { walk } from './movement/walk.ts';
import { mutate } from './mutation/mutate.ts';
import { bud } from './reproduction/bud.ts';
import { faceTarget } from './turning/face-target.ts';

/** The whole tick, in order. A world runs only the systems whose traits it uses. */
const SCHEDULE: readonly System[] = [
  // deciding
  pickWeightedTurn,
  // turning
  faceTarget,
  // movement
  walk,
  // eating
  graze,
  // reproduction
  bud,
  // mutation
  mutate,
  // growth
  sow,
  // lifecycle
  payUpkeep,
  starve,
];

export const defaultRegistry: Registry = extendRegistry({ traits: TRAITS, systems: [] }, { systems: SCHEDULE });
