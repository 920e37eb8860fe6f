/** A picture of the world as flat arrays, which the page and the PNG export draw without knowing any trait. */

import { isMobile } from '../../../components/seams/steering.ts';
import { GONE, NOBODY } from '../../../engine/define/core.ts';
import type { AddedShape } from '../../../engine/define/pen.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { clamp } from '../../../engine/math/exact.ts';
import type { Box, Shape } from '../../../engine/space/area.ts';
import type { FieldLayer } from '../../../engine/space/field-layer.ts';
import { byUid } from '../../../engine/space/lookup.ts';
import type { Region } from '../../scenario/sections/regions.ts';
import { paintName, paintPlaces, paintRing } from './captions.ts';
import type { ColourKey } from './colour-key.ts';
import { recoloured } from './colouring.ts';
import { colouringOf, drawnFields } from './fields.ts';
import { type LayerPicture, tileLayers } from './layers.ts';
import { toLight } from './light.ts';
import { type Appearance, appearances } from './looks.ts';
import { type Label, Painter, SPECK_PIXELS, type Sprites, type Tracks } from './painter.ts';
import { GROUND_COLOUR } from './palette.ts';
import { posesOf } from './tracking.ts';

/** With more of a species than this in view, its overlays would be a blur and are left out. */
const MOST_DETAILED = 1500;
/** A rim doubles the sprites of a species. */
const MOST_RIMMED = 5000;
/** With more of a species than this, specks that would lie on one another are drawn as one. */
const MOST_UNTHINNED = 20_000;
const REGION_OPACITY = 0.2;
/** Nothing is drawn with a smaller radius than this many pixels, so that it can still be found when zoomed out. */
const LEAST_RADIUS = 0.9;
/** From this radius in pixels a shape can be made out. What moves is enlarged towards it while that covers no more than
 * this share of the world. */
const [LEGIBLE_RADIUS, MOST_COVER] = [4, 0.1];
/** The overlay by which a species writes its names itself. */
const OWN_NAMES = 'names';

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
  /** @internal Draws small creatures larger than they are. */
  readonly enlarged?: boolean;
  /** @internal Worlds that are shown together are enlarged alike, by as much as the most crowded allows. */
  readonly shownWith?: World;
  /** @internal Labels all creatures that have names, or places too. */
  readonly labelled?: 'names' | 'places';
  /** @internal Asks for `tracks`. */
  readonly tracked?: boolean;
  /** @internal Asks for a light ground. */
  readonly light?: boolean;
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
  /** @internal Left out if there are too many creatures. */
  readonly tracks?: Tracks;
  /** @internal Its ground is light, and its colours are for that. */
  readonly light?: true;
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

function paintSpecies(
  world: World,
  painter: Painter,
  look: Appearance,
  least: number,
  hidden: readonly string[],
): void {
  const { species, styleOf } = look;
  const { x, y, heading, radius } = world.body;
  const entities = species.roster();
  if (styleOf || (look.size > 0 && look.opacity > 0)) {
    const isFirst = entities.length > MOST_UNTHINNED ? painter.thinner() : undefined;
    for (const entity of entities) {
      const { shape, size, opacity, rim } = styleOf ? styleOf(entity) : look;
      if (size === 0 || opacity === 0) continue;
      const drawn = Math.max(least, radius[entity] * size);
      if (isFirst && 2 * drawn * painter.scale <= SPECK_PIXELS && !isFirst(x[entity], y[entity])) continue;
      const colour = look.colourOf(entity);
      const pose = painter.drawFor(entity);
      if (pose) [pose.radius, pose.colour] = [drawn, colour];
      painter.shape(shape, x[entity], y[entity], drawn, heading[entity], colour, opacity);
      if (rim !== undefined && entities.length <= MOST_RIMMED)
        painter.shape('ring', x[entity], y[entity], drawn, 0, rim, 1);
    }
  }
  painter.drawFor(NOBODY);
  const overlays = look.overlays.filter((name) => !hidden.includes(name));
  const inView =
    overlays.length === 0 ? [] : entities.filter((entity) => painter.sees(x[entity], y[entity], radius[entity]));
  if (inView.length > MOST_DETAILED) return;
  for (const name of overlays)
    for (const trait of species.makeup.traits) {
      trait.overlays?.[name]?.draw(world, species, inView, painter);
      painter.drawFor(NOBODY);
    }
}

/** In world units. */
function leastRadii(
  world: World,
  scale: number,
  { enlarged, shownWith = world }: FrameRequest,
): (look: Appearance) => number {
  const moversOf = ({ species }: World): World['species'] =>
    enlarged ? species.filter(({ makeup }) => isMobile(makeup)) : [];
  const countOf = (one: World): number => moversOf(one).reduce((sum, { members }) => sum + members.length, 1);
  const [{ space }, movers, count] = [world, moversOf(world), Math.max(countOf(world), countOf(shownWith))];
  const roomy = Math.sqrt((MOST_COVER * space.width * space.height) / (Math.PI * count)) * scale;
  return (look) => (movers.includes(look.species) ? clamp(roomy, LEAST_RADIUS, LEGIBLE_RADIUS) : LEAST_RADIUS) / scale;
}

/** Rings and names the chosen one, and with `namesAll` names the others too. */
function pointOut(
  world: World,
  painter: Painter,
  looks: readonly Appearance[],
  leastOf: (look: Appearance) => number,
  chosen: number,
  namesAll: boolean,
): void {
  const { body, identity } = world;
  const lookOf = (entity: number): Appearance =>
    looks.find(({ species }) => species === world.speciesOf(entity)) as Appearance;
  const drawnRadius = (entity: number): number => {
    const look = lookOf(entity);
    return Math.max(leastOf(look), body.radius[entity] * (look.styleOf?.(entity) ?? look).size);
  };
  if (chosen !== NOBODY) {
    painter.drawFor(chosen);
    paintRing(painter, body.x[chosen], body.y[chosen], drawnRadius(chosen));
    paintName(world, painter, chosen, drawnRadius(chosen));
  }
  for (const entity of namesAll ? identity.name.keys() : []) {
    if (entity === chosen || identity.state[entity] === GONE || lookOf(entity).overlays.includes(OWN_NAMES)) continue;
    painter.drawFor(entity);
    paintName(world, painter, entity, drawnRadius(entity));
  }
}

/** A light ground swaps pale and dark, which would mislead where a field paints a ground of its own, as bark does under
 * moths, or where a choice is called black or white. */
function needsOwnColours(fields: readonly FieldLayer[], keys: readonly ColourKey[]): boolean {
  return (
    fields.some(({ spec: { look } }) => look.colours && look.colours.length > 1 && look.colours[0] !== GROUND_COLOUR) ||
    keys.some(({ labels }) => labels?.includes('black') || labels?.includes('white'))
  );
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
  const { colourBy, marked, labelled } = request;
  const looks = appearances(world).map((look) => (colourBy ? recoloured(world, look, colourBy) : look));
  const poses = request.tracked ? posesOf(world, looks, painter) : undefined;
  if (poses) painter.track(poses);
  const leastOf = leastRadii(world, scale, request);
  for (const look of looks) paintSpecies(world, painter, look, leastOf(look), hidden);
  if (labelled === 'places') paintPlaces(world, painter, regions);
  const chosen = marked ? byUid(world, marked) : NOBODY;
  if (labelled || chosen !== NOBODY) pointOut(world, painter, looks, leastOf, chosen, labelled !== undefined);
  const fields = drawnFields(world, hidden, request.shown);
  const keys = [...fields.map((field) => colouringOf(world, field).key), ...looks.flatMap(({ key }) => key ?? [])];
  const frame: Frame = {
    width,
    height,
    tiles: space.tiled || space.walls || fields.length > 0 ? { size: tileSize, columns, rows } : undefined,
    shapes,
    ground: ground.sprites,
    layers: tileLayers(world, fields, hidden, request.known ?? {}),
    sprites: painter.sprites,
    labels: [...painter.labels, ...painter.captions],
    keys: [...new Map(keys.map((key) => [JSON.stringify(key), key])).values()],
    mark: chosen === NOBODY ? undefined : [world.body.x[chosen], world.body.y[chosen]],
    ...(poses && { tracks: painter.tracks(chosen) }),
  };
  return request.light && !needsOwnColours(fields, keys) ? toLight(frame) : frame;
}
