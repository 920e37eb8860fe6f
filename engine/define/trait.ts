import type { Json } from '../base/json.ts';
import type { BlockSpec } from '../ecs/block.ts';
import type { ColumnSpecs } from '../ecs/columns.ts';
import type { Species } from '../ecs/species.ts';
import type { World } from '../ecs/world.ts';
import type { Makeup } from './makeup.ts';
import type { Param, Params, ValuesOf } from './params.ts';
import type { Pen, Picture, Polygon } from './pen.ts';
import type { Filling, Seam } from './seam.ts';

/** A field of the placement record, which sets something for the one entity placed. */
export interface Override<T = unknown> {
  readonly param: Param<T>;
  /** Why this species cannot take the value, if it cannot. */
  check?(value: T, makeup: Makeup): string | undefined;
  apply(world: World, entity: number, value: T): void;
}

export function defineOverride<T>(override: Override<T>): Override {
  return override;
}

export type Measure = number | string | null;

/** A number that each member has, for histograms and for colouring. */
export interface Quantity {
  read(entity: number): number;
  /** Its ends, if they are fixed. Otherwise the lowest and the highest among the living serve. */
  readonly range?: readonly [low: number, high: number];
  /** If it is one of a few choices: their words, by its value. */
  readonly labels?: readonly string[];
}

/** State that entities carry. Traits that share some (every mind writes an intent) name its component in `uses`. */
export interface Component<C extends ColumnSpecs = ColumnSpecs> {
  readonly name: string;
  readonly columns: C;
  readonly overrides?: Readonly<Record<string, Override>>;
  blocks?(makeup: Makeup): readonly BlockSpec[];
  /** Sets starting values. `parent` is NOBODY for an entity that was placed. */
  born?(world: World, entity: number, species: Species, parent: number): void;
  /** Fields for `agents()`, beyond the columns. */
  report?(world: World, entity: number, species: Species): Record<string, Json>;
  /** For the inspector: by block of genes, what each of its rows is being fed just now. */
  activity?(world: World, entity: number, species: Species): Record<string, number[]>;
  /** What the inspector draws of one entity. */
  pictures?(world: World, entity: number, species: Species): readonly Picture[];
  /** Quantities beyond the numeric columns, by name. They need hold good only until the next tick. */
  quantities?(world: World, species: Species): Record<string, Quantity>;
  /** Is told when one entity loses any of its traits, so that what that trait last wrote does not go on acting. */
  switchedOff?(world: World, entity: number, trait: Trait): void;
  /** Measures of the whole species, by name. */
  measure?(world: World, species: Species): Record<string, Measure>;
}

export function defineComponent<const C extends ColumnSpecs>(component: Component<C>): Component<C> {
  return component;
}

/** Extra drawing that a look can ask for by name. */
export interface Overlay {
  readonly about: string;
  /** The page offers no switch for it. */
  readonly fixed?: boolean;
  draw(world: World, species: Species, entities: readonly number[], pen: Pen): void;
}

/** A component that a scenario can give to a species, with the parameters that tune it. */
export interface Trait<P extends Params = Params, C extends ColumnSpecs = ColumnSpecs> extends Component<C> {
  readonly about: string;
  readonly params: P;
  readonly uses?: readonly Component[];
  /** Traits and seams that the species must have too. */
  readonly needs?: readonly (Trait | Seam)[];
  /** Other traits' `founders` parameters, as "trait.param", that this one goes on reading as the world runs. */
  readonly reads?: readonly string[];
  /** It changes only how things are drawn, so it is left out of the hash. */
  readonly cosmetic?: boolean;
  /** It has done its work once a creature is placed or born, so switching it off for one changes nothing. */
  readonly birthOnly?: boolean;
  readonly overlays?: Readonly<Record<string, Overlay>>;
  /** Shapes that any look, overlay or picture can then ask for by name. */
  readonly shapes?: Readonly<Record<string, Polygon>>;
  /** The seams that it fills. */
  readonly fills?: readonly Seam[];
  /** The values for those seams, where they carry one. */
  offers?(params: ValuesOf<P>, makeup: Makeup): readonly Filling[];
  /** Why these parameters cannot work in this species, if they cannot. */
  check?(params: ValuesOf<P>, makeup: Makeup): string | undefined;
  /** What will have no effect, each with a reason that completes "as ...": by parameter, or under `trait` the whole of
   * it. A parameter at its default is not reported. */
  unused?(
    params: ValuesOf<P>,
    makeup: Makeup,
    all: readonly Makeup[],
  ): Readonly<Record<string, string | false | undefined>>;
  /** Brings one creature into line with values that formulas have made its own. It takes the place of `retune`. */
  retuneOne?(world: World, entity: number, params: ValuesOf<P>): void;
  /** Brings living members into line after a parameter has changed. */
  retune?(world: World, species: Species, before: ValuesOf<P>, after: ValuesOf<P>): void;
}

type NoColumns = Record<never, never>;

export function defineTrait<P extends Params, const C extends ColumnSpecs = NoColumns>(
  trait: Omit<Trait<P, C>, 'columns'> & { readonly columns?: C },
): Trait<P, C> {
  return { columns: {} as C, ...trait };
}

export function isTrait(need: Trait | Seam | Component): need is Trait {
  return 'params' in need;
}
