import type { Component } from '../define/trait.ts';
import type { Grid, Index } from '../space/grid.ts';
import type { SpatialIndexes } from '../space/spatial-indexes.ts';
import type { TileGrid } from '../space/tile-grid.ts';
import type { BirthOrder } from './birth-order.ts';
import type { Column } from './columns.ts';
import type { SpeciesLayout } from './species-layout.ts';

/** The members of a species that were released by accident. They go on working, and nothing here uses them. */
export abstract class DeprecatedSpeciesMembers {
  /** @internal */
  abstract readonly lists: BirthOrder;
  /** @internal */
  abstract readonly layout: SpeciesLayout;
  /** @internal */
  abstract readonly spatial: SpatialIndexes;
  /** @internal */
  abstract madeAtRegrouping: number;

  /** @deprecated It is always empty, since an entity keeps its row. */
  readonly freeRows: number[] = [];

  /** @deprecated The engine's own bookkeeping. */
  get dormant(): number[] {
    return this.lists.dormant;
  }

  /** @deprecated The engine's own bookkeeping. */
  get untidy(): number {
    return this.lists.outdated;
  }
  set untidy(value: number) {
    this.lists.outdated = value;
  }

  /** @deprecated The engine's own bookkeeping. */
  get rows(): number {
    return this.layout.rows;
  }
  set rows(value: number) {
    this.layout.rows = value;
  }

  /** @deprecated The engine's own bookkeeping. */
  get ecsComponents(): readonly object[] {
    return this.layout.ecsComponents;
  }

  /** @deprecated The engine's own bookkeeping. */
  get traitColumns(): readonly Column[] {
    return this.layout.traitColumns;
  }

  /** @deprecated The engine's own bookkeeping. */
  get equippers(): readonly Component[] {
    return this.layout.withBornHooks;
  }

  /** @deprecated The engine's own bookkeeping. */
  get tileGrid(): TileGrid | undefined {
    return this.spatial.byTile;
  }
  set tileGrid(value: TileGrid | undefined) {
    this.spatial.byTile = value;
  }

  /** @deprecated The engine's own bookkeeping. */
  get grids(): (Grid | undefined)[] {
    return this.spatial.byDistance;
  }

  /** @deprecated The engine's own bookkeeping. */
  get indexes(): Index[] {
    return this.spatial.all;
  }

  /** @deprecated The engine's own bookkeeping. */
  get moves(): boolean {
    return this.spatial.everMoved;
  }
  set moves(value: boolean) {
    this.spatial.everMoved = value;
  }

  /** @deprecated The engine's own bookkeeping. */
  get madeWhenGrouped(): number {
    return this.madeAtRegrouping;
  }
  set madeWhenGrouped(value: number) {
    this.madeAtRegrouping = value;
  }

  /** @deprecated The engine calls it at the end of each tick. */
  welcomeNewborns(): void {
    this.lists.admitNewborns();
  }
}
