import type { World } from '../ecs/world.ts';
import type { ProgramScope } from '../language/program.ts';
import { Area } from './area.ts';
import type { Space } from './space.ts';

/** The tiles of one include's region, or of the whole world, that are no walls. */
export class OpenTiles {
  /** 1 for each of them, by tile. Undefined if that is every tile. */
  readonly open: Uint8Array | undefined;
  readonly wallEdits: number;
  private readonly count: number;
  private listed: Int32Array | undefined = undefined;

  constructor(space: Space, { area }: ProgramScope) {
    this.wallEdits = space.wallEdits;
    this.count = space.columns * space.rows;
    if (!area) this.open = space.walls?.map((wall) => 1 - wall);
    else {
      this.open = new Uint8Array(this.count);
      for (const tile of new Area(area, space).tiles) this.open[tile] = 1 - (space.walls?.[tile] ?? 0);
    }
  }

  /** Row by row. */
  get list(): Int32Array {
    if (!this.listed) {
      const all = new Int32Array(this.count);
      let length = 0;
      for (let tile = 0; tile < this.count; tile++) if (this.has(tile)) all[length++] = tile;
      this.listed = all.slice(0, length);
    }
    return this.listed;
  }

  has(tile: number): boolean {
    return this.open === undefined || this.open[tile] === 1;
  }
}

class KnownTiles {
  readonly byPrefix = new Map<string, OpenTiles>();
}

/** It holds good until the walls next change, which they do only between ticks. */
export function openTiles(world: World, scope: ProgramScope): OpenTiles {
  const { byPrefix } = world.scratch(KnownTiles);
  let tiles = byPrefix.get(scope.prefix);
  if (tiles?.wallEdits !== world.space.wallEdits) {
    tiles = new OpenTiles(world.space, scope);
    byPrefix.set(scope.prefix, tiles);
  }
  return tiles;
}
