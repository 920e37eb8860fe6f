/** Which fields are drawn, and in what colours. */

import { blendColours, PALETTE } from '../../../engine/base/colour.ts';
import { ranking } from '../../../engine/define/variable.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { clamp } from '../../../engine/math/exact.ts';
import type { FieldSpec } from '../../../engine/run/plan.ts';
import type { FieldLayer } from '../../../engine/space/field-layer.ts';
import { openTiles } from '../../../engine/space/open-tiles.ts';
import type { ColourKey } from './colour-key.ts';
import { coloursOfChoices, GROUND_COLOUR, onRamp } from './palette.ts';

/** Shade 0 is for the tiles that a field does not have, and its values take those from 1 to this. */
export const TOP_SHADE = 255;
/** How strongly a field is drawn under creatures, unless its author has chosen every colour. */
const MUTED = 0.55;
/** For a number or a switch with no colour. */
const PLAIN = [PALETTE.teal];
const SWITCH_LABELS = ['false', 'true'];

export interface FieldColouring {
  /** Differs whenever the shades may. */
  readonly version: number;
  /** As 0xAARRGGBB, by shade. */
  readonly palette: Uint32Array;
  readonly key: ColourKey;
  /** Row by row. */
  shades(): Uint8Array;
}

/** One with no colour is drawn unasked only if it is the first of a file in which none has one. */
export function isDrawnUnasked({ fields }: World, field: FieldLayer): boolean {
  const own = fields.filter(({ spec }) => spec.start.scope.prefix === field.spec.start.scope.prefix);
  return field.spec.look.colours !== undefined || (field === own[0] && own.every(({ spec }) => !spec.look.colours));
}

/** A guest's fields begin when it is founded. */
export function hasBegun({ tick }: World, { spec }: FieldLayer): boolean {
  return tick >= spec.start.scope.from;
}

/** Whether its lowest value lets what is under it show. */
function fades({ look: { colours = PLAIN } }: FieldSpec): boolean {
  return colours.length === 1;
}

/** From the bottom up: those that cover every tile lie under those that fade, and those asked for lie on top. */
export function drawnFields(world: World, hidden: readonly string[] = [], shown: readonly string[] = []): FieldLayer[] {
  const height = (field: FieldLayer): number => (isDrawnUnasked(world, field) ? +fades(field.spec) : 2);
  return world.fields
    .filter((field) => hasBegun(world, field) && !hidden.includes(field.spec.name))
    .filter((field) => isDrawnUnasked(world, field) || shown.includes(field.spec.name))
    .sort((a, b) => height(a) - height(b));
}

/** Its declared limits, or else the present ones. One that fades in does so from 0, if nothing is lower. */
function rangeOfField({ spec, store: { values } }: FieldLayer, tiles: Int32Array): [low: number, high: number] {
  if (spec.min !== undefined && spec.max !== undefined) return [spec.min, spec.max];
  let low = fades(spec) || tiles.length === 0 ? 0 : Number.POSITIVE_INFINITY;
  let high = tiles.length === 0 ? 0 : Number.NEGATIVE_INFINITY;
  for (let i = 0; i < tiles.length; i++) {
    const value = values[tiles[i]];
    if (value < low) low = value;
    if (value > high) high = value;
  }
  return [spec.min ?? low, spec.max ?? high];
}

/** The colour and opacity for a share of the way from its lowest value to its highest. */
function tints(world: World, { choices, look }: FieldSpec): (share: number) => [number, number] {
  const strength = world.species.length > 0 ? MUTED : 1;
  if (choices && !look.colours) {
    const each = coloursOfChoices(choices);
    return (share) => [each[Math.round(share * (each.length - 1))], share > 0 ? strength : 0];
  }
  const { colours = PLAIN } = look;
  return colours.length === 1 ? (share) => [colours[0], share * strength] : (share) => [onRamp(colours, share), 1];
}

function workOutColouring(world: World, field: FieldLayer, version: number): FieldColouring {
  const { spec } = field;
  const tiles = openTiles(world, spec.start.scope).list;
  const labels = spec.kind === 'switch' ? SWITCH_LABELS : spec.choices;
  const [low, high] = labels ? [0, labels.length - 1] : rangeOfField(field, tiles);
  const [tint, steps] = [tints(world, spec), TOP_SHADE - 1];
  const palette = new Uint32Array(TOP_SHADE + 1);
  // Choices are spread over all the shades, so each must be rounded back to its own colour.
  const snapped = (share: number): number => (labels ? Math.round(share * high) / (high || 1) : share);
  for (let step = 0; step <= steps; step++) {
    const [colour, opacity] = tint(snapped(step / steps));
    palette[1 + step] = (Math.round(opacity * 255) << 24) | colour;
  }
  const stops = labels?.length ?? Math.max(2, (spec.look.colours ?? PLAIN).length);
  const colours = Array.from({ length: stops }, (_, i) => blendColours(GROUND_COLOUR, ...tint(i / (stops - 1 || 1))));
  return {
    version,
    palette,
    key: { name: spec.name, colours, ...(labels ? { labels } : { range: [low, high], unit: spec.look.unit }) },
    shades(): Uint8Array {
      const { values } = field.store;
      const shades = new Uint8Array(values.length);
      const [rank, perUnit] = [spec.choices && ranking(spec), high > low ? steps / (high - low) : 0];
      for (let i = 0; i < tiles.length; i++) {
        const value = values[tiles[i]];
        shades[tiles[i]] = 1.5 + clamp(((rank ? rank(value) : value) - low) * perUnit || 0, 0, steps);
      }
      return shades;
    },
  };
}

const colourings = new WeakMap<FieldLayer, FieldColouring>();

/** It is kept while the field is unchanged, since finding the range takes a pass over every tile. */
export function colouringOf(world: World, field: FieldLayer): FieldColouring {
  const version = field.edits + world.space.wallEdits;
  const known = colourings.get(field);
  const colouring = known?.version === version ? known : workOutColouring(world, field, version);
  colourings.set(field, colouring);
  return colouring;
}
