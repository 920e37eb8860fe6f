import { parseColour } from '../../../engine/base/colour.ts';
import { isRecord, sameJson } from '../../../engine/base/json.ts';
import { grouped } from '../../../engine/base/limits.ts';
import { colour, optional, type Timing, text } from '../../../engine/define/params.ts';
import type { Shape } from '../../../engine/space/area.ts';
import type { CompileContext } from '../compile-context.ts';
import type { Field } from '../field.ts';
import { show } from '../problems.ts';
import { Fitting } from './fitting.ts';
import type { Part } from './includes.ts';
import type { Scopes } from './scopes.ts';
import { SHAPE, SHAPE_KINDS, spanOf, toShape, wrapped } from './shapes.ts';
import { type Extent, requireFewTiles } from './world.ts';

export interface Region {
  readonly name: string;
  readonly area: readonly Shape[];
  /** It is drawn only if it has one. */
  readonly colour?: number;
  /** @internal It is where a world is placed, from this tick. */
  readonly placedAt?: number;
}

const EVERYWHERE = 'everywhere';
const MOST_SPANNED = 50_000_000;
const MOST_SHAPES = 10_000;
export const COLOUR = optional(colour({ about: 'Tints the ground' }));
export const ABOUT = optional(text({ about: 'What it is' }));

/** Only a memo, by an include's entry. A fitting counts its area's tiles, and no `set` in a running world changes those. */
const lastFittings = new WeakMap<Field, { readonly given: unknown; readonly fitting: Fitting }>();

function fittingFor(entry: Field, ...given: ConstructorParameters<typeof Fitting>): Fitting {
  const last = lastFittings.get(entry);
  const fitting = last && sameJson(last.given, given) ? last.fitting : new Fitting(...given);
  lastFittings.set(entry, { given, fitting });
  return fitting;
}

/** Reads areas, each a region's name, a shape or a list of either, into the whole world's units. */
export class Regions {
  /** Something was written in tiles. */
  usesTiles = false;
  /** The tiles in the boxes round all the paths read so far, each of which is held as a picture. */
  spanned = 0;
  readonly world: Extent | undefined;
  private readonly context: CompileContext;
  private readonly scopes: Scopes;
  private readonly fittings = new Map<string, Fitting | undefined>();
  private readonly declared = new Map<string, Field>();
  /** By timing and name, because reading a region also records when its knobs act. */
  private readonly known = new Map<string, readonly Shape[] | undefined>();
  private readonly open = new Set<string>();

  /** Without a world, which a faulty one leaves it, areas are checked as far as they can be. */
  constructor(context: CompileContext, parts: readonly Part[], world: Extent | undefined, scopes: Scopes) {
    this.scopes = scopes;
    this.context = context;
    this.world = world;
    for (const { root } of parts.filter(({ whole }) => whole)) {
      for (const [local, field] of context.declarations(root.get('regions'))) {
        const name = root.prefix + local;
        if (this.declared.has(name) || local === EVERYWHERE) context.complain(field, `the name "${name}" is taken`);
        else this.declared.set(name, field);
      }
    }
  }

  all(): Region[] {
    return [...this.declared].map(([name, field]) => {
      const tint = this.context.literal(field.get('colour'), COLOUR);
      this.context.literal(field.get('about'), ABOUT);
      // Being drawn says nothing of when a change acts, and `founders` is the timing that any other use overrules.
      return { name, area: this.named(name, field, 'founders') ?? [], colour: tint ? parseColour(tint) : undefined };
    });
  }

  /** Of the includes that were given a place. */
  placedWorlds(): Region[] {
    return this.scopes.all.flatMap(({ prefix, guest, from }) => {
      const fitting = guest?.entry.get('in').isAbsent ? undefined : this.fitting({ prefix });
      if (!fitting) return [];
      return [{ name: prefix.slice(0, -1), area: fitting.area, placedAt: from }];
    });
  }

  get names(): string[] {
    return [...this.declared.keys()];
  }

  /** One of those, by its full name. */
  called(name: string, timing: Timing): readonly Shape[] | undefined {
    return this.named(name, this.declared.get(name) as Field, timing);
  }

  /** How things written under a prefix are stretched over the region where its world is placed, if it is. */
  fitting(at: Pick<Field, 'prefix'>): Fitting | undefined {
    const { guest } = this.scopes.of(at);
    if (guest?.world && this.world && !this.fittings.has(at.prefix)) {
      const place = guest.entry.get('in');
      const area = place.isAbsent ? this.everywhere(place) : this.area(place, 'restart');
      if (area && (area.length > 1 || area[0].kind !== 'box')) this.needTiles(place);
      this.fittings.set(at.prefix, area && fittingFor(guest.entry, guest.world, this.world, area, guest.confined));
    }
    return this.fittings.get(at.prefix);
  }

  /** The world that things under a prefix were written for. */
  worldOf(at: Pick<Field, 'prefix'>): Extent | undefined {
    return this.scopes.of(at).guest ? this.fitting(at)?.guest : this.world;
  }

  everywhere(at: Pick<Field, 'prefix'>): readonly Shape[] | undefined {
    if (this.scopes.of(at).guest) return this.fitting(at)?.area;
    return this.world && [{ kind: 'box', x: 0, y: 0, width: this.world.width, height: this.world.height }];
  }

  area(field: Field, timing: Timing, also: readonly string[] = []): readonly Shape[] | undefined {
    const { context } = this;
    const { value } = field;
    if (value === EVERYWHERE) return this.everywhere(field);
    if (typeof value === 'string') {
      const declared = this.declared.get(field.prefix + value);
      if (declared) return this.named(field.prefix + value, declared, timing);
      return context.unknown(field, 'region', value, [...this.declared.keys(), EVERYWHERE]);
    }
    if (isRecord(value)) return this.shape(field, timing, also);
    if (!Array.isArray(value) || value.length === 0 || value.some((item) => typeof item === 'number')) {
      const expects = "a region's name, a shape such as { tiles: [x, y, width, height] }, or a list of these";
      return context.complain(field, `expected ${expects}, but found ${show(value)}`);
    }
    const areas = field.items().map((item) => this.area(item, timing));
    if (!areas.every((area) => area !== undefined)) return undefined;
    if (areas.reduce((sum, area) => sum + area.length, 0) <= MOST_SHAPES) return areas.flat();
    return context.complain(field, `over the limit of ${grouped(MOST_SHAPES)} shapes in one area`);
  }

  /** A piece of compiling that may read areas. */
  piece<T>(name: string, work: () => T): T {
    const { result, usesTiles } = this.context.reuse.piece(name, () => ({ result: work(), usesTiles: this.usesTiles }));
    this.usesTiles ||= usesTiles;
    return result;
  }

  /** Notes that a field needs the world to have tiles, and says whether it can. */
  needTiles(field: Field): boolean {
    const before = this.context.problems.length;
    this.usesTiles = true;
    if (this.world) requireFewTiles(this.context, field, this.world);
    return this.context.problems.length === before;
  }

  private named(name: string, field: Field, timing: Timing): readonly Shape[] | undefined {
    const key = `${timing} ${name}`;
    if (this.open.has(name)) return this.context.complain(field, 'this region is made of itself');
    if (!this.known.has(key)) {
      this.open.add(name);
      this.known.set(key, this.area(field, timing, ['colour', 'about']));
      this.open.delete(name);
    }
    return this.known.get(key);
  }

  private shape(field: Field, timing: Timing, also: readonly string[]): readonly Shape[] | undefined {
    const { context } = this;
    const world = this.worldOf(field);
    const before = context.problems.length;
    const values = context.record(context.fields(field), SHAPE, { timing: () => timing, also: ['of', ...also] });
    const kinds = [...SHAPE_KINDS, 'of'].filter((kind) => !field.get(kind).isAbsent);
    if (kinds.length !== 1) {
      if (context.problems.length > before) return undefined;
      return context.complain(
        field,
        `expected exactly one of ${SHAPE_KINDS.join(', ')} and of, but found ${kinds.length}`,
      );
    }
    const [kind] = kinds;
    for (const [detail, owner] of [
      ['margin', 'path'],
      ['joined', 'path'],
      ['mark', 'map'],
    ]) {
      if (!field.get(detail).isAbsent && kind !== owner)
        context.complain(field.get(detail), `only a ${owner} has this`);
    }
    if (kind === 'of') return this.area(field.get('of'), timing);
    if (!values || !world || (kind !== 'rect' && kind !== 'circle' && !this.needTiles(field))) return undefined;
    this.spanned += values.path ? spanOf(values.path, values.margin ?? 0) : 0;
    if (values.path && this.spanned > MOST_SPANNED)
      return context.complain(
        field.get(kind),
        `the paths span over the limit of ${grouped(MOST_SPANNED)} tiles in all`,
      );
    const outcome = toShape(values, world, field.conventions.exactPlacing);
    if (typeof outcome !== 'string') {
      const [fitting, copies] = [
        this.fitting(field),
        field.conventions.exactPlacing ? wrapped(outcome, world) : [outcome],
      ];
      return fitting ? copies.map((copy) => fitting.shape(copy, kind !== 'rect', copies.length > 1)) : copies;
    }
    const knobs = JSON.stringify(field.get(kind).value).match(/(?<=")\$[^"]+/g);
    return context.complain(field.get(kind), knobs ? `${outcome} (it follows ${knobs.join(', ')})` : outcome);
  }
}
