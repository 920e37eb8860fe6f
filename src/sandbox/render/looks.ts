/** Works out how a species is drawn, whether or not it has a look. */

import { Colours } from '../../../components/appearance/colours.ts';
import { Look } from '../../../components/appearance/look.ts';
import { geneShade } from '../../../components/genetics/gene-quantities.ts';
import { isMobile, Motion } from '../../../components/seams/steering.ts';
import { blendColours, formatColour, parseColour } from '../../../engine/base/colour.ts';
import type { Polygon, ShapeName } from '../../../engine/define/pen.ts';
import type { Quantity } from '../../../engine/define/trait.ts';
import type { Species } from '../../../engine/ecs/species.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { type Node, nodesIn } from '../../../engine/language/program.ts';
import { clamp } from '../../../engine/math/exact.ts';
import { NamedValues, rangeOf } from '../../../engine/state/named-values.ts';
import type { ColourKey } from './colour-key.ts';
import { colouringOf, isDrawnUnasked } from './fields.ts';
import { LookFormulas } from './look-formulas.ts';
import { coloursOfChoices, DEFAULT_COLOURS } from './palette.ts';

export interface Style {
  readonly shape: string;
  readonly size: number;
  readonly opacity: number;
  readonly rim?: number;
}

export interface Appearance extends Style {
  readonly species: Species;
  readonly colour: number;
  /** The colour at the high end, if it is shaded. */
  readonly towards?: number;
  readonly glyph: string;
  readonly layer: number;
  readonly overlays: readonly string[];
  readonly key?: ColourKey;
  /** Only if formulas make each creature's its own. */
  readonly styleOf?: (entity: number) => Style;
  colourOf(entity: number): number;
}

type Shading = Pick<Appearance, 'key' | 'colourOf'>;

/** What only jumps from place to place has no heading worth an arrow. */
function goesForward({ plan }: World, { name, makeup }: Species): boolean {
  const movesIt = ({ op, kinds, args }: Node): boolean =>
    op === 'forward' && (kinds ?? args[0].type.kinds ?? []).includes(name);
  return (
    makeup.has(Motion) ||
    (isMobile(makeup) && (plan.rules ?? []).some(({ program }) => nodesIn(program.root).some(movesIt)))
  );
}

/** A colour for each of a quantity's choices. */
export function shadingByChoice(name: string, labels: readonly string[], read: Quantity['read']): Shading {
  const colours = coloursOfChoices(labels);
  return { key: { name, labels, colours }, colourOf: (entity) => colours[read(entity)] };
}

function shadingOf(world: World, species: Species, formulas: LookFormulas, colour: number): Shading {
  const { makeup } = species;
  const look = makeup.has(Look) ? makeup.params(Look) : undefined;
  const plainOf = formulas.colour('colour', colour);
  const baseOf = (entity: number): number => {
    const own = world.body.colour[entity];
    return own ? own & 0xffffff : plainOf(entity);
  };
  if (!look || (look.colourBy === 'nothing' && !formulas.has('colourBy'))) return { colourOf: baseOf };
  const towards = parseColour(look.towards);
  const towardsOf = formulas.colour('towards', towards);
  const shaded = (share: Quantity['read']) => (entity: number) =>
    blendColours(baseOf(entity), towardsOf(entity), clamp(share(entity), 0, 1));
  const isStock = look.colourBy === 'energy' || look.colourBy === 'genes';
  const quantity =
    formulas.colourBy() ?? (isStock ? undefined : new NamedValues(world, species).quantities().get(look.colourBy));
  if (!quantity) {
    if (look.colourBy === 'genes') return { colourOf: shaded(geneShade(world, species)) };
    const most = Number.isFinite(species.maxEnergy) ? species.maxEnergy : species.startEnergy;
    const fullOf = formulas.number('fullAt', look.fullAt ?? most);
    return { colourOf: shaded((entity) => world.body.energy[entity] / (fullOf(entity) || 1)) };
  }
  const { read, labels, range = rangeOf(species.living(), read) } = quantity;
  const variable = formulas.has('colourBy') ? undefined : makeup.vars.find(({ name }) => name === look.colourBy);
  const name = formulas.has('colourBy') ? species.name : `${species.name} ${look.colourBy}`;
  if (labels && variable?.kind !== 'switch') return shadingByChoice(name, labels, read);
  const [low, high] = range;
  return {
    key: { name, colours: [colour, towards], ...(labels ? { labels } : { range, unit: variable?.look.unit }) },
    colourOf: shaded((entity) => (read(entity) - low) / (high - low || 1)),
  };
}

function stylesBy(formulas: LookFormulas, plain: Style): Appearance['styleOf'] {
  if (!(['shape', 'size', 'opacity', 'rim'] as const).some((key) => formulas.has(key))) return undefined;
  const [shapeOf, rimOf] = [formulas.shape(plain.shape), formulas.colour('rim', plain.rim)];
  const [sizeOf, opacityOf] = [formulas.number('size', plain.size), formulas.number('opacity', plain.opacity)];
  return (entity) => ({ shape: shapeOf(entity), size: sizeOf(entity), opacity: opacityOf(entity), rim: rimOf(entity) });
}

function appearanceOf(world: World, species: Species): Appearance {
  const { makeup } = species;
  const look = makeup.has(Look) ? makeup.params(Look) : undefined;
  const named = look?.colour ?? (makeup.has(Colours) ? makeup.params(Colours).body : undefined);
  const colour = named ? parseColour(named) : DEFAULT_COLOURS[species.index % DEFAULT_COLOURS.length];
  const formulas = new LookFormulas(world, species);
  const shading = shadingOf(world, species, formulas, colour);
  const style = {
    shape: look?.shape ?? (goesForward(world, species) ? 'arrow' : 'disc'),
    size: look?.size ?? 1,
    opacity: look?.opacity ?? 1,
    rim: look?.rim === undefined ? undefined : parseColour(look.rim),
  };
  return {
    ...style,
    ...shading,
    species,
    colour,
    towards: look && look.colourBy !== 'nothing' && !shading.key?.labels ? parseColour(look.towards) : undefined,
    glyph: look?.glyph ?? [...makeup.localName][0],
    layer: look?.layer ?? (isMobile(makeup) ? 1 : 0),
    overlays: look?.overlays ?? [],
    styleOf: stylesBy(formulas, style),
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
  /** It is drawn only if a frame is asked to show it. */
  readonly optional?: true;
}

export function togglesOf(world: World): Toggle[] {
  const fields = world.fields.map(
    (field): Toggle => ({
      name: field.spec.name,
      about: field.spec.look.about || 'A field',
      colour: formatColour(colouringOf(world, field).key.colours.at(-1) as number),
      ...(!isDrawnUnasked(world, field) && { optional: true }),
    }),
  );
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
  return [...fields, ...scents, ...[...new Map(overlays)].map(([name, { about }]) => ({ name, about }))];
}
