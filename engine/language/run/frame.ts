/** One program's working memory in one world, and the turning of its nodes into closures over that. */

import { enlarged } from '../../base/arrays.ts';
import { grouped, LIMITS } from '../../base/limits.ts';
import type { World } from '../../ecs/world.ts';
import type { Random } from '../../math/random.ts';
import { type OpenTiles, openTiles } from '../../space/open-tiles.ts';
import { type Facts, factsOf } from '../facts.ts';
import { type Node, ownTick, type Program, type Type } from '../program.ts';
import { Postponed } from './postponed.ts';

/** It is thrown for each creature that meets it, so unlike an Error it gathers no stack. */
export class Fault {
  readonly at: number;
  readonly reason: string;

  constructor(at: number, reason: string) {
    this.at = at;
    this.reason = reason;
  }
}

/** Creatures, tiles or whole numbers. Each node that gives a list fills its own again and again. */
export class List {
  items: Int32Array = new Int32Array(16);
  length = 0;

  /** Makes room for so many in all, and gives the array to write them in. */
  room(length: number): Int32Array {
    if (length > this.items.length) this.items = enlarged(this.items, 2 * length);
    return this.items;
  }

  copy({ items, length }: List): this {
    const own = this.room(length);
    for (let i = 0; i < length; i++) own[i] = items[i];
    this.length = length;
    return this;
  }
}

export type Evaluate = () => number;
export type Gather = () => List;
/** Says whether it has returned. */
export type Execute = () => boolean;
/** Carries out an action or an assignment, given the values of its arguments. */
export type Perform = (a: number, b: number, c: number) => number;

/** By a node's `op`. An `ordered` list of creatures must be in an order that follows from the state alone. */
export interface Builders {
  readonly values: Readonly<Record<string, (frame: Frame, node: Node) => Evaluate>>;
  readonly lists: Readonly<Record<string, (frame: Frame, node: Node, ordered: boolean) => Gather>>;
  readonly statements: Readonly<Record<string, (frame: Frame, node: Node) => Execute>>;
}

export function isReference({ is }: Type): boolean {
  return is === 'creature' || is === 'tile' || is === 'null';
}

export class Frame {
  readonly world: World;
  readonly program: Program;
  /** A measure has none. */
  readonly random: Random | undefined;
  /** The locals by slot: creatures and tiles, numbers and choices, and lists. */
  readonly references: Int32Array;
  readonly numbers: Float64Array;
  readonly lists: readonly List[];
  /** With `order: together`, these wait until all have run. */
  readonly assignments = new Postponed();
  readonly actions = new Postponed();
  /** Counts the runs. A run is one pass over all that the program is for. */
  runs = 0;
  tick = 0;
  /** What an arrow function's block has returned. */
  result = Number.NaN;
  private steps = 0.5;
  private knownTiles: OpenTiles | undefined = undefined;
  private readonly builders: Builders;
  private readonly changes = new Map<string, { count: number }>();

  constructor(world: World, program: Program, builders: Builders, random: Random | undefined) {
    this.world = world;
    this.program = program;
    this.builders = builders;
    this.random = random;
    this.references = new Int32Array(program.slots);
    this.numbers = new Float64Array(program.slots);
    this.lists = Array.from({ length: program.slots }, () => new List());
  }

  /** The open tiles of its include. */
  get tiles(): OpenTiles {
    this.knownTiles ??= openTiles(this.world, this.program.scope);
    return this.knownTiles;
  }

  begin(subjects: number): void {
    this.runs++;
    this.tick = ownTick(this.program.scope, this.world.tick);
    this.steps = LIMITS.ruleSteps + LIMITS.ruleStepsEach * subjects;
    this.knownTiles = undefined;
  }

  /** Counts work against the run's budget, before it is done. */
  spend(steps: number, { at }: Node): void {
    this.steps -= steps;
    if (this.steps < 0)
      throw new Fault(at, `it took over its budget of ${grouped(LIMITS.ruleSteps)} steps in one tick`);
  }

  /** The array in which a slot of a type is kept. */
  slotsFor(type: Type): Int32Array | Float64Array {
    return isReference(type) ? this.references : this.numbers;
  }

  /** To be raised with each change to one of a node's `reads`. */
  changesTo(key: string): { count: number } {
    if (!this.changes.has(key)) this.changes.set(key, { count: 0 });
    return this.changes.get(key) as { count: number };
  }

  value(node: Node): Evaluate {
    const evaluate = this.builders.values[node.op](this, node);
    return node.args.length > 0 && this.isShared(factsOf(node)) ? this.once(factsOf(node), evaluate) : evaluate;
  }

  list(node: Node, ordered: boolean): Gather {
    const gather = this.builders.lists[node.op](this, node, ordered);
    return this.isShared(factsOf(node)) ? this.once(factsOf(node), gather) : gather;
  }

  statement(node: Node): Execute {
    return this.builders.statements[node.op](this, node);
  }

  /** Whether something is the same for all that the program runs for. */
  isShared({ slots, draws, acts }: Facts): boolean {
    return slots.size === 0 && !draws && !acts;
  }

  /** Works something out once a run, and again only after the program has itself changed what that reads. */
  once<T>({ reads }: Pick<Facts, 'reads'>, work: () => T): () => T {
    const changed = [...factsOf(this.program.root).changes].filter((key) => reads.has(key));
    const counters = changed.map((key) => this.changesTo(key));
    let known: T;
    let knownAt = -1;
    return () => {
      let now = this.runs;
      for (let i = 0; i < counters.length; i++) now += counters[i].count;
      if (now !== knownAt) {
        known = work();
        knownAt = now;
      }
      return known;
    };
  }
}
