/** Fields, scents and walls, as a byte for each tile. */
import type { World } from '../../../engine/ecs/world.ts';
import type { FieldLayer } from '../../../engine/space/field-layer.ts';
import type { ShadedLayer, TileLayer } from '../../../engine/space/tile-layer.ts';
import { colouringOf, TOP_SHADE } from './fields.ts';

/** A strength from 0 to 255 for each tile, row by row. */
export interface LayerPicture {
  /** "walls", or "scent " or "field " and a name. */
  readonly name: string;
  readonly colour: number;
  /** For a field, in place of `colour`: the colour of each strength, as 0xAARRGGBB. */
  readonly palette?: Uint32Array;
  /** It is smoothed between tiles, and adds light to a dark ground, where otherwise it covers them. */
  readonly glows: boolean;
  readonly version: number;
  /** Left out if the caller already has this version. */
  readonly values?: Uint8Array;
}

const isShaded = (layer: TileLayer): layer is ShadedLayer => 'shades' in layer;

function fieldPicture(world: World, field: FieldLayer, known: Readonly<Record<string, number>>): LayerPicture {
  const { version, palette, shades } = colouringOf(world, field);
  const values = known[field.id] === version ? undefined : shades();
  return {
    name: field.id,
    colour: palette[TOP_SHADE] & 0xffffff,
    palette: palette.slice(),
    glows: false,
    version,
    values,
  };
}

/** From the bottom up: the fields given, then scents, then walls. */
export function tileLayers(
  world: World,
  fields: readonly FieldLayer[],
  hidden: readonly string[],
  known: Readonly<Record<string, number>>,
): LayerPicture[] {
  const shown = world.layers.filter(isShaded).flatMap((layer): LayerPicture[] => {
    const { id: name, edits: version, look } = layer;
    if (!look || (look.toggle !== undefined && hidden.includes(look.toggle))) return [];
    const values = known[name] === version ? undefined : layer.shades();
    return [{ name, colour: look.colour, glows: look.glows, version, values }];
  });
  return [...fields.map((field) => fieldPicture(world, field, known)), ...shown.sort((a, b) => +b.glows - +a.glows)];
}
