import { LIMITS } from '../../base/limits.ts';
import type { World } from '../../ecs/world.ts';
import { type Grid, type Layout, passOver, read, store, type Term } from './terms.ts';

/** Thrown while building, by what has to be done a tile or a creature at a time. */
export class NotInBulk {}

/** What must be done, in order, before a rule's last pass over the tiles. Each step leaves a grid for later terms to read. */
export class Steps {
  private readonly world: World;
  private readonly layout: Layout;
  private readonly steps: (() => boolean)[] = [];
  private grids = 0;

  constructor(world: World, layout: Layout) {
    this.world = world;
    this.layout = layout;
  }

  get length(): number {
    return this.layout.columns * this.layout.rows;
  }

  run(): boolean {
    return 8 * this.length * this.grids <= LIMITS.fieldBytes && this.steps.every((step) => step());
  }

  add(step: () => void): void {
    this.addAttempt(() => {
      step();
      return true;
    });
  }

  /** A step that says whether it could be done. */
  addAttempt(step: () => boolean): void {
    this.steps.push(step);
  }

  addPass(terms: readonly Term[]): void {
    this.addAttempt(passOver(this.world, this.layout, terms));
  }

  /** What it holds does not last from one run to the next, as every rule uses the same ones. */
  newGrid(): Grid {
    const place = this.grids++;
    if (8 * this.length * this.grids > LIMITS.fieldBytes) throw new NotInBulk();
    return () => this.world.kernels.spareArray(place, this.length);
  }

  /** A term's numbers in a grid. */
  gridOf(value: Term): Grid {
    if (value.operation === 'grid') return value.grid as Grid;
    const grid = this.newGrid();
    this.addPass([store(grid, value)]);
    return grid;
  }

  /** For what the kernel cannot do: `work` is called for each tile in turn, with the numbers of up to three terms. */
  oneByOne(args: readonly Term[], work: (a: number, b: number, c: number, tile: number) => number): Term {
    const sources = args.map((arg): Grid => {
      const { number } = arg;
      return arg.operation === 'value' && number ? () => Float64Array.of(number()) : this.gridOf(arg);
    });
    const grid = this.newGrid();
    this.add(() => {
      const [out, count] = [grid(), this.length];
      const [a = out, b = a, c = a] = sources.map((source) => source());
      const [inA, inB, inC] = [a, b, c].map(({ length }) => (length === 1 ? 0 : -1));
      for (let tile = 0; tile < count; tile++) out[tile] = work(a[tile & inA], b[tile & inB], c[tile & inC], tile);
    });
    return read(grid);
  }
}
