/** A rule, a formula or a measure once it has been checked: a tree in which every name is resolved. */

import type { Json } from '../base/json.ts';
import type { Box, Shape } from '../space/area.ts';

export interface Type {
  /** A `flag` is always 0 or 1. What gives `nothing` is a statement or an action. */
  readonly is: 'number' | 'flag' | 'choice' | 'creature' | 'tile' | 'list' | 'null' | 'nothing';
  /** What a choice can be. */
  readonly words?: readonly string[];
  /** The species that a creature can be of. */
  readonly kinds?: readonly string[];
  /** A creature or a tile that may be null. */
  readonly maybe?: boolean;
  readonly item?: Type;
}

/** At run time every value but a list is a number: a creature is its entity, a tile its index, and null is this. */
export const NULL = -1;

/** The slot of whoever the program runs for. */
export const SELF = 0;
/** The slot of the second creature, in a formula that has one. */
export const OTHER = SELF + 1;

export interface Node {
  /** An operator, a function's name, or a kind of statement or value. */
  readonly op: string;
  /** Where it begins in the source. */
  readonly at: number;
  readonly type: Type;
  /** A function that can be said of another has that one first, and a list function has its arrow's body last. */
  readonly args: readonly Node[];
  readonly name?: string;
  readonly value?: number;
  /** The local that it reads or sets, or that takes each item of a list. */
  readonly slot?: number;
  readonly kinds?: readonly string[];
  readonly area?: readonly Shape[];
  /** A text map's values, row by row. */
  readonly rows?: readonly (readonly number[])[];
}

/** The include that a program is written in. Its ticks and lengths are that include's own. */
export interface ProgramScope {
  readonly prefix: string;
  readonly pace: number;
  readonly scale: number;
  readonly from: number;
  /** A guest's region. Otherwise it has the whole world. */
  readonly area?: readonly Shape[];
  readonly box: Box;
}

/** A name in the source that stands for something declared elsewhere. */
export interface Mention {
  readonly what: 'knob' | 'kind' | 'field' | 'scent' | 'variable' | 'region';
  readonly start: number;
  readonly end: number;
  /** In full. */
  readonly names: readonly string[];
}

export interface Place {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  readonly field?: string;
}

export interface Program {
  readonly root: Node;
  readonly source: string;
  readonly subject: 'world' | 'tile' | 'creature';
  /** A `rule` may act, a `formula` may draw random numbers, and a `measure` may only look. */
  readonly use: 'rule' | 'formula' | 'measure';
  readonly together: boolean;
  readonly slots: number;
  readonly scope: ProgramScope;
  readonly mentions: readonly Mention[];
  /** Where an offset in the source is in its file. */
  placeOf(offset: number): Place;
  /** What the hash has of it, which no comment or spacing changes. */
  toJSON(): Json;
}

export const NUMBER: Type = { is: 'number' };
export const FLAG: Type = { is: 'flag' };
export const TILE: Type = { is: 'tile' };
export const NOTHING: Type = { is: 'nothing' };

export function isNumeric({ is }: Type): boolean {
  return is === 'number' || is === 'flag';
}

export function isPlace({ is }: Type): boolean {
  return is === 'creature' || is === 'tile';
}

export function isSelf({ op, slot }: Node): boolean {
  return op === 'local' && slot === SELF;
}

/** A node and all that are below it. */
export function nodesIn(root: Node): Node[] {
  const nodes = [root];
  for (const node of nodes) nodes.push(...node.args);
  return nodes;
}

/** A scope's own count of ticks, which is 1 during its first. */
export function ownTick({ pace, from }: Pick<ProgramScope, 'pace' | 'from'>, tick: number): number {
  return Math.max(0, Math.floor(tick / pace) - Math.floor(from / pace));
}

/** Whether a scope's rules and fields act in a tick of the whole world. */
export function actsAt({ pace, from }: ProgramScope, tick: number): boolean {
  return tick > from && tick % pace === 0;
}
