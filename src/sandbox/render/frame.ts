/** A picture of the world as flat arrays, which the page and the PNG export draw without knowing any trait. */

import { NOBODY } from '../../../engine/define/core.ts';
import type { AddedShape } from '../../../engine/define/pen.ts';
import type { World } from '../../../engine/ecs/world.ts';
import type { Box, Shape } from '../../../engine/space/area.ts';
import { byUid } from '../../../engine/space/lookup.ts';
import type { Region } from '../../scenario/sections/regions.ts';
import type { ColourKey } from './colour-key.ts';
import { recoloured } from './colouring.ts';
import { colouringOf, drawnFields } from './fields.ts';
import { type LayerPicture, tileLayers } from './layers.ts';
import { type Appearance, appearances } from './looks.ts';
import { type Label, Painter, SPECK_PIXELS, type Sprites } from './painter.ts';

/** With more of a species than this in view, its overlays would be a blur and are left out. */
const MOST_DETAILED = 1500;
/** A rim doubles the sprites of a species. */
const MOST_RIMMED = 5000;
/** With more of a species than this, specks that would lie on one another are drawn as one. */
const MOST_UNTHINNED = 20_000;
const REGION_OPACITY = 0.2;
/** Nothing is drawn with a smaller radius than this many pixels, so that it can still be found when zoomed out. */
const LEAST_RADIUS = 0.9;

export interface FrameRequest {
  /** The part of the world to draw; all of it if left out. */
  readonly view?: Box;
  /** Screen pixels to a world unit. */
  readonly scale?: number;
  /** Fields, overlays and scents to leave out, by name. */
  readonly hidden?: readonly string[];
  /** Fields to draw although they have no colour. */
  readonly shown?: readonly string[];
  /** Colours the creatures by species, lineage or a quantity, in place of their looks. */
  readonly colourBy?: string;
  /** The uid of one to draw a ring round. */
  readonly marked?: number;
  /** The version of each layer that the caller already has. */
  readonly known?: Readonly<Record<string, number>>;
  /** An earlier frame's buffer of sprites, to be filled again. */
  readonly spare?: ArrayBuffer;
}

/** Drawn in this order: ground, layers, sprites, labels. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  readonly tiles?: { readonly size: number; readonly columns: number; readonly rows: number };
  /** Those that traits have added. Sprites number them on from the stock shapes. */
  readonly shapes: readonly AddedShape[];
  readonly ground: Sprites;
  readonly layers: readonly LayerPicture[];
  readonly sprites: Sprites;
  readonly labels: readonly Label[];
  /** What the colours of the fields, and of creatures coloured by a variable or a formula, stand for. */
  readonly keys: readonly ColourKey[];
  /** Where the marked one is. */
  readonly mark?: readonly [x: number, y: number];
}

function paintShape(painter: Painter, shape: Shape, colour: number): void {
  if (shape.kind !== 'stencil') {
    painter.fill(shape.kind === 'box' ? 'square' : 'disc', shape, colour, REGION_OPACITY);
    return;
  }
  const height = shape.height / shape.rows.length;
  shape.rows.forEach((row, i) => {
    const step = shape.width / row.length;
    for (const { index, 0: run } of row.matchAll(/#+/g)) {
      const box = { x: shape.x + index * step, y: shape.y + i * height, width: run.length * step, height };
      painter.fill('square', box, colour, REGION_OPACITY);
    }
  });
}

function paintSpecies(world: World, painter: Painter, look: Appearance, hidden: readonly string[]): void {
  const { species, styleOf } = look;
  const { x, y, heading, radius } = world.body;
  const entities = species.roster();
  const least = LEAST_RADIUS / painter.scale;
  if (styleOf || (look.size > 0 && look.opacity > 0)) {
    const isFirst = entities.length > MOST_UNTHINNED ? painter.thinner() : undefined;
    for (const entity of entities) {
      const { shape, size, opacity, rim } = styleOf ? styleOf(entity) : look;
      if (size === 0 || opacity === 0) continue;
      const drawn = Math.max(least, radius[entity] * size);
      if (isFirst && 2 * drawn * painter.scale <= SPECK_PIXELS && !isFirst(x[entity], y[entity])) continue;
      painter.shape(shape, x[entity], y[entity], drawn, heading[entity], look.colourOf(entity), opacity);
      if (rim !== undefined && entities.length <= MOST_RIMMED)
        painter.shape('ring', x[entity], y[entity], drawn, 0, rim, 1);
    }
  }
  const overlays = look.overlays.filter((name) => !hidden.includes(name));
  const inView =
    overlays.length === 0 ? [] : entities.filter((entity) => painter.sees(x[entity], y[entity], radius[entity]));
  if (inView.length > MOST_DETAILED) return;
  for (const name of overlays)
    for (const trait of species.makeup.traits) trait.overlays?.[name]?.draw(world, species, inView, painter);
}

function paintMark({ body, identity }: World, painter: Painter, entity: number): Frame['mark'] {
  if (entity === NOBODY) return undefined;
  const [x, y, radius] = [body.x[entity], body.y[entity], 1.15 * body.radius[entity] + 8 / painter.scale];
  painter.shape('ring', x, y, radius, 0, 0xffffff, 1);
  const name = identity.name.get(entity);
  if (name) painter.label(x, y - radius - 9 / painter.scale, String(name));
  return [x, y];
}

export function drawFrame(world: World, regions: readonly Region[], request: FrameRequest = {}): Frame {
  const { space, shapes } = world;
  const { width, height, tileSize, columns, rows } = space;
  const { view = { x: 0, y: 0, width, height }, scale = 1000 / Math.max(width, height), hidden = [] } = request;
  const ground = new Painter(space, shapes, view, scale, new ArrayBuffer(0));
  for (const { area, colour } of regions) {
    if (colour !== undefined) for (const shape of area) paintShape(ground, shape, colour);
  }
  const painter = new Painter(space, shapes, view, scale, request.spare);
  const { colourBy, marked } = request;
  const looks = appearances(world).map((look) => (colourBy ? recoloured(world, look, colourBy) : look));
  for (const look of looks) paintSpecies(world, painter, look, hidden);
  const fields = drawnFields(world, hidden, request.shown);
  const keys = [...fields.map((field) => colouringOf(world, field).key), ...looks.flatMap(({ key }) => key ?? [])];
  const mark = marked ? paintMark(world, painter, byUid(world, marked)) : undefined;
  return {
    width,
    height,
    tiles: space.tiled || space.walls || fields.length > 0 ? { size: tileSize, columns, rows } : undefined,
    shapes,
    ground: ground.sprites,
    layers: tileLayers(world, fields, hidden, request.known ?? {}),
    sprites: painter.sprites,
    labels: painter.labels,
    keys: [...new Map(keys.map((key) => [JSON.stringify(key), key])).values()],
    mark,
  };
}
