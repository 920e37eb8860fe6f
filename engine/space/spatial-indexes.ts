import type { Grid, Index } from './grid.ts';
import type { TileGrid } from './tile-grid.ts';

/** The indexes that have been asked for over one species. */
export class SpatialIndexes {
  byTile: TileGrid | undefined = undefined;
  /** By the power of two that their searches' radius reaches. */
  readonly byDistance: (Grid | undefined)[] = [];
  readonly all: Index[] = [];
  /** Some of the members have moved at some time. */
  everMoved = false;
  /** They are right, but a tile's list may no longer be in birth order. */
  disordered = false;

  add(entity: number): void {
    for (const index of this.all) if (!index.stale) index.add(entity);
  }

  remove(entity: number): void {
    for (const index of this.all) if (!index.stale) index.remove(entity);
  }

  settle(): void {
    if (this.disordered) this.markMoved();
    this.disordered = false;
  }

  markMoved(): void {
    this.everMoved = true;
    for (const index of this.all) index.stale = true;
  }
}
