import { requireFit } from '../base/errors.ts';
import type { Hasher } from '../math/hasher.ts';
import type { Space } from './space.ts';
import type { LayerLook, LayerState, ShadedLayer } from './tile-layer.ts';

const LOOK: LayerLook = { colour: 0x4a5866, glows: false };

/** The walls as a layer. The space holds them, since every move asks it. */
export class WallLayer implements ShadedLayer {
  readonly id = 'walls';
  private readonly space: Space;

  constructor(space: Space) {
    this.space = space;
  }

  get edits(): number {
    return this.space.wallEdits;
  }

  get look(): LayerLook | undefined {
    return this.space.walls && LOOK;
  }

  capture(): LayerState | undefined {
    const { walls } = this.space;
    return walls && { tiles: walls.slice() };
  }

  restore(state: LayerState | undefined): void {
    if (!state) return;
    const { columns, rows } = this.space;
    requireFit(state.tiles?.length === columns * rows, 'its walls are for a world of another size');
    this.space.replaceWalls(Uint8Array.from(state.tiles));
  }

  addToHash(hasher: Hasher): void {
    if (this.space.walls) hasher.array(this.space.walls);
  }

  shades(): Uint8Array {
    return this.space.walls?.map((wall) => wall * 255) ?? new Uint8Array(0);
  }
}
