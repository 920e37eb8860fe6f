/** Runs a tile rule with `order: together` a row at a time, where it is simple enough. The result has the same bits. */

import { storable } from '../../define/variable.ts';
import type { FieldLayer } from '../../space/field-layer.ts';
import { type Node, nodesIn } from '../program.ts';
import { Fault, type Frame } from './frame.ts';
import { narrow, type Row } from './row-passes.ts';
import { NotByRows, RowValues } from './row-values.ts';
import { mayBeOtherChoice } from './statements.ts';

/** It may change its mask, by taking out the tiles that have returned. */
type ExecuteRow = (row: number, mask: Row) => void;

export class RowRunner {
  private readonly frame: Frame;
  private readonly values: RowValues;
  private readonly assigned = new Set<FieldLayer>();
  private readonly execute: ExecuteRow;
  private readonly mask: Row;

  private constructor(frame: Frame) {
    this.frame = frame;
    this.values = new RowValues(frame);
    this.mask = this.values.newRow();
    this.execute = this.statement(frame.program.root);
  }

  /** Nothing, for a rule that has to be run a tile at a time. */
  static of(frame: Frame): RowRunner | undefined {
    try {
      return frame.program.together ? new RowRunner(frame) : undefined;
    } catch (error) {
      if (!(error instanceof NotByRows)) throw error;
      return undefined;
    }
  }

  /** Says whether it has run. If it meets what may be a fault it changes nothing, so that the tiles can be run singly. */
  run(): boolean {
    const { frame, mask, assigned } = this;
    const { columns, rows } = frame.world.space;
    const [{ open }, drawn] = [frame.tiles, frame.random?.state.slice()];
    for (const field of assigned) field.spare.set(field.store.values);
    try {
      for (let row = 0; row < rows; row++) {
        const own = open?.subarray(row * columns, (row + 1) * columns);
        if (own && !own.includes(1)) continue;
        if (own) mask.set(own);
        else mask.fill(1);
        this.execute(row, mask);
      }
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      if (drawn) frame.random?.state.set(drawn);
      return false;
    }
    for (const field of assigned) field.swap();
    return true;
  }

  private statement(node: Node): ExecuteRow {
    const { op, args } = node;
    if (op === 'assign') return this.assign(node);
    if (op === 'if') return this.branch(node);
    if (op === 'declare' || op === 'setLocal') return this.setLocal(node);
    if (op === 'return') return (_row, mask) => mask.fill(0);
    if (op !== 'block') throw new NotByRows();
    const statements = args.map((arg) => this.statement(arg));
    return (row, mask) => {
      for (const execute of statements) execute(row, mask);
    };
  }

  private branch(node: Node): ExecuteRow {
    const [condition, ...branches] = node.args;
    const [tested, value] = this.values.condition(condition);
    const [yes, no] = branches.map((branch) => this.statement(branch));
    const [yesMask, noMask] = [this.values.newRow(), this.values.newRow()];
    const mayReturn = nodesIn(node).some(({ op }) => op === 'return');
    return (row, mask) => {
      const held = tested(row, mask);
      const [anyYes, anyNo] = [
        narrow(yesMask, mask, held, value, 0),
        (branches.length > 1 || mayReturn) && narrow(noMask, mask, held, value, 1),
      ];
      if (anyYes) yes(row, yesMask);
      if (anyNo) no?.(row, noMask);
      if (mayReturn) for (let i = 0; i < mask.length; i++) mask[i] = yesMask[i] + noMask[i];
    };
  }

  private setLocal({ op, slot = 0, args }: Node): ExecuteRow {
    const evaluate = this.values.value(args[0]);
    const local = this.values.locals.get(slot) ?? this.values.newRow();
    this.values.locals.set(slot, local);
    if (op === 'declare') return (row, mask) => local.set(evaluate(row, mask));
    return (row, mask) => {
      const values = evaluate(row, mask);
      for (let i = 0; i < local.length; i++) if (mask[i] !== 0) local[i] = values[i];
    };
  }

  private assign({ at, args: [target, value] }: Node): ExecuteRow {
    const { world, program } = this.frame;
    const field = world.fieldNamed(target.name as string);
    const { kind, min, max, whole } = field.spec;
    if (field.spec.start.scope.prefix !== program.scope.prefix || mayBeOtherChoice(value, field.spec))
      throw new NotByRows();
    this.assigned.add(field);
    const [evaluate, rules] = [this.values.value(value), { kind, min, max, whole }];
    const isStorable =
      kind === 'choice' || (value.type.is === 'flag' && storable(rules, 0) === 0 && storable(rules, 1) === 1);
    return (row, mask) => {
      const [values, next, start] = [evaluate(row, mask), field.spare, row * mask.length];
      if (isStorable) {
        if (!mask.includes(0)) next.set(values, start);
        else for (let i = 0; i < mask.length; i++) if (mask[i] !== 0) next[start + i] = values[i];
        return;
      }
      for (let i = 0; i < mask.length; i++) {
        if (mask[i] === 0) continue;
        if (!Number.isFinite(values[i])) throw new Fault(at, 'not finite');
        next[start + i] = storable(rules, values[i]);
      }
    };
  }
}
