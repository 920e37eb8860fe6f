/** A tile rule's expressions, worked out for a whole row of tiles at a time. */

import type { Random } from '../../math/random.ts';
import { ARITHMETIC, type Arithmetic } from '../arithmetic.ts';
import { factsOf } from '../facts.ts';
import { isNumeric, type Node, SELF } from '../program.ts';
import type { Frame } from './frame.ts';
import { DRAWS } from './operators.ts';
import { addEight, addFour, both, either, PASSES, type Row } from './row-passes.ts';
import { tileCoordinate } from './values.ts';

/** `mask` is 1 for the tiles that get as far as this expression. What it gives holds until its next call. */
export type EvaluateRow = (row: number, mask: Row) => Row;

/** Thrown while building, by what has to be done a tile at a time. */
export class NotByRows {}

/** The widest neighbourhood that is summed by rows. */
const WIDEST = 4;

function isEquality({ op, args }: Node): boolean {
  return op === '==' && args[1].op === 'number';
}

export class RowValues {
  readonly locals = new Map<number, Row>();
  private readonly frame: Frame;
  /** The slot of the tile that goes along the row. */
  private readonly subject: number;
  private draws = 0;

  constructor(frame: Frame, subject = SELF) {
    this.frame = frame;
    this.subject = subject;
  }

  newRow(): Row {
    return new Float64Array(this.frame.world.space.columns);
  }

  isSubject({ op, slot }: Node): boolean {
    return op === 'local' && slot === this.subject;
  }

  /** 1 where a value counts as true, and otherwise 0. */
  flags(node: Node): EvaluateRow {
    const [evaluate, out] = [this.value(node), this.newRow()];
    if (node.type.is === 'flag') return evaluate;
    return (row, mask) => {
      const values = evaluate(row, mask);
      for (let i = 0; i < out.length; i++) out[i] = values[i] ? 1 : 0;
      return out;
    };
  }

  /** A condition as a row and the value at which it holds, which saves the commonest conditions a pass of their own. */
  condition(node: Node): [EvaluateRow, value: number] {
    return isEquality(node) ? [this.value(node.args[0]), node.args[1].value as number] : [this.flags(node), 1];
  }

  value(node: Node): EvaluateRow {
    const { op, args, type } = node;
    const { world } = this.frame;
    const { columns } = world.space;
    if (!isNumeric(type) && type.is !== 'choice') throw new NotByRows();
    if (this.frame.isShared(factsOf(node))) return this.shared(node);
    const local = op === 'local' && this.locals.get(node.slot as number);
    if (local) return () => local;
    if (op === 'field' && this.isSubject(args[0])) {
      const { store } = world.fieldNamed(node.name as string);
      return (row) => store.values.subarray(row * columns, (row + 1) * columns);
    }
    if (op === 'ofTile' && this.isSubject(args[0])) {
      const [read, out] = [tileCoordinate(this.frame, node.name), this.newRow()];
      return (row) => {
        for (let i = 0; i < columns; i++) out[i] = read(row * columns + i);
        return out;
      };
    }
    if ((op === '&&' || op === '||') && type.is === 'flag' && !factsOf(node).draws) return this.bothOrEither(node);
    if (op === '&&' || op === '||' || op === '?') return this.branching(node);
    if (ARITHMETIC.has(op)) return this.arithmetic(node);
    if (Object.hasOwn(DRAWS, op)) return this.draw(node);
    if (op === 'count' || op === 'any' || op === 'sum' || op === 'mean') return this.summary(node);
    throw new NotByRows();
  }

  private shared(node: Node): EvaluateRow {
    const [evaluate, out] = [this.frame.value(node), this.newRow()];
    return this.frame.once(factsOf(node), () => out.fill(evaluate()));
  }

  private arithmetic({ op, args }: Node): EvaluateRow {
    const [[a, b = a, c = a], out] = [args.map((arg) => this.value(arg)), this.newRow()];
    const [pass, apply] = [PASSES[op], ARITHMETIC.get(op) as Arithmetic];
    return (row, mask) => {
      const x = a(row, mask);
      const y = b === a ? x : b(row, mask);
      const z = c === a ? x : c(row, mask);
      if (pass) pass(out, x, y);
      else if (op === '!') for (let i = 0; i < out.length; i++) out[i] = +!x[i];
      else for (let i = 0; i < out.length; i++) out[i] = apply(x[i], y[i], z[i]);
      return out;
    };
  }

  private bothOrEither({ op, args }: Node): EvaluateRow {
    const [[[a, first], [b, second]], out] = [args.map((arg) => this.condition(arg)), this.newRow()];
    const pass = op === '&&' ? both : either;
    return (row, mask) => {
      pass(out, a(row, mask), first, b(row, mask), second);
      return out;
    };
  }

  /** Both sides are worked out for every tile, but random numbers are drawn only for those that get to them. */
  private branching({ op, args: [first, ...sides] }: Node): EvaluateRow {
    const [test, out, reached] = [this.value(first), this.newRow(), this.newRow()];
    const [yes, no] = sides.map((side, i) => {
      const [evaluate, wanted] = [this.value(side), op === '||' || i === 1];
      if (!factsOf(side).draws) return (row: number, mask: Row): Row => evaluate(row, mask);
      return (row: number, mask: Row, tested: Row): Row => {
        for (let k = 0; k < reached.length; k++) reached[k] = !tested[k] === wanted ? mask[k] : 0;
        return evaluate(row, reached);
      };
    });
    const pass = PASSES[op];
    return (row, mask) => {
      const tested = test(row, mask);
      const a = yes(row, mask, tested);
      const b = no?.(row, mask, tested);
      if (!b) pass(out, tested, a);
      else for (let i = 0; i < out.length; i++) out[i] = tested[i] ? a[i] : b[i];
      return out;
    };
  }

  /** With two places that draw, a row would draw in another order than its tiles do one by one. */
  private draw({ op, args }: Node): EvaluateRow {
    if (this.subject !== SELF || this.draws++ > 0) throw new NotByRows();
    const [[a, b], out] = [args.map((arg) => this.value(arg)), this.newRow()];
    const [random, apply] = [this.frame.random as Random, DRAWS[op]];
    return (row, mask) => {
      const x = a?.(row, mask) ?? mask;
      const y = b?.(row, mask) ?? mask;
      for (let i = 0; i < out.length; i++) out[i] = mask[i] === 0 ? 0 : apply(random, x[i], y[i]);
      return out;
    };
  }

  private summary(node: Node): EvaluateRow {
    const { op } = node;
    const {
      args: [list, body],
      slot,
    } = node.args[0].op === 'where' && !node.args[1] && op !== 'sum' && op !== 'mean' ? node.args[0] : node;
    const ones = this.newRow().fill(1);
    const ofNeighbour = new RowValues(this.frame, slot ?? Number.NaN);
    const each = !body
      ? (): Row => ones
      : op === 'count' || op === 'any'
        ? ofNeighbour.flags(body)
        : ofNeighbour.value(body);
    const total = this.neighbourSums(list, each);
    if (op === 'count' || op === 'sum') return total;
    const [other, out] = [op === 'mean' ? this.neighbourSums(list, () => ones) : (): Row => ones, this.newRow()];
    const pass = PASSES[op === 'mean' ? '/' : '>='];
    return (row, mask) => {
      pass(out, total(row, mask), other(row, mask));
      return out;
    };
  }

  /** Adds up each tile's neighbours in the order of their list, so that the sum has the same bits. */
  private neighbourSums({ op, args: [centre, radius] }: Node, each: EvaluateRow): EvaluateRow {
    const { columns, rows } = this.frame.world.space;
    const isNeighbourhood = (op === 'around' || op === 'square' || op === 'cross') && this.isSubject(centre);
    const n = isNeighbourhood && radius.op === 'number' ? Math.floor(radius.value as number) : 0;
    if (!(n >= 1 && n <= WIDEST && 2 * n < Math.min(columns, rows))) throw new NotByRows();
    const span = Array.from({ length: 2 * n + 1 }, (_, i) => i - n);
    const offsets = span
      .flatMap((dy) => span.map((dx) => ({ dx, dy })))
      .filter(({ dx, dy }) => (dx === 0 && dy === 0 ? op === 'square' : op !== 'cross' || dx === 0 || dy === 0));
    const [shifted, zeros, out] = [this.shiftedRows(each, n), this.newRow(), this.newRow()];
    return (row) => {
      const term = (k: number): Row => (k < offsets.length ? shifted(row + offsets[k].dy)[n + offsets[k].dx] : zeros);
      for (let k = 0; k < offsets.length; k += 8) {
        const start = k === 0 ? zeros : out;
        if (offsets.length - k <= 4) addFour(out, start, [k, k + 1, k + 2, k + 3].map(term));
        else addEight(out, start, [k, k + 1, k + 2, k + 3, k + 4, k + 5, k + 6, k + 7].map(term));
      }
      return out;
    };
  }

  /** A row's values as seen from each of -n to n columns away, with 0 for what is not open. The latest rows are kept. */
  private shiftedRows(each: EvaluateRow, n: number): (row: number) => readonly Row[] {
    const { frame } = this;
    const { columns, rows, wraps } = frame.world.space;
    const everyTile = this.newRow().fill(1);
    const kept = Array.from({ length: 2 * n + 1 }, () => {
      const padded = new Float64Array(columns + 2 * n);
      const views = Array.from({ length: 2 * n + 1 }, (_, shift) => padded.subarray(shift, shift + columns));
      return { row: 0, run: 0, padded, views };
    });
    return (wanted) => {
      const entry = kept[(wanted + n) % kept.length];
      const { padded, views } = entry;
      if (entry.row === wanted && entry.run === frame.runs) return views;
      [entry.row, entry.run] = [wanted, frame.runs];
      const row = wraps ? (wanted + rows) % rows : wanted;
      if (row < 0 || row >= rows) {
        padded.fill(0);
        return views;
      }
      const { open } = frame.tiles;
      padded.set(each(row, everyTile), n);
      if (open) for (let i = 0; i < columns; i++) if (open[row * columns + i] === 0) padded[n + i] = 0;
      if (wraps) padded.copyWithin(0, columns, columns + n).copyWithin(columns + n, n, 2 * n);
      return views;
    };
  }
}
