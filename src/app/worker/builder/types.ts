import type { Json, JsonRecord } from '../../../../engine/base/json.ts';
import type { Param } from '../../../../engine/define/params.ts';
import type { Raster } from '../../../sandbox/render/raster.ts';

/** Parameters by trait. */
export type TraitValues = Readonly<Record<string, JsonRecord>>;

/** A species as the builder holds it, which need not be sound yet. */
export interface Recipe {
  readonly name: string;
  /** The chosen cards, each with the values that have been given on it. */
  readonly traits: TraitValues;
  /** What it is a copy of, with all the values that this had when it was copied. */
  readonly original?: { readonly species: string; readonly own: JsonRecord; readonly traits: TraitValues };
  /** Each as "trait.parameter". */
  readonly evolving: readonly string[];
  /** How many to release, and where if not everywhere. */
  readonly count: number;
  readonly region?: string;
}

export type Step = 'Body' | 'Senses' | 'Mind' | 'Diet' | 'Breeding' | 'Look' | 'Other';

export interface CardParam extends Pick<Param, 'kind' | 'about' | 'unit' | 'choices' | 'refers' | 'optional'> {
  readonly key: string;
  readonly default?: Json;
  readonly canEvolve: boolean;
}

/** A trait, as the builder offers it. */
export interface Card {
  readonly trait: string;
  readonly about: string;
  readonly step: Step;
  /** Each with the traits of which any one will do. */
  readonly needs: readonly { readonly what: string; readonly metBy: readonly string[] }[];
  /** The traits that it takes the place of. */
  readonly rivals: readonly string[];
  readonly params: readonly CardParam[];
  readonly overlays: readonly string[];
  /** It is written in the editor, so only a copy can have it. */
  readonly inheritedOnly: boolean;
}

/** What the open world offers a new species. */
export interface Surroundings {
  readonly species: readonly string[];
  readonly scents: readonly string[];
  readonly regions: readonly string[];
  /** What each card starts with, where its defaults would not suit this world. */
  readonly suggested: TraitValues;
}

export interface Review {
  /** What releasing it would add to the scenario. */
  readonly text: string;
  /** It can be released only if there are none. */
  readonly problems: readonly string[];
  readonly warnings: readonly string[];
}

export interface PreviewFrame {
  readonly picture: Raster;
  /** Where the one in view has been, in pixels. */
  readonly trail: readonly (readonly [x: number, y: number])[];
  readonly ticks: number;
  readonly alive: number;
  /** Why it goes no further, if it does not. */
  readonly ending?: string;
}

export interface DrawnRegion {
  readonly name: string;
  readonly shape: JsonRecord;
  readonly colour: string;
  /** A species that is sown there, and how many in a tick. */
  readonly source?: { readonly species: string; readonly rate: number };
}
