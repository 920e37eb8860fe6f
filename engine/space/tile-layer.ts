import type { NumericArray } from '../base/arrays.ts';
import type { Hasher } from '../math/hasher.ts';

/** A layer's part of a save: named arrays. */
export type LayerState = Readonly<Record<string, NumericArray>>;

/** A value for each tile. Saves and the hash go through a world's layers without knowing their kinds. */
export interface TileLayer {
  /** Such as "walls" or "scent toFood". */
  readonly id: string;
  /** Rises with each change, so that a picture of it knows when to be redrawn. */
  readonly edits: number;
  /** Nothing, while there is nothing to save. */
  capture(): LayerState | undefined;
  /** Fills a blank layer. Throws an InputError if the state does not fit. */
  restore(state: LayerState | undefined): void;
  addToHash(hasher: Hasher): void;
}

/** A layer that is drawn in one colour. */
export interface ShadedLayer extends TileLayer {
  /** Nothing, while there is nothing to draw. */
  readonly look: LayerLook | undefined;
  /** How strongly each tile is drawn, from 0 to 255, row by row. */
  shades(): Uint8Array;
}

export interface LayerLook {
  readonly colour: number;
  /** It adds light and is smoothed between tiles, where otherwise it covers them. */
  readonly glows: boolean;
  /** The name by which it can be hidden, if it can. */
  readonly toggle?: string;
}
