/** Commands as they are written, and as the log keeps them. Their values are checked when they are applied. */

import type { Json, JsonRecord } from '../../engine/base/json.ts';
import type { Settings } from './scenario.ts';
import type { PLACEMENT } from './sections/placement.ts';
import type { SCOPE } from './sections/scopes.ts';
import type { SHAPE } from './sections/shapes.ts';

type Fields<Name extends string> = { readonly [Field in Name]?: Json };

/** A plugin whose traits add fields to a placement names them here, by merging its own declaration with this one. */
export interface PlacementFields {
  name: true;
  namedByPlace: true;
  heading: true;
  radius: true;
  colour: true;
  eyeColour: true;
  coreColour: true;
  solid: true;
  memory: true;
  inventory: true;
  genome: true;
  velocity: true;
  randomVelocity: true;
  makes: true;
}

/** A region's name, a shape, or a list of these. */
type AreaField = Exclude<Json, JsonRecord> | Fields<keyof typeof SHAPE | 'of'>;
type InArea = { readonly in?: AreaField };

/** A named entry of `include`, but for its scenario. */
export type GuestFields = InArea & Fields<'as' | 'species' | 'set' | 'border' | keyof typeof SCOPE>;

/** `set` is the user's settings, and `held` those that the schedule has made, which a restart does not keep. */
export type Edit = {
  readonly scenario: JsonRecord;
  readonly source?: string;
  readonly set?: Settings;
  readonly held?: Settings;
};

export type Command =
  | { readonly set: Settings }
  | {
      readonly place: InArea &
        Fields<keyof typeof PLACEMENT | keyof PlacementFields | 'grid' | 'deal' | 'runs' | 'with' | 'vars' | 'genes'>;
    }
  | { readonly remove: InArea & Fields<'species' | 'uid'> }
  | { readonly wall: AreaField }
  | { readonly open: AreaField }
  | { readonly reseed: number }
  | { readonly scent: { readonly name: string; readonly strength?: number; readonly in?: AreaField } }
  | { readonly field: { readonly name: string; readonly value: number | boolean | string; readonly in?: AreaField } }
  /** Runs a rule's statements once: for the world, or for the tiles, a kind, or its one creature with a uid. */
  | { readonly execute: { readonly do: string; readonly for?: string; readonly uid?: number; readonly order?: string } }
  | { readonly move: { readonly uid: number; readonly to: readonly number[] } }
  | { readonly name: { readonly uid: number; readonly as: string } }
  /** Switches one of its species' traits off, or on again, for one creature. */
  | { readonly switch: { readonly uid: number; readonly trait: string; readonly on: boolean } }
  /** Null lets go. */
  | { readonly drive: { readonly uid: number; readonly heading?: number; readonly thrust?: number } | null }
  /** Another version of the scenario, which takes the place of the document, the settings and any added worlds. */
  | { readonly edit: Edit }
  /** A named entry of `include`, with its scenario written in place. */
  | { readonly add: GuestFields & Fields<'scenario'> };
