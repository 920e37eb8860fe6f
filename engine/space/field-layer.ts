import { addEntity, removeEntity } from 'bitecs';
import { requireFit } from '../base/errors.ts';
import { codeOf, type ShownValue, showing } from '../define/variable.ts';
import type { World } from '../ecs/world.ts';
import type { Hasher } from '../math/hasher.ts';
import type { Allocation } from '../memory/allocator.ts';
import type { FieldSpec } from '../run/plan.ts';
import { PATCH_SIDE, Patch } from './scent.ts';
import type { LayerState, TileLayer } from './tile-layer.ts';

/** One field in one world. Its patches are entities, as a scent's are, but lie side by side in one array. */
export class FieldLayer implements TileLayer {
  spec: FieldSpec;
  /** The bitECS component that its patches carry. A patch's rows begin at its `start`, and lie a world's width apart. */
  readonly store: { values: Float64Array } = { values: new Float64Array(0) };
  edits = 0;
  /** It has been given its starting values, or saved ones. */
  started = false;
  private readonly world: World;
  private readonly patches: number[] = [];
  /** Its values and, once they are asked for, the spare ones, in either order. */
  private readonly arrays: Float64Array[] = [];
  private readonly allocations: Allocation[] = [];
  private present = 0;

  constructor(world: World, spec: FieldSpec) {
    const { columns, rows } = world.space;
    this.world = world;
    this.spec = spec;
    this.addArray().fill(this.blank);
    const { x, y, width, height } = spec.start.scope.box;
    const first = (tile: number): number => tile - (tile % PATCH_SIDE);
    const { tileSize } = world.space;
    for (let row = first(world.space.rowAt(y)); row < rows && row * tileSize < y + height; row += PATCH_SIDE)
      for (
        let column = first(world.space.columnAt(x));
        column < columns && column * tileSize < x + width;
        column += PATCH_SIDE
      )
        this.addPatch(column, row);
  }

  get id(): string {
    return `field ${this.spec.name}`;
  }

  /** What walls, and the tiles outside a guest's region, start with. */
  get blank(): number {
    return this.spec.choices ? codeOf(this.spec.choices[0]) : 0;
  }

  /** Room for the next values to be gathered in, until `swap` makes them the present ones. */
  get spare(): Float64Array {
    return this.arrays[1 - this.present] ?? this.addArray();
  }

  swap(): void {
    this.store.values = this.spare;
    this.present = 1 - this.present;
    this.edits++;
  }

  rows(): ShownValue[][] {
    const { columns, rows } = this.world.space;
    const show = showing(this.spec);
    return Array.from({ length: rows }, (_, row) =>
      Array.from(this.store.values.subarray(row * columns, (row + 1) * columns), (value) => show(value)),
    );
  }

  capture(): LayerState {
    return { values: this.store.values.slice() };
  }

  restore(state: LayerState | undefined): void {
    const fits = state?.values?.length === this.store.values.length && state.values.every(Number.isFinite);
    requireFit(fits, `the field ${this.spec.name} is missing, has the wrong length or holds what is no number`);
    this.store.values.set(state.values);
    this.started = true;
  }

  addToHash(hasher: Hasher): void {
    hasher.text(this.id).array(this.store.values);
  }

  /** For when the world no longer has this field. */
  discard(): void {
    for (const patch of this.patches.splice(0)) removeEntity(this.world.entities.own, patch);
    for (const allocation of this.allocations) allocation.release();
  }

  private addArray(): Float64Array {
    const { space, storage } = this.world;
    const place = this.arrays.length;
    const hold = (values: Float64Array): void => {
      this.arrays[place] = values;
      this.store.values = this.arrays[this.present];
    };
    this.allocations.push(storage.allocator.allocate(Float64Array, space.columns * space.rows, hold));
    return this.arrays[place];
  }

  private addPatch(column: number, row: number): void {
    const { world } = this;
    const place = world.columns(Patch);
    const patch = addEntity(world.entities.own, this.store, place);
    world.storage.admit(patch);
    place.column[patch] = column;
    place.row[patch] = row;
    place.start[patch] = row * world.space.columns + column;
    this.patches.push(patch);
  }
}
