/** Runs a tile rule with `order: together` for all tiles at once, where it is simple enough. The result has the same bits
 * as running it a tile at a time. */

import type { FieldLayer } from '../../space/field-layer.ts';
import type { Node } from '../program.ts';
import { Fault, type Frame } from '../run/frame.ts';
import { mayBeOtherChoice } from '../run/statements.ts';
import { Expressions } from './expressions.ts';
import { NotInBulk, Steps } from './steps.ts';
import { constant, type Grid, ONE, read, select, store, type Term, term, ZERO } from './terms.ts';

export class BulkRule {
  private readonly frame: Frame;
  private readonly steps: Steps;
  private readonly expressions: Expressions;
  /** What each field that is assigned to will hold. */
  private readonly assigned = new Map<FieldLayer, Term>();
  /** Each holds where a field is given what is no finite number. */
  private readonly faults: Term[] = [];
  private readonly faulted: Grid;

  constructor(frame: Frame, hasClosedTiles: boolean) {
    const steps = new Steps(frame.world);
    const openGrid = hasClosedTiles ? steps.newGrid() : undefined;
    if (openGrid) steps.add(() => openGrid().set(frame.tiles.open as Uint8Array));
    const open = openGrid ? read(openGrid) : ONE;
    this.frame = frame;
    this.steps = steps;
    this.expressions = new Expressions(frame, steps, open);
    this.faulted = steps.newGrid();
    this.statement(frame.program.root, open);
    steps.addPass([
      ...[...this.assigned].map(([field, values]) => store(() => field.spare, values)),
      ...this.faults.map((fault): Term => ({ operation: 'check', args: [fault], grid: this.faulted })),
    ]);
  }

  /** Says whether it has run. If it meets what may be a fault it changes nothing. */
  run(): boolean {
    const { random } = this.frame;
    const drawn = random?.state.slice();
    this.faulted()[0] = 0;
    try {
      if (this.steps.run() && this.faulted()[0] === 0) {
        for (const field of this.assigned.keys()) field.swap();
        return true;
      }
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

  private assign({ args: [target, given] }: Node, reached: Term): void {
    const { world, program } = this.frame;
    const field = world.fieldNamed(target.name as string);
    if (field.spec.start.scope.prefix !== program.scope.prefix || mayBeOtherChoice(given, field.spec))
      throw new NotInBulk();
    const value = this.expressions.value(given, reached);
    const isSound =
      field.spec.kind === 'choice' ||
      given.type.is === 'flag' ||
      (given.op === 'number' && Number.isFinite(given.value));
    if (!isSound) this.faults.push(select(reached, term('!=', term('-', value, value), ZERO), ZERO));
    const old = this.assigned.get(field) ?? read(() => field.store.values);
    this.assigned.set(field, select(reached, this.storable(field, value, given), old));
  }

  /** As `storable` of engine/define/variable.ts. */
  private storable({ spec: { kind, min, max, whole } }: FieldLayer, value: Term, { type }: Node): Term {
    if (kind === 'choice') return value;
    if (kind === 'switch') return type.is === 'flag' ? value : term('!=', value, ZERO);
    let kept = whole && type.is !== 'flag' ? this.expressions.arithmetic('round', [value]) : value;
    if (max !== undefined) kept = select(term('<', constant(max), kept), constant(max), kept);
    if (min !== undefined) kept = select(term('<', kept, constant(min)), constant(min), kept);
    return term('+', kept, ZERO);
  }
}

/** Gives what runs a tile rule in bulk, and says whether it has. If not, the rule must be run a tile at a time. */
export function inBulk(frame: Frame): () => boolean {
  if (!frame.program.together) return () => false;
  const build = (hasClosedTiles: boolean): BulkRule | null => {
    try {
      return new BulkRule(frame, hasClosedTiles);
    } catch (error) {
      if (!(error instanceof NotInBulk)) throw error;
      return null;
    }
  };
  const { kernels } = frame.world;
  const [everywhere, withClosedTiles] = [build(false), build(true)];
  if (everywhere) kernels.prepare();
  return () => kernels.available && ((frame.tiles.open ? withClosedTiles : everywhere)?.run() ?? false);
}
