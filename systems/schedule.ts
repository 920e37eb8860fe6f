import { BEHAVIOURS } from '../components/behaviours/stock.ts';
import { TRAITS } from '../components/traits.ts';
import { extendRegistry, type Registry } from '../engine/define/registry.ts';
import type { System } from '../engine/define/system.ts';
import { grant } from './arbitration/grant.ts';
import { trade } from './arbitration/trade.ts';
import { drive } from './deciding/drive.ts';
import { flock } from './deciding/flock.ts';
import { forage } from './deciding/forage.ts';
import { pickPooledTurn } from './deciding/pick-pooled-turn.ts';
import { pickWeightedTurn } from './deciding/pick-weighted-turn.ts';
import { propose } from './deciding/propose.ts';
import { runProgram } from './deciding/run-program.ts';
import { think } from './deciding/think.ts';
import { track } from './deciding/track.ts';
import { wander } from './deciding/wander.ts';
import { arrive } from './eating/arrive.ts';
import { bite } from './eating/bite.ts';
import { graze } from './eating/graze.ts';
import { regrow } from './growth/regrow.ts';
import { sow } from './growth/sow.ts';
import { adopt } from './lifecycle/adopt.ts';
import { decay } from './lifecycle/decay.ts';
import { dieByChance } from './lifecycle/die-by-chance.ts';
import { dieOfAge } from './lifecycle/die-of-age.ts';
import { grow } from './lifecycle/grow.ts';
import { payUpkeep } from './lifecycle/pay-upkeep.ts';
import { starve, starveBeforeEating } from './lifecycle/starve.ts';
import { fly } from './movement/fly.ts';
import { slide } from './movement/slide.ts';
import { swim } from './movement/swim.ts';
import { walk } from './movement/walk.ts';
import { mutate } from './mutation/mutate.ts';
import { mark } from './pheromone/mark.ts';
import { spreadFields } from './pheromone/spread-fields.ts';
import { spreadScent } from './pheromone/spread-scent.ts';
import { bud } from './reproduction/bud.ts';
import { divide } from './reproduction/divide.ts';
import { dropSeeds } from './reproduction/drop-seeds.ts';
import { launch } from './reproduction/launch.ts';
import { mate } from './reproduction/mate.ts';
import { raise } from './reproduction/raise.ts';
import { withReservedNames } from './reserved-names.ts';
import { castFeelers } from './sensing/cast-feelers.ts';
import { holdCourse } from './sensing/hold-course.ts';
import { sniff } from './sensing/sniff.ts';
import { spot } from './sensing/spot.ts';
import { accelerate } from './turning/accelerate.ts';
import { faceTarget } from './turning/face-target.ts';
import { steer } from './turning/steer.ts';
import { swivel } from './turning/swivel.ts';

/** The whole tick, in order. A world runs only the systems whose traits it uses. */
const SCHEDULE: readonly System[] = [
  // sensing
  holdCourse,
  castFeelers,
  sniff,
  spot,
  // deciding
  wander,
  pickWeightedTurn,
  pickPooledTurn,
  think,
  runProgram,
  forage,
  flock,
  propose,
  track,
  drive,
  // arbitration
  trade,
  grant,
  // turning
  accelerate,
  faceTarget,
  steer,
  swivel,
  // movement
  slide,
  walk,
  swim,
  fly,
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
  dropSeeds,
  launch,
  // mutation
  mutate,
  // pheromone
  mark,
  spreadScent,
  spreadFields,
  // growth
  regrow,
  sow,
  // lifecycle
  payUpkeep,
  adopt,
  decay,
  starve,
  dieOfAge,
  dieByChance,
  grow,
];

export const defaultRegistry: Registry = withReservedNames(
  extendRegistry({ traits: TRAITS, systems: [] }, { traits: BEHAVIOURS, systems: SCHEDULE }),
);
