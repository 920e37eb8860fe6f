// What a script can use. Keep this file beside yours, and begin with these lines for completion and help:
//
//   /// <reference path="./ecotone-script.d.ts" />
//   /** @type {Mind} */
//   function propose(self) { ... }

type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };
type Rgb = readonly [red: number, green: number, blue: number];
/** By name: a number, a switch, or the word of a choice. */
type Values = { readonly [name: string]: any };

/** x runs right and y down. */
interface Vector {
  readonly x: number;
  readonly y: number;
}

/** What can be seen of another. `x` and `y` are its offset from the one who sees it. */
interface Sighting extends Vector {
  readonly id: number;
  readonly name: string | undefined;
  /** Its species. */
  readonly type: string;
  /** Whether this is its species, or one of that species' tags. */
  is(word: string): boolean;
  readonly vx: number;
  readonly vy: number;
  /** Its heading, in radians clockwise from up. */
  readonly rotation: number;
  /** From its heading. */
  readonly thrustAngle: number;
  readonly radius: number;
  readonly energy: number;
  /** Its age in ticks. */
  readonly steps: number;
  readonly mobile: boolean;
  readonly solid: boolean;
  readonly corpse: boolean;
  /** It has a memory and an inventory that it can be given things for. */
  readonly trades: boolean;
  /** It can be given energy. */
  readonly feeds: boolean;
  readonly justCollided: boolean;
  readonly color: Rgb;
  readonly eyeColor: Rgb;
  readonly coreColor: Rgb;
  /** The ids of those that it is bonded to. */
  readonly boundTo: readonly number[];
  /** Its variables. */
  readonly vars: Values;
  /** The fields of the tile that it is on. */
  readonly fields: Values;
}

/** All that a creature has to go on. Its own `x` and `y` are 0. */
interface Self extends Sighting {
  /** What lies in the half-plane ahead, oldest first. Empty without the trait `vision`. */
  readonly sensed: readonly Sighting[];
  /** What touches it, on any side. Empty without the trait `vision`. */
  readonly overlaps: readonly Sighting[];
  /** The readings of its other senses, such as `feelers` and `antennae`, each from -1 to 1. */
  readonly readings: { readonly [sense: string]: readonly number[] };
  /** To change it, return `memory` in the proposal. */
  readonly memory: { readonly [key: string]: any };
  readonly inventory: readonly Json[];
  /** What its body can do in a tick. */
  readonly limits: { readonly maxTurn: number; readonly maxThrust: number };
  /** 1 during the first. Under an include, that scenario's own count. */
  readonly tick: number;
  /** The scenario's knobs, without their $. */
  readonly knobs: Values;
  /** The world's variables. */
  readonly worldVars: Values;
  /** The fields of the tile at an offset; null for a wall, and beyond a walled edge. */
  fieldsAt(x: number, y: number): Values | null;
  /** The heading of a vector; for (0, 0), a random one. */
  bearing(x: number, y: number): number;
}

interface Bid {
  energy?: number;
  inventory?: Json;
  /** Merged into the receiver's memory. */
  memory?: { [key: string]: any };
  /** Merged into the payer's own memory. */
  promise?: { [key: string]: any };
  /** Has no effect, and is there to be matched by an ask. */
  request?: Json;
  /** The payer's own id. */
  boundTo?: number | string;
}

interface Offer {
  /** The id or name of one that it overlaps. */
  other: number | string;
  bid: Bid;
  /** Exactly the bid wanted, or a test of it. `{}` makes the offer a gift. */
  ask: Bid | ((mine: Bid, theirs: Bid) => unknown);
}

interface Proposal {
  /** Thrust along the heading plus the thrust angle. It may be negative. Walkers ignore it. */
  acceleration?: number;
  /** The heading to turn towards. */
  rotation?: number;
  /** The thrust angle to turn towards. */
  thrustAngle?: number;
  transfer?: Offer[];
  /** Placement records, with `at` as an offset. All are granted or none. */
  spawn?: { [field: string]: any }[];
  fireTorpedo?: boolean;
  /** Keys to merge into its memory. */
  memory?: { [key: string]: any };
  properties?: { color?: Rgb; eyeColor?: Rgb; coreColor?: Rgb; solid?: boolean };
}

type Mind = (self: Self) => Proposal;

declare const vec: {
  add(...vectors: Vector[]): Vector;
  sub(a: Vector, b: Vector): Vector;
  scale(vector: Vector, factor: number): Vector;
  dot(a: Vector, b: Vector): number;
  length(vector: Vector): number;
  /** Of length 1, unless it is (0, 0). */
  unit(vector: Vector): Vector;
  /** Shortened to `most` if it is longer. */
  cap(vector: Vector, most: number): Vector;
  /** (0, 0) for an empty list. */
  mean(vectors: readonly Vector[]): Vector;
  /** The vector that points along a heading. */
  along(heading: number, size?: number): Vector;
  /** The heading that a vector points along. */
  bearing(vector: Vector): number;
  velocity(one: Sighting): Vector;
  /** The same angle, from -pi to pi. */
  wrap(angle: number): number;
};
