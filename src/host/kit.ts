/** All that the built-in traits and systems are made of, and the built-in traits themselves, for making more. */

export * from '../../components/appearance/colours.ts';
export * from '../../components/appearance/inherited-colour.ts';
export * from '../../components/appearance/look.ts';
export * from '../../components/behaviours/gun.ts';
export * from '../../components/behaviours/script.ts';
export * from '../../components/body/belongings.ts';
export * from '../../components/body/corpse.ts';
export * from '../../components/body/energy.ts';
export * from '../../components/body/landmark.ts';
export * from '../../components/body/rooted.ts';
export * from '../../components/body/size.ts';
export * from '../../components/body/solid.ts';
export * from '../../components/breeding/brood.ts';
export * from '../../components/breeding/budding.ts';
export * from '../../components/breeding/division.ts';
export * from '../../components/breeding/mating.ts';
export * from '../../components/breeding/spawning.ts';
export * from '../../components/feeding/bite.ts';
export * from '../../components/feeding/edible.ts';
export * from '../../components/feeding/graze.ts';
export * from '../../components/feeding/regrow.ts';
export * from '../../components/genetics/genome.ts';
export * from '../../components/genetics/mutation.ts';
export * from '../../components/minds/brain.ts';
export * from '../../components/minds/flocking.ts';
export * from '../../components/minds/forager.ts';
export * from '../../components/minds/gene-pool.ts';
export * from '../../components/minds/tracking.ts';
export * from '../../components/minds/turn-genes.ts';
export * from '../../components/minds/wander.ts';
export * from '../../components/motion/fly.ts';
export * from '../../components/motion/swim.ts';
export * from '../../components/motion/thrust.ts';
export * from '../../components/motion/velocity.ts';
export * from '../../components/motion/walk.ts';
export * from '../../components/seams/breeding.ts';
export * from '../../components/seams/diet.ts';
export * from '../../components/seams/genes.ts';
export * from '../../components/seams/overlay.ts';
export * from '../../components/seams/proposal.ts';
export * from '../../components/seams/senses.ts';
export * from '../../components/seams/steering.ts';
export * from '../../components/senses/antennae.ts';
export * from '../../components/senses/feelers.ts';
export * from '../../components/senses/marking.ts';
export * from '../../components/senses/vision.ts';
export * from '../../components/traits.ts';
export { blendColours, formatColour, OWN_COLOUR, packColour, parseColour } from '../../engine/base/colour.ts';
export * from '../../engine/base/errors.ts';
export { isRecord, type Json, type JsonRecord, normalised, sameJson } from '../../engine/base/json.ts';
export { LIMITS } from '../../engine/base/limits.ts';
export {
  ALIVE,
  Body,
  CORPSE,
  Footing,
  GONE,
  Identity,
  Lineage,
  NOBODY,
  Reserve,
  TileUse,
} from '../../engine/define/core.ts';
export { Makeup } from '../../engine/define/makeup.ts';
export * from '../../engine/define/params.ts';
export { type Pen, SHAPES, type ShapeName } from '../../engine/define/pen.ts';
export { extendRegistry, type Registry } from '../../engine/define/registry.ts';
export { defineSeam, type Seam } from '../../engine/define/seam.ts';
export {
  PHASES,
  type Phase,
  type System,
} from '../../engine/define/system.ts';
export {
  type Component,
  defineComponent,
  defineOverride,
  defineTrait,
  type Measure,
  type Overlay,
  type Override,
  type Trait,
} from '../../engine/define/trait.ts';
export { bear, hasRoom, isAlive, kill, leaveCorpse } from '../../engine/ecs/births-and-deaths.ts';
export { Block, type BlockSpec } from '../../engine/ecs/block.ts';
export type { ColumnSpec, ColumnSpecs, Store } from '../../engine/ecs/columns.ts';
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
  transfer,
} from '../../engine/ecs/ledger.ts';
export * from '../../engine/ecs/queries.ts';
export { Species } from '../../engine/ecs/species.ts';
export { type Helm, type Notice, World } from '../../engine/ecs/world.ts';
export * from '../../engine/math/exact.ts';
export { fold, scramble } from '../../engine/math/hasher.ts';
export { Random } from '../../engine/math/random.ts';
export { weightedSums } from '../../engine/math/weighted-sums.ts';
export { defineJointSystem, defineSystem, type Group, isDue } from '../../engine/run/define-system.ts';
export { Placer, standingSpot } from '../../engine/run/placer.ts';
export type { Placement, Plan, Source } from '../../engine/run/plan.ts';
export { Area, type Box, type Point, type Shape } from '../../engine/space/area.ts';
export { Grid, type Index } from '../../engine/space/grid.ts';
export {
  anyOnTile,
  byDistance,
  byDistanceInOrder,
  byTile,
  byUid,
  relocate,
  tileGrids,
} from '../../engine/space/lookup.ts';
export { Neighbours } from '../../engine/space/neighbours.ts';
export { PATCH_SIDE, PATCH_TILES, Patch, Scent, STRONGEST_SCENT, scentAddress } from '../../engine/space/scent.ts';
export { NO_TILE, OCTANT_HEADING, OCTANT_X, OCTANT_Y, octantOf, Space } from '../../engine/space/space.ts';
export { TileGrid } from '../../engine/space/tile-grid.ts';
export { Vicinity } from '../../engine/space/vicinity.ts';
export * from '../../systems/shared/glide.ts';
export * from '../../systems/shared/passage.ts';
