/** Details of the engine and the stock traits that released programs may use. They keep working. */

export {
  /** @deprecated It is a detail of the `colours` trait. */
  coloursOf,
} from '../components/appearance/colours.ts';
export type {
  /** @deprecated It is a detail of the `script` trait. */
  ScriptParams,
} from '../components/behaviours/script.ts';
export {
  /** @deprecated It is a detail of the `size` trait. */
  resize,
} from '../components/body/size.ts';
export {
  /** @deprecated Ask a `Passage` what stands in the way. */
  blockersOf,
} from '../components/body/solid.ts';
export {
  /** @deprecated It is a detail of the `spawning` trait. */
  isCrowded,
} from '../components/breeding/spawning.ts';
export {
  /** @deprecated Take the gene blocks from the `Genes` seam. */
  INNER,
  /** @deprecated Take the gene blocks from the `Genes` seam. */
  OUTER,
  /** @deprecated It is a detail of the `brain` trait. */
  RECALL,
} from '../components/minds/brain.ts';
export {
  /** @deprecated It is a detail of the `forager` trait. */
  Mode,
} from '../components/minds/forager.ts';
export {
  /** @deprecated Take the gene blocks from the `Genes` seam. */
  POOL,
} from '../components/minds/gene-pool.ts';
export {
  /** @deprecated Take the gene blocks from the `Genes` seam. */
  TURNS,
} from '../components/minds/turn-genes.ts';
export {
  /** @deprecated It is a detail of how the stock bodies start. */
  scatterVelocity,
} from '../components/motion/velocity.ts';
export {
  /** @deprecated It is a detail of the `antennae` trait. */
  ANTENNAE,
  /** @deprecated It is a detail of the `antennae` trait. */
  Channel,
  /** @deprecated It is a detail of the `antennae` trait. */
  SPOTS,
  /** @deprecated It is a detail of the `antennae` trait. */
  Spot,
} from '../components/senses/antennae.ts';
export {
  /** @deprecated It is a detail of the `feelers` trait. */
  FEELERS,
  /** @deprecated It is a detail of the `feelers` trait. */
  MOST_FEELERS,
} from '../components/senses/feelers.ts';
export {
  /** @deprecated It is a detail of the `marking` trait. */
  Trail,
  /** @deprecated It is a detail of the `marking` trait. */
  type TrailChoice,
} from '../components/senses/marking.ts';
export {
  /** @deprecated Use `defaultRegistry.traits`. */
  TRAITS,
} from '../components/traits.ts';
export {
  /** @deprecated It is a general helper, and no part of the simulation. */
  messageOf,
} from '../engine/base/errors.ts';
export {
  /** @deprecated It is a general helper, and no part of the simulation. */
  isRecord,
  /** @deprecated It is a general helper, and no part of the simulation. */
  normalised,
  /** @deprecated It is a general helper, and no part of the simulation. */
  sameJson,
} from '../engine/base/json.ts';
export {
  /** @deprecated Draw from a `Random`. */
  fold,
  /** @deprecated Draw from a `Random`. */
  scramble,
} from '../engine/math/hasher.ts';
export {
  /** @deprecated Use a `Scent`'s `at`, `mark` and `paint`. */
  PATCH_SIDE,
  /** @deprecated Use a `Scent`'s `at`, `mark` and `paint`. */
  PATCH_TILES,
  /** @deprecated Use a `Scent`'s `at`, `mark` and `paint`. */
  Patch,
  /** @deprecated Use a `Scent`'s `at`, `mark` and `paint`. */
  scentAddress,
} from '../engine/space/scent.ts';
