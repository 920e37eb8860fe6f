/** Walls and scents, as a byte for each tile. */
import { blendColours } from '../../../engine/base/colour.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { PATCH_SIDE, Patch, type Scent } from '../../../engine/space/scent.ts';

const WALL_COLOUR = 0x4a5866;

/** A strength from 0 to 255 for each tile, row by row. */
export interface TileLayer {
  /** "walls", or "scent " and a scent's name. */
  readonly name: string;
  readonly colour: number;
  /** It adds light and is smoothed between tiles, where otherwise it covers them. */
  readonly glows: boolean;
  readonly version: number;
  /** Left out if the caller already has this version. */
  readonly values?: Uint8Array;
}

/** The square root brings out faint trails without washing out strong ones. */
const BRIGHTNESS = Uint8Array.from({ length: 256 }, (_, strength) => 255 * Math.sqrt(strength / 255));

function brightnessOf(world: World, { patches, strengths }: Scent): Uint8Array {
  const { columns, rows } = world.space;
  const { column, row, start } = world.columns(Patch);
  const values = new Uint8Array(columns * rows);
  for (const patch of patches) {
    const [wide, tall] = [Math.min(PATCH_SIDE, columns - column[patch]), Math.min(PATCH_SIDE, rows - row[patch])];
    for (let down = 0; down < tall; down++) {
      const [from, to] = [start[patch] + down * PATCH_SIDE, (row[patch] + down) * columns + column[patch]];
      for (let across = 0; across < wide; across++) values[to + across] = BRIGHTNESS[strengths[from + across]];
    }
  }
  return values;
}

export function tileLayers(
  world: World,
  hidden: readonly string[],
  known: Readonly<Record<string, number>>,
): TileLayer[] {
  const { walls, wallEdits } = world.space;
  const layer = (
    name: string,
    colour: number,
    glows: boolean,
    version: number,
    values: () => Uint8Array,
  ): TileLayer => ({
    name,
    colour,
    glows,
    version,
    values: known[name] === version ? undefined : values(),
  });
  const scents = world.scents
    .filter(({ spec }) => !hidden.includes(spec.name))
    .map((scent) => {
      const { name, look } = scent.spec;
      return layer(`scent ${name}`, blendColours(0, look.colour, look.glow), true, scent.edits, () =>
        brightnessOf(world, scent),
      );
    });
  return walls
    ? [...scents, layer('walls', WALL_COLOUR, false, wallEdits, () => walls.map((wall) => wall * 255))]
    : scents;
}
