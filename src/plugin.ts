/**
 * `ecotone/plugin`: what traits and systems are made from, on any host. A name that is added here is promised for good.
 */
import type { Registry } from '../engine/define/registry.ts';
import type * as kit from './host/kit.ts';

/** What a plugin's file exports by default. A function is handed all of this, and so need not be able to import it. */
export type Plugin = Partial<Registry> | ((parts: typeof kit) => Partial<Registry>);

// Declaring traits and systems

export { defineBehaviour } from '../components/seams/proposal.ts';
export { InputError, LimitError, RuleError } from '../engine/base/errors.ts';
export type { Json, JsonRecord } from '../engine/base/json.ts';
export { LIMITS } from '../engine/base/limits.ts';
export { Makeup } from '../engine/define/makeup.ts';
export { extendRegistry, type Registry } from '../engine/define/registry.ts';
export { defineSeam, type Seam } from '../engine/define/seam.ts';
export { PHASES, type Phase, type System } from '../engine/define/system.ts';
export {
  type Component,
  defineComponent,
  defineOverride,
  defineTrait,
  type Measure,
  type Overlay,
  type Override,
  type Quantity,
  type Trait,
} from '../engine/define/trait.ts';
export { Block, type BlockSpec } from '../engine/ecs/block.ts';
export type { ColumnSpec, ColumnSpecs, Store } from '../engine/ecs/columns.ts';
export { defineJointSystem, defineSystem, type Group, isDue } from '../engine/run/define-system.ts';

// Kinds of parameter

export { conventionSwitch } from '../engine/define/conventions.ts';
export {
  choice,
  colour,
  data,
  flag,
  fraction,
  names,
  numbers,
  optional,
  type Param,
  type Params,
  placements,
  quantity,
  scentList,
  scentName,
  speciesList,
  speciesName,
  type Timing,
  text,
  type ValuesOf,
  wholeNumber,
} from '../engine/define/params.ts';

// The world, and births and deaths in it

export {
  ALIVE,
  Body,
  BreedingLimit,
  CORPSE,
  DiesOf,
  Footing,
  GONE,
  Identity,
  Kills,
  Lineage,
  NOBODY,
  Reserve,
  type Threat,
  TileUse,
} from '../engine/define/core.ts';
export { bear, hasRoom, isAlive, kill, leaveCorpse } from '../engine/ecs/births-and-deaths.ts';
export { forAlike, OwnOffer, OwnParams, paramsFor } from '../engine/ecs/own-params.ts';
export { carries, hasTrait, matching, switchTrait } from '../engine/ecs/queries.ts';
export { Species } from '../engine/ecs/species.ts';
export { type Helm, type Notice, World } from '../engine/ecs/world.ts';
export { supplyFounder } from '../engine/run/placement-formulas.ts';
export { Placer, standingSpot } from '../engine/run/placer.ts';
export type { Placement, Plan, Source } from '../engine/run/plan.ts';

// Energy, every change of which is booked

export {
  exchangeRate,
  type Flow,
  Inflow,
  type LedgerReport,
  Outflow,
  settleAt,
  spend,
  spendEach,
  supply,
  supplyToPassOn,
  transfer,
  transferAsFood,
} from '../engine/ecs/ledger.ts';

// Space and scent, and finding who is near

export { isTaken } from '../engine/run/placer.ts';
export { Area, type Box, type Point, type Shape } from '../engine/space/area.ts';
export { Grid, type Index } from '../engine/space/grid.ts';
export { dropBehindWalls, firstObstacle, firstWall, isBehindWall } from '../engine/space/lines.ts';
export { anyOnTile, byDistance, byDistanceInOrder, byTile, byUid, tileGrids } from '../engine/space/lookup.ts';
export { Neighbours } from '../engine/space/neighbours.ts';
export { Scent, STRONGEST_SCENT } from '../engine/space/scent.ts';
export { NO_TILE, OCTANT_HEADING, OCTANT_X, OCTANT_Y, octantOf, Space } from '../engine/space/space.ts';
export { TileGrid } from '../engine/space/tile-grid.ts';
export { Vicinity } from '../engine/space/vicinity.ts';

// Moving as the stock bodies do

export { relocate } from '../engine/space/lookup.ts';
export { glide, spotNear } from '../systems/shared/glide.ts';
export { Passage } from '../systems/shared/passage.ts';
export { type Reach, reachOf } from '../systems/shared/reach.ts';

// Maths and chance that give the same bits everywhere

export {
  atan2,
  bearing,
  clamp,
  cos,
  Direction,
  exp,
  HALF_PI,
  length,
  log,
  PI,
  QUARTER_PI,
  sigmoid,
  sin,
  TAU,
  turnTowards,
  wrapAngle,
} from '../engine/math/exact.ts';
export { Random } from '../engine/math/random.ts';
export { weightedSums } from '../engine/math/weighted-sums.ts';

// Drawing

export { bodyPart, eachEntity, INK } from '../components/seams/overlay.ts';
export { blendColours, formatColour, OWN_COLOUR, packColour, parseColour } from '../engine/base/colour.ts';
export { type Pen, type Picture, type Polygon, SHAPES, type ShapeName } from '../engine/define/pen.ts';

// Seams, where traits meet

export { Breeding, Produces } from '../components/seams/breeding.ts';
export { Diet, dietOf, Food, OutlastsEating, SensesCreatures } from '../components/seams/diet.ts';
export { allowedGene, freshGene, type GeneBlock, Genes, genesOf, plainBlocks } from '../components/seams/genes.ts';
export {
  Behaviour,
  type Bid,
  Harmful,
  Launches,
  type Offer,
  type Privilege,
  type Proposal,
  type Rgb,
  type Self,
  type Sighting,
} from '../components/seams/proposal.ts';
export { Readings, readingCount, Sense } from '../components/seams/senses.ts';
export {
  Bounces,
  Intent,
  isMobile,
  limitsOf,
  Mind,
  Motion,
  type MotionLimits,
  ownLimits,
  TurnsAtOnce,
} from '../components/seams/steering.ts';

// The stock traits, to need or to read

export { Colours } from '../components/appearance/colours.ts';
export { InheritedColour } from '../components/appearance/inherited-colour.ts';
export { Look } from '../components/appearance/look.ts';
export { Gun } from '../components/behaviours/gun.ts';
export { Script } from '../components/behaviours/script.ts';
export { Belongings, bondsOf, inventoryOf, memoryOf, remember, setInventory } from '../components/body/belongings.ts';
export { Corpse } from '../components/body/corpse.ts';
export { Energy } from '../components/body/energy.ts';
export { Landmark } from '../components/body/landmark.ts';
export { Lifespan, OLD_AGE } from '../components/body/lifespan.ts';
export { CHANCE, Mortality } from '../components/body/mortality.ts';
export { Rooted } from '../components/body/rooted.ts';
export { Size } from '../components/body/size.ts';
export { isSolid, Solid } from '../components/body/solid.ts';
export { Brood } from '../components/breeding/brood.ts';
export { Budding } from '../components/breeding/budding.ts';
export { Division } from '../components/breeding/division.ts';
export { Fertility, mayBreed, startWait } from '../components/breeding/fertility.ts';
export { MateChoice } from '../components/breeding/mate-choice.ts';
export { Mating } from '../components/breeding/mating.ts';
export { Seeding } from '../components/breeding/seeding.ts';
export { isFemale, Sexes } from '../components/breeding/sexes.ts';
export { Spawning } from '../components/breeding/spawning.ts';
export { Bite } from '../components/feeding/bite.ts';
export { Edible } from '../components/feeding/edible.ts';
export { Graze } from '../components/feeding/graze.ts';
export { Regrow } from '../components/feeding/regrow.ts';
export { Genome } from '../components/genetics/genome.ts';
export { Mutation } from '../components/genetics/mutation.ts';
export { Brain } from '../components/minds/brain.ts';
export { Flocking } from '../components/minds/flocking.ts';
export { Forager } from '../components/minds/forager.ts';
export { GenePool } from '../components/minds/gene-pool.ts';
export { Tracking } from '../components/minds/tracking.ts';
export { TurnGenes } from '../components/minds/turn-genes.ts';
export { Wander } from '../components/minds/wander.ts';
export { Fly } from '../components/motion/fly.ts';
export { Swim } from '../components/motion/swim.ts';
export { Thrust } from '../components/motion/thrust.ts';
export { Velocity } from '../components/motion/velocity.ts';
export { Walk } from '../components/motion/walk.ts';
export { Antennae } from '../components/senses/antennae.ts';
export { Feelers } from '../components/senses/feelers.ts';
export { Marking } from '../components/senses/marking.ts';
export { SPOTTING, Spotting } from '../components/senses/spotting.ts';
export { Vision } from '../components/senses/vision.ts';
