import { type ShownValue, showing } from '../../../engine/define/variable.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { openTiles } from '../../../engine/space/open-tiles.ts';
import { hasBegun } from '../render/fields.ts';

export interface TileValues {
  readonly column: number;
  readonly row: number;
  /** Of the fields that the tile has, which is none for a wall. */
  readonly values: readonly { readonly name: string; readonly value: ShownValue; readonly unit?: string }[];
}

/** Nothing, for a point outside the world. */
export function tileValuesAt(world: World, x: number, y: number): TileValues | undefined {
  const { space } = world;
  if (!(x >= 0 && y >= 0 && x < space.width && y < space.height)) return undefined;
  const tile = space.tileAt(x, y);
  const values = world.fields
    .filter((field) => hasBegun(world, field) && openTiles(world, field.spec.start.scope).has(tile))
    .map(({ spec, store }) => ({ name: spec.name, value: showing(spec)(store.values[tile]), unit: spec.look.unit }));
  return { column: space.columnAt(x), row: space.rowAt(y), values };
}
