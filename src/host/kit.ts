/** All that the built-in traits and systems are made of, and the built-in traits themselves, for making more. */

export * from '../../components/antennae.ts';
export * from '../../components/belongings.ts';
export * from '../../components/bite.ts';
export * from '../../components/brain.ts';
export * from '../../components/breeding.ts';
export * from '../../components/brood.ts';
export * from '../../components/budding.ts';
export * from '../../components/colours.ts';
export * from '../../components/corpse.ts';
export * from '../../components/division.ts';
export * from '../../components/edible.ts';
export * from '../../components/energy.ts';
export * from '../../components/feelers.ts';
export * from '../../components/flocking.ts';
export * from '../../components/fly.ts';
export * from '../../components/forager.ts';
export * from '../../components/gene-pool.ts';
export * from '../../components/genome.ts';
export * from '../../components/graze.ts';
export * from '../../components/gun.ts';
export * from '../../components/inherited-colour.ts';
export * from '../../components/landmark.ts';
export * from '../../components/look.ts';
export * from '../../components/marking.ts';
export * from '../../components/mating.ts';
export * from '../../components/mutation.ts';
export * from '../../components/overlay.ts';
export * from '../../components/proposal.ts';
export * from '../../components/regrow.ts';
export * from '../../components/rooted.ts';
export * from '../../components/script.ts';
export * from '../../components/senses.ts';
export * from '../../components/size.ts';
export * from '../../components/solid.ts';
export * from '../../components/spawning.ts';
export * from '../../components/steering.ts';
export * from '../../components/swim.ts';
export * from '../../components/thrust.ts';
export * from '../../components/tracking.ts';
export * from '../../components/traits.ts';
export * from '../../components/turn-genes.ts';
export * from '../../components/velocity.ts';
export * from '../../components/vision.ts';
export * from '../../components/walk.ts';
export * from '../../components/wander.ts';
export { Area, type Box, type Point, type Shape } from '../../engine/area.ts';
export { Block, type BlockSpec } from '../../engine/block.ts';
export { blendColours, formatColour, OWN_COLOUR, packColour, parseColour } from '../../engine/colour.ts';
export type { ColumnSpec, ColumnSpecs, Store } from '../../engine/columns.ts';
export { ALIVE, Body, CORPSE, Footing, GONE, Identity, Lineage, NOBODY, Reserve, TileUse } from '../../engine/core.ts';
export * from '../../engine/errors.ts';
export { Grid, type Index } from '../../engine/grid.ts';
export { fold, scramble } from '../../engine/hasher.ts';
export { isRecord, type Json, type JsonRecord, normalised, sameJson } from '../../engine/json.ts';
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
} from '../../engine/ledger.ts';
export { bear, hasRoom, isAlive, kill, leaveCorpse } from '../../engine/life.ts';
export { LIMITS } from '../../engine/limits.ts';
export { anyOnTile, byDistance, byDistanceInOrder, byTile, byUid, relocate, tileGrids } from '../../engine/lookup.ts';
export { Makeup } from '../../engine/makeup.ts';
export * from '../../engine/math.ts';
export { Neighbours } from '../../engine/neighbours.ts';
export * from '../../engine/params.ts';
export { type Pen, SHAPES, type ShapeName } from '../../engine/pen.ts';
export { Placer, standingSpot } from '../../engine/placer.ts';
export type { Placement, Plan, Source } from '../../engine/plan.ts';
export { Random } from '../../engine/random.ts';
export { extendRegistry, type Registry } from '../../engine/registry.ts';
export { PATCH_SIDE, PATCH_TILES, Patch, Scent, STRONGEST_SCENT, scentAddress } from '../../engine/scent.ts';
export { NO_TILE, OCTANT_HEADING, OCTANT_X, OCTANT_Y, octantOf, Space } from '../../engine/space.ts';
export { Species } from '../../engine/species.ts';
export {
  defineJointSystem,
  defineSystem,
  type Group,
  isDue,
  PHASES,
  type Phase,
  type System,
} from '../../engine/system.ts';
export { TileGrid } from '../../engine/tile-grid.ts';
export {
  type Component,
  defineComponent,
  defineOverride,
  defineSeam,
  defineTrait,
  type Measure,
  type Overlay,
  type Override,
  type Seam,
  type Trait,
} from '../../engine/trait.ts';
export { Vicinity } from '../../engine/vicinity.ts';
export { weightedSums } from '../../engine/weighted-sums.ts';
export { type Helm, type Notice, World } from '../../engine/world.ts';
