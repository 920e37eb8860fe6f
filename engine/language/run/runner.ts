/** Runs one program in one world. It is good until the world is next tuned. */

import { RuleError } from '../../base/errors.ts';
import { grouped } from '../../base/limits.ts';
import type { World } from '../../ecs/world.ts';
import type { Random } from '../../math/random.ts';
import { factsOf } from '../facts.ts';
import { FUNCTIONS } from '../functions.ts';
import { isNumeric, type Node, NULL, type Program, SELF } from '../program.ts';
import { CHOICES } from './choosing.ts';
import { clusters } from './clusters.ts';
import { type Builders, type Evaluate, type Execute, Fault, Frame, type Perform } from './frame.ts';
import { LISTS } from './lists.ts';
import { OPERATORS } from './operators.ts';
import { PLACE_LISTS, PLACE_VALUES } from './places.ts';
import { BLOCK_VALUES, notFinite, STATEMENTS } from './statements.ts';
import { SUMMARIES } from './summaries.ts';
import { VALUE_READERS } from './values.ts';

const BUILDERS: Builders = {
  values: { ...OPERATORS, ...VALUE_READERS, ...PLACE_VALUES, ...SUMMARIES, ...CHOICES, ...BLOCK_VALUES, clusters },
  lists: { ...LISTS, ...PLACE_LISTS },
  statements: STATEMENTS,
};

/** Makes a function that acts into a builder. Its numbers are checked, and with `order: together` it waits. */
export function action(prepare: (frame: Frame, node: Node) => Perform): Builders['values'][string] {
  return (frame, node) => {
    const counters = (FUNCTIONS.get(node.op)?.changes ?? ['place']).map((aspect) => frame.changesTo(aspect));
    const act = prepare(frame, node);
    const perform: Perform = (a, b, c) => {
      for (let i = 0; i < counters.length; i++) counters[i].count++;
      return act(a, b, c);
    };
    const { actions } = frame;
    const [isOfCreature, isToCreature] = node.args.map(({ type }) => type.is === 'creature');
    const performLater: Perform = (a, b, c) =>
      actions.successors.size === 0
        ? perform(a, b, c)
        : perform(isOfCreature ? actions.latest(a) : a, isToCreature ? actions.latest(b) : b, c);
    const [first, second, third] = node.args.map((arg): Evaluate => {
      const evaluate = frame.value(arg);
      if (!isNumeric(arg.type)) return evaluate;
      return () => {
        const value = evaluate();
        if (!Number.isFinite(value)) throw notFinite(arg, 'this', value);
        return value;
      };
    });
    return () => {
      const a = first ? first() : NULL;
      const b = second ? second() : 0;
      const c = third ? third() : 0;
      if (!frame.program.together) return perform(a, b, c);
      actions.add(performLater, frame.references[SELF], a, b, c);
      return NULL;
    };
  };
}

export interface RunnerOptions {
  /** Such as "the rule hare.nibble". It also names the program's stream of chance. */
  readonly label: string;
  /** In place of that stream. */
  readonly random?: Random;
  /** What the engine cannot do alone: the actions, and reading measures. */
  readonly more?: Builders['values'];
}

export class Runner {
  readonly frame: Frame;
  private readonly label: string;
  private readonly evaluate: Evaluate | undefined;
  private readonly execute: Execute | undefined;

  constructor(world: World, program: Program, { label, random, more }: RunnerOptions) {
    const { root, use } = program;
    const stream = use !== 'measure' && factsOf(root).draws ? (random ?? world.stream(label)) : undefined;
    this.frame = new Frame(
      world,
      program,
      more ? { ...BUILDERS, values: { ...BUILDERS.values, ...more } } : BUILDERS,
      stream,
    );
    this.label = label;
    this.execute = use === 'rule' ? this.frame.statement(root) : undefined;
    this.evaluate = use === 'rule' || root.type.is === 'list' ? undefined : this.frame.value(root);
  }

  /** Starts a run over so many creatures or tiles. */
  begin(subjects = 1): this {
    this.frame.begin(subjects);
    return this;
  }

  /** An expression's value for a creature or a tile, whatever that is. Throws a Fault. */
  read(subject: number): number {
    this.frame.references[SELF] = subject;
    return (this.evaluate as Evaluate)();
  }

  /** The same as it is to be stored. After a fault, which is reported, it is undefined. */
  value(subject: number, toStored: (value: number) => number): number | undefined {
    try {
      const value = this.read(subject);
      if (!Number.isFinite(value)) throw notFinite(this.frame.program.root, 'its value', value);
      return toStored(value);
    } catch (error) {
      this.report(error, subject);
      return undefined;
    }
  }

  /** Runs a rule for one creature or tile. A fault ends it for that one. */
  run(subject: number): void {
    this.frame.references[SELF] = subject;
    try {
      (this.execute as Execute)();
    } catch (error) {
      // After `become` it is another entity.
      this.report(error, this.frame.references[SELF]);
    }
  }

  /** Ends a rule's run. */
  finish(): void {
    const { assignments, actions, world } = this.frame;
    for (const waiting of [assignments, actions]) waiting.drain((error, subject) => this.report(error, subject));
    for (const { spatial } of world.species) spatial.settle();
  }

  /** Anything but a Fault is thrown on. */
  errorFor(error: unknown, subject: number): RuleError {
    if (!(error instanceof Fault)) throw error;
    const { world, program } = this.frame;
    const { identity, space } = world;
    const uid = program.subject === 'creature' ? identity.uid[subject] : undefined;
    const whose = {
      world: () => '',
      tile: () => ` for the tile (${subject % space.columns}, ${Math.floor(subject / space.columns)})`,
      creature: () => ` for ${world.speciesOf(subject).name} ${identity.name.get(subject) ?? uid}`,
    }[program.subject]();
    const place = program.placeOf(error.at);
    const line = place.line ?? `${program.source.slice(0, error.at).split('\n').length} of its text`;
    const message = `${this.label} failed at line ${line}${whose} at tick ${grouped(world.tick)}: ${error.reason}.`;
    return new RuleError(message[0].toUpperCase() + message.slice(1), { ...place, uid, tick: world.tick });
  }

  /** The first of a tick stops the run once that has ended. */
  private report(error: unknown, subject: number): void {
    const { world } = this.frame;
    if (!world.fault || !(error instanceof Fault)) world.fault = this.errorFor(error, subject);
  }
}
