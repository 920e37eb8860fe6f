/** The seam for behaviours: small functions from what a creature perceives to what it proposes. */

import type { Json, JsonRecord } from '../../engine/base/json.ts';
import type { Makeup } from '../../engine/define/makeup.ts';
import type { Params, ValuesOf } from '../../engine/define/params.ts';
import { defineSeam } from '../../engine/define/seam.ts';
import { defineComponent, defineTrait, type Trait } from '../../engine/define/trait.ts';
import type { ColumnSpecs } from '../../engine/ecs/columns.ts';
import type { Random } from '../../engine/math/random.ts';
import { Intent, Mind } from './steering.ts';

export type Rgb = readonly [red: number, green: number, blue: number];

/** What can be seen of another. Its memory and inventory cannot. */
export interface Sighting {
  readonly id: number;
  readonly name: string | undefined;
  /** The offset from the one who sees it, in the world's axes. */
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
  readonly rotation: number;
  readonly thrustAngle: number;
  readonly radius: number;
  readonly energy: number;
  readonly steps: number;
  readonly mobile: boolean;
  readonly solid: boolean;
  readonly corpse: boolean;
  /** It has a memory and an inventory, and so can be given more than energy. */
  readonly trades: boolean;
  /** It lives on energy, and so can be given some. */
  readonly feeds: boolean;
  readonly justCollided: boolean;
  readonly color: Rgb;
  readonly eyeColor: Rgb;
  readonly coreColor: Rgb;
  readonly boundTo: readonly number[];
  /** Its species' name, without any include's prefix. */
  readonly type: string;
  /** Whether that is this word, or the species has it as a tag. */
  is(flag: string): boolean;
}

/** All that a behaviour has to go on. Its own position reads (0, 0). */
export interface Self extends Sighting {
  readonly memory: JsonRecord;
  readonly inventory: readonly Json[];
  /** In birth order. Each list is worked out only if it is read. */
  readonly sensed: readonly Sighting[];
  readonly overlaps: readonly Sighting[];
  readonly random: Random;
  /** The heading of a vector; for (0, 0), a random one. */
  bearing(x: number, y: number): number;
}

export interface Bid {
  readonly energy?: number;
  readonly inventory?: Json;
  readonly memory?: JsonRecord;
  readonly promise?: JsonRecord;
  readonly request?: Json;
  readonly boundTo?: number | string;
}

export interface Offer {
  /** By id or name. If given, it must be the proposer. */
  readonly self?: number | string;
  readonly other: number | string;
  readonly bid: Bid;
  readonly ask: Bid | ((mine: Bid, theirs: Bid) => unknown);
}

export interface Proposal {
  readonly acceleration?: number;
  /** Target angles. */
  readonly rotation?: number;
  readonly thrustAngle?: number;
  readonly transfer?: readonly Offer[];
  /** Placement records, in which `at` is an offset and the species is the proposer's own if left out. */
  readonly spawn?: readonly JsonRecord[];
  readonly fireTorpedo?: boolean;
  readonly memory?: JsonRecord;
  readonly properties?: {
    readonly color?: Rgb;
    readonly eyeColor?: Rgb;
    readonly coreColor?: Rgb;
    readonly solid?: boolean;
  };
}

/** What the few privileged behaviours may know beyond their senses. */
export interface Privilege {
  /** Every entity in the world, with absolute positions and no memories or inventories. */
  map(): Json;
  /** The proposer's own value in a JSON column of one of its traits. */
  own(trait: Trait, column: string): Json | undefined;
  /** What the proposer's script makes of what it perceives. */
  runScript(): Proposal;
}

export const Behaviour = defineSeam<(self: Self, privilege: Privilege) => Proposal>('a behaviour', { single: false });

/** It is no behaviour, but can propose children and shots as one does. */
export const Proposes = defineSeam<never>('a way of proposing', { single: false });

/** It is granted what is proposed: children, or shots. */
export const Launches = defineSeam<never>('a way of launching', { single: false });

export function canPropose(makeup: Makeup): boolean {
  return makeup.has(Behaviour) || makeup.has(Proposes) || makeup.byRules.proposed === true;
}

/** It may take energy without consent. */
export const Harmful = defineSeam<never>('the power to harm', { single: false });

const Proposer = defineComponent({
  name: 'proposer',
  columns: {},
  measure: (_world, { totals }) => ({ dropped: totals.dropped ?? 0 }),
});

interface BehaviourSpec<P extends Params, C extends ColumnSpecs> extends Omit<Trait<P, C>, 'columns'> {
  readonly columns?: C;
  /** It decides where to go, which makes it the species' one mind. Others can be added beside any mind. */
  readonly steers: boolean;
  propose(self: Self, params: ValuesOf<P>, privilege: Privilege): Proposal;
}

/** A behaviour is a trait. Where a species has several, their proposals are merged. */
export function defineBehaviour<P extends Params, const C extends ColumnSpecs = Record<never, never>>(
  spec: BehaviourSpec<P, C>,
): Trait<P, C> {
  const { steers, propose, offers, fills = [], uses = [], ...trait } = spec;
  return defineTrait({
    ...trait,
    uses: [Proposer, ...(steers ? [Intent] : []), ...uses],
    fills: [Behaviour, ...(steers ? [Mind] : []), ...fills],
    offers: (params, makeup) => [
      Behaviour.with((self, privilege) => propose(self, params, privilege)),
      ...(offers?.(params, makeup) ?? []),
    ],
  });
}
