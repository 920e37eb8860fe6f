/** Runs a rule for all its tiles or creatures at once, where it is simple enough. The result has the same bits as running
 * it for one at a time. */

import type { ValueKind } from '../../define/variable.ts';
import { isSelf, type Node } from '../program.ts';
import { Fault, type Frame } from '../run/frame.ts';
import { mayBeOtherChoice } from '../run/statements.ts';
import { Expressions } from './expressions.ts';
import { NotInBulk, type Steps } from './steps.ts';
import { constant, type Grid, read, select, store, type Term, term, ZERO } from './terms.ts';

/** A field or a variable that a rule assigns. */
export interface Target {
  readonly declared: ValueKind;
  readonly values: Grid;
  /** Where its new values are left. They are yet to be put in place. */
  readonly next: Grid;
}

export class BulkRule {
  private readonly frame: Frame;
  private readonly steps: Steps;
  private readonly expressions: Expressions;
  private readonly targetFor: (node: Node) => Target;
  /** By name: each target, and what it will hold. */
  private readonly assigned = new Map<string, { readonly target: Target; readonly values: Term }>();
  /** Each holds where a target is given what is no finite number. */
  private readonly faults: Term[] = [];
  private readonly faulted: Grid;

  /** `open` is 1 for those that the rule is for. `targetFor` is asked once for each name that it assigns. */
  private constructor(frame: Frame, steps: Steps, open: Term, targetFor: (node: Node) => Target) {
    this.frame = frame;
    this.steps = steps;
    this.targetFor = targetFor;
    this.expressions = new Expressions(frame, steps, open);
    this.faulted = steps.newGrid();
    this.statement(frame.program.root, open);
    steps.addPass([
      ...[...this.assigned.values()].map(({ target, values }) => store(target.next, values)),
      ...this.faults.map((fault): Term => ({ operation: 'check', args: [fault], grid: this.faulted })),
    ]);
  }

  /** Nothing, if the rule is not simple enough. */
  static from(frame: Frame, steps: Steps, open: Term, targetFor: (node: Node) => Target): BulkRule | undefined {
    try {
      return new BulkRule(frame, steps, open, targetFor);
    } catch (error) {
      if (!(error instanceof NotInBulk)) throw error;
      return undefined;
    }
  }

  /** Says whether it has worked out the new values. If it meets what may be a fault it changes nothing. */
  run(): boolean {
    const { random, world } = this.frame;
    if (!world.kernels.available) return false;
    const drawn = random?.state.slice();
    this.faulted()[0] = 0;
    try {
      if (this.steps.run() && this.faulted()[0] === 0) return true;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
    }
    if (drawn) random?.state.set(drawn);
    return false;
  }

  /** `reached` is 1 for the tiles that get to it. It gives the same for those that get past it. */
  private statement(node: Node, reached: Term): Term {
    const { op, args, slot = 0 } = node;
    const { expressions } = this;
    if (op === 'block') return args.reduce((still, arg) => this.statement(arg, still), reached);
    if (op === 'if') return this.branch(node, reached);
    if (op === 'return') return ZERO;
    if (op === 'assign') this.assign(node, reached);
    else if (op === 'declare' || op === 'setLocal') {
      const [value, old] = [expressions.value(args[0], reached), expressions.locals.get(slot) ?? ZERO];
      expressions.locals.set(slot, op === 'declare' ? value : select(reached, value, old));
    } else throw new NotInBulk();
    return reached;
  }

  private branch({ args: [condition, ...branches] }: Node, reached: Term): Term {
    const test = this.expressions.value(condition, reached);
    const entered = [select(test, reached, ZERO), select(test, ZERO, reached)];
    const [yes, no] = entered.map((tiles, i) => (branches[i] ? this.statement(branches[i], tiles) : tiles));
    return yes === entered[0] && no === entered[1] ? reached : select(test, yes, no);
  }

  private assign({ args: [assigned, given] }: Node, reached: Term): void {
    if (assigned.op !== (this.frame.program.subject === 'tile' ? 'field' : 'variable')) throw new NotInBulk();
    if (!isSelf(assigned.args[0])) throw new NotInBulk();
    const name = assigned.name as string;
    const earlier = this.assigned.get(name);
    const target = earlier?.target ?? this.targetFor(assigned);
    if (mayBeOtherChoice(given, target.declared)) throw new NotInBulk();
    const value = this.expressions.value(given, reached);
    const isSound =
      target.declared.kind === 'choice' ||
      given.type.is === 'flag' ||
      (given.op === 'number' && Number.isFinite(given.value));
    if (!isSound) this.faults.push(select(reached, term('!=', term('-', value, value), ZERO), ZERO));
    const values = select(
      reached,
      this.storable(target.declared, value, given),
      earlier?.values ?? read(target.values),
    );
    this.assigned.set(name, { target, values });
    if (!this.frame.program.together) this.expressions.variables.set(name, values);
  }

  /** As `storable` of engine/define/variable.ts. */
  private storable({ kind, min, max, whole }: ValueKind, value: Term, { type }: Node): Term {
    if (kind === 'choice') return value;
    if (kind === 'switch') return type.is === 'flag' ? value : term('!=', value, ZERO);
    let kept = whole && type.is !== 'flag' ? this.expressions.arithmetic('round', [value]) : value;
    if (max !== undefined) kept = select(term('<', constant(max), kept), constant(max), kept);
    if (min !== undefined) kept = select(term('<', kept, constant(min)), constant(min), kept);
    return term('+', kept, ZERO);
  }
}
