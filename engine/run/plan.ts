/** A world as the engine wants it: checked, with knobs, includes and inheritance all worked out. */

import type { Makeup } from '../define/makeup.ts';
import type { Phase } from '../define/system.ts';
import type { Variable } from '../define/variable.ts';
import type { Program } from '../language/program.ts';
import type { Shape } from '../space/area.ts';
import type { SpaceSpec } from '../space/space.ts';
import type { Layout, Spot } from './layout.ts';

/** Which entities to make, where, and what to set for each. */
export interface Placement {
  readonly species: string;
  readonly count: number;
  /** The chance that each of the `count` is made. */
  readonly chance: number;
  /** One exact spot. Without it, spots are drawn from the area. */
  readonly at?: Spot;
  /** One at each of many exact spots, in place of `count`. */
  readonly layout?: Layout;
  readonly area: readonly Shape[];
  /** One on every tile of the area, in place of `count` at random. */
  readonly fill: boolean;
  /** With `fill`, so many in place of one. */
  readonly perTile?: number;
  /** How many spots to draw before giving up on finding a free one. 0 means that it gives up only if there is none. */
  readonly tries: number;
  /** No spot is added or lost by a rounding, a walled edge or the thinness of an area. */
  readonly exact?: true;
  /** Nothing is made outside this: a guest's region. */
  readonly within?: readonly Shape[];
  /** A tile that already holds one has its energy put back, where it would otherwise be passed over. */
  readonly topUp: boolean;
  readonly energy?: number;
  readonly overrides: Readonly<Record<string, unknown>>;
  /** @internal Formulas in place of `count`, `chance`, `energy` and overrides. The `factor` multiplies each result. */
  readonly formulas?: Readonly<Record<string, { readonly program: Program; readonly factor: number }>>;
  /** @internal In place of the starts of some variables. */
  readonly vars?: Readonly<Record<string, Program>>;
  /** Others that are placed around each one made. */
  readonly company: readonly { readonly placement: Placement; readonly offsets: readonly Spot[] }[];
}

/** A placement that the scenario carries out: once at tick `from`, or at every `every`th tick from then on. */
export interface Source extends Placement {
  /** Names its random stream. */
  readonly id: string;
  readonly from: number;
  readonly until?: number;
  /** 0 means never. */
  readonly every?: number;
}

export interface TerrainEdit {
  readonly area: readonly Shape[];
  readonly wall: boolean;
  /** It is made on the ring of tiles just outside the area, and not inside it. */
  readonly around?: boolean;
  /** It is made once this tick has ended. */
  readonly from: number;
  /** The prefix of the include that it belongs to. */
  readonly owner: string;
}

/** From a tick on, these species cannot cross the area's edge in either direction. */
export interface Fence {
  readonly area: readonly Shape[];
  readonly species: readonly string[];
  readonly from: number;
}

export interface ScentSpec {
  readonly name: string;
  /** Ticks between its updates. */
  readonly period: number;
  /** The least strength that spreads. */
  readonly spreadsFrom: number;
  /** It does not spread between the corners of walls, or into a core that blocks everything. */
  readonly barriersHold?: true;
  readonly look: { readonly colour: number; readonly glow: number };
}

export interface FieldSpec extends Variable {
  /** Shares, each for every tile or by a formula of the tile. */
  readonly diffuse: number | Program;
  readonly decay: number | Program;
  readonly look: Variable['look'] & {
    /** One that fades out, or a ramp from low to high, or one for each choice. Without any it is not drawn. */
    readonly colours?: readonly number[];
  };
}

export interface RuleSpec {
  /** Its system's: NAME, or SPECIES.NAME for one of a species' own. */
  readonly name: string;
  readonly phase: Phase;
  readonly every: number;
  readonly order: 'random' | 'oldest' | 'together';
  readonly program: Program;
  /** For creatures: their species. */
  readonly kinds?: readonly string[];
  /** It is of a species' `rules` trait, and so does not run for those that have that switched off. */
  readonly ofTrait?: true;
  readonly about?: string;
}

export interface Plan {
  readonly space: SpaceSpec;
  /** In name order. */
  readonly species: readonly Makeup[];
  /** In name order. */
  readonly scents: readonly ScentSpec[];
  readonly sources: readonly Source[];
  readonly terrain: readonly TerrainEdit[];
  readonly fences: readonly Fence[];
  /** The systems that are switched off, by name. */
  readonly off: readonly string[];
  /** @internal In name order. This and the next three are absent if they would be empty. */
  readonly fields?: readonly FieldSpec[];
  /** @internal In name order. */
  readonly vars?: readonly Variable[];
  /** @internal In the order in which they run within a phase. */
  readonly rules?: readonly RuleSpec[];
  /** @internal They are left out of the hash. */
  readonly measures?: readonly { readonly name: string; readonly program: Program }[];
}
