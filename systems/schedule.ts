import { TRAITS } from '../components/traits.ts';
import { extendRegistry, type Registry } from '../engine/registry.ts';
import type { System } from '../engine/system.ts';
import { forage } from './deciding/forage.ts';
import { pickPooledTurn } from './deciding/pick-pooled-turn.ts';
import { pickWeightedTurn } from './deciding/pick-weighted-turn.ts';
import { think } from './deciding/think.ts';
import { arrive } from './eating/arrive.ts';
import { bite } from './eating/bite.ts';
import { graze } from './eating/graze.ts';
import { sow } from './growth/sow.ts';
import { grow } from './lifecycle/grow.ts';
import { payUpkeep } from './lifecycle/pay-upkeep.ts';
import { starve, starveBeforeEating } from './lifecycle/starve.ts';
import { swim } from './movement/swim.ts';
import { walk } from './movement/walk.ts';
import { mutate } from './mutation/mutate.ts';
import { mark } from './pheromone/mark.ts';
import { spreadScent } from './pheromone/spread-scent.ts';
import { bud } from './reproduction/bud.ts';
import { divide } from './reproduction/divide.ts';
import { mate } from './reproduction/mate.ts';
import { raise } from './reproduction/raise.ts';
import { castFeelers } from './sensing/cast-feelers.ts';
import { sniff } from './sensing/sniff.ts';
import { faceTarget } from './turning/face-target.ts';
import { steer } from './turning/steer.ts';

/** The whole tick, in order. A world runs only the systems whose traits it uses. */
const SCHEDULE: readonly System[] = [
  // sensing
  castFeelers,
  sniff,
  // deciding
  pickWeightedTurn,
  pickPooledTurn,
  think,
  forage,
  // turning
  faceTarget,
  steer,
  // movement
  walk,
  swim,
  // eating
  starveBeforeEating,
  graze,
  bite,
  arrive,
  // reproduction
  bud,
  mate,
  divide,
  raise,
  // mutation
  mutate,
  // pheromone
  mark,
  spreadScent,
  // growth
  sow,
  // lifecycle
  payUpkeep,
  starve,
  grow,
];

export const defaultRegistry: Registry = extendRegistry({ traits: TRAITS, systems: [] }, { systems: SCHEDULE });
