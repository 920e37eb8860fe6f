/** Works out how a species is drawn, whether or not it has a look. */

import { Colours } from '../../../components/appearance/colours.ts';
import { Look } from '../../../components/appearance/look.ts';
import { geneShade } from '../../../components/genetics/gene-quantities.ts';
import { Motion } from '../../../components/seams/steering.ts';
import { blendColours, formatColour, PALETTE, parseColour } from '../../../engine/base/colour.ts';
import type { Polygon, ShapeName } from '../../../engine/define/pen.ts';
import type { Species } from '../../../engine/ecs/species.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { clamp } from '../../../engine/math/exact.ts';

export interface Appearance {
  readonly species: Species;
  readonly shape: string;
  readonly size: number;
  readonly opacity: number;
  readonly colour: number;
  /** The colour at the high end, if it is shaded. */
  readonly towards?: number;
  readonly rim?: number;
  readonly glyph: string;
  readonly layer: number;
  readonly overlays: readonly string[];
  colourOf(entity: number): number;
}

const { black, white, grey, brown, ...BRIGHT } = PALETTE;
/** Species with no colour of their own take these in turn, with neighbours far apart in hue. */
export const DEFAULT_COLOURS = [0, 1, 8, 3, 7, 4, 6, 2, 5, 10, 9].map((i) => Object.values(BRIGHT)[i]);

function appearanceOf(world: World, species: Species): Appearance {
  const { makeup } = species;
  const look = makeup.has(Look) ? makeup.params(Look) : undefined;
  const moves = makeup.has(Motion);
  const named = look?.colour ?? (makeup.has(Colours) ? makeup.params(Colours).body : undefined);
  const colour = named ? parseColour(named) : DEFAULT_COLOURS[species.index % DEFAULT_COLOURS.length];
  const towards = look && look.colourBy !== 'nothing' ? parseColour(look.towards) : undefined;
  const full = look?.fullAt ?? (Number.isFinite(species.maxEnergy) ? species.maxEnergy : species.startEnergy);
  const shade =
    look?.colourBy === 'genes'
      ? geneShade(world, species)
      : (entity: number) => world.body.energy[entity] / (full || 1);
  return {
    species,
    shape: look?.shape ?? (moves ? 'arrow' : 'disc'),
    size: look?.size ?? 1,
    opacity: look?.opacity ?? 1,
    colour,
    towards,
    rim: look?.rim === undefined ? undefined : parseColour(look.rim),
    glyph: look?.glyph ?? [...makeup.localName][0],
    layer: look?.layer ?? (moves ? 1 : 0),
    overlays: look?.overlays ?? [],
    colourOf(entity): number {
      const own = world.body.colour[entity];
      const base = own ? own & 0xffffff : colour;
      return towards === undefined ? base : blendColours(base, towards, clamp(shade(entity), 0, 1));
    },
  };
}

/** From the bottom layer up. They hold arrays that a birth may replace, so they are good only until the next tick. */
export function appearances(world: World): Appearance[] {
  return world.species.map((species) => appearanceOf(world, species)).sort((a, b) => a.layer - b.layer);
}

export interface LegendEntry {
  readonly name: string;
  /** A stock one. An added one is given by its `corners`. */
  readonly shape: ShapeName;
  readonly corners?: Polygon;
  readonly colour: string;
  readonly towards?: string;
  readonly glyph: string;
}

/** In name order. */
export function legendOf(world: World): LegendEntry[] {
  return world.species.map((species) => {
    const { shape, colour, towards, glyph } = appearanceOf(world, species);
    const added = world.shapes.find(({ name }) => name === shape);
    return {
      name: species.name,
      ...(added ? { shape: 'disc', corners: added.corners } : { shape: shape as ShapeName }),
      glyph,
      colour: formatColour(colour),
      towards: towards === undefined ? undefined : formatColour(towards),
    };
  });
}

/** Something drawn that can be left out of a frame. */
export interface Toggle {
  readonly name: string;
  readonly about: string;
  readonly colour?: string;
}

export function togglesOf(world: World): Toggle[] {
  const scents = world.scents.map(({ spec }) => ({
    name: spec.name,
    about: 'A scent',
    colour: formatColour(spec.look.colour),
  }));
  const overlays = appearances(world).flatMap(({ species, overlays: wanted }) =>
    species.makeup.traits
      .flatMap((trait) => Object.entries(trait.overlays ?? {}))
      .filter(([name, { fixed }]) => wanted.includes(name) && !fixed),
  );
  return [...scents, ...[...new Map(overlays)].map(([name, { about }]) => ({ name, about }))];
}
