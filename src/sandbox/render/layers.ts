/** Walls and scents, as a byte for each tile. */
import type { World } from '../../../engine/ecs/world.ts';

/** A strength from 0 to 255 for each tile, row by row. */
export interface LayerPicture {
  /** "walls", or "scent " and a scent's name. */
  readonly name: string;
  readonly colour: number;
  /** It adds light and is smoothed between tiles, where otherwise it covers them. */
  readonly glows: boolean;
  readonly version: number;
  /** Left out if the caller already has this version. */
  readonly values?: Uint8Array;
}

/** Those that glow come first, so that those that cover lie over them. */
export function tileLayers(
  world: World,
  hidden: readonly string[],
  known: Readonly<Record<string, number>>,
): LayerPicture[] {
  const shown = world.layers.flatMap((layer): LayerPicture[] => {
    const { id: name, edits: version, look } = layer;
    if (!look || (look.toggle !== undefined && hidden.includes(look.toggle))) return [];
    const values = known[name] === version ? undefined : layer.shades();
    return [{ name, colour: look.colour, glows: look.glows, version, values }];
  });
  return shown.sort((a, b) => +b.glows - +a.glows);
}
