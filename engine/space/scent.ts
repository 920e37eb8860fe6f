import { addEntity, removeEntity } from 'bitecs';
import { blendColours } from '../base/colour.ts';
import { requireFit } from '../base/errors.ts';
import { defineComponent } from '../define/trait.ts';
import type { World } from '../ecs/world.ts';
import type { Hasher } from '../math/hasher.ts';
import type { Allocation } from '../memory/allocator.ts';
import type { ScentSpec } from '../run/plan.ts';
import type { Space } from './space.ts';
import type { LayerLook, LayerState, ShadedLayer } from './tile-layer.ts';

const SHIFT = 5;
export const PATCH_SIDE = 1 << SHIFT;
export const PATCH_TILES = PATCH_SIDE * PATCH_SIDE;
export const STRONGEST_SCENT = 255;

/** A square of tiles that holds some of one scent. It is made when first marked and removed once it has faded. */
export const Patch = defineComponent({
  name: 'patch',
  columns: {
    /** The tile at its top left. */
    column: { type: 'i32' },
    row: { type: 'i32' },
    /** Where its tiles begin in the scent's `strengths`. */
    start: { type: 'i32' },
    /** The last update left no scent in it. */
    faded: { type: 'u8' },
  },
});

/** The square root brings out faint trails without washing out strong ones. */
const BRIGHTNESS = Uint8Array.from({ length: 256 }, (_, strength) => 255 * Math.sqrt(strength / 255));

/** One scent in one world: a strength from 0 to 255 on every tile, kept only for the patches that have any. */
export class Scent implements ShadedLayer {
  spec: ScentSpec;
  /** The bitECS tag that its patches carry. */
  readonly tag = {};
  /** In no particular order, which is safe because strengths are whole numbers and their sums have no order. */
  readonly patches: number[] = [];
  /** The first patch's worth is always zero, and stands for everywhere that has none. A new patch may replace it. */
  strengths = new Uint8Array(0);
  /** Room for an update to gather its changes in, laid out like `strengths`. All zero between updates. */
  changes = new Int8Array(0);
  /** @deprecated The same as `strengths`, four tiles at a time. */
  strengthWords = new Int32Array(0);
  /** @deprecated The same for `changes`. */
  changeWords = new Int32Array(0);
  /** Rises with each change, so that a picture of it knows when to be redrawn. */
  edits = 0;
  private readonly world: World;
  private readonly across: number;
  /** For each place where a patch could be, row by row: where its tiles begin in `strengths`. */
  private starts = new Int32Array(0);
  private readonly startsAllocation: Allocation;
  private readonly freeStarts: number[] = [];
  private readonly allocations: readonly Allocation[];

  constructor(world: World, spec: ScentSpec) {
    this.world = world;
    this.spec = spec;
    this.across = Math.ceil(world.space.columns / PATCH_SIDE);
    const { allocator } = world.storage;
    const places = this.across * Math.ceil(world.space.rows / PATCH_SIDE);
    this.startsAllocation = allocator.allocate(Int32Array, places, (starts) => (this.starts = starts));
    this.allocations = [
      allocator.allocate(Uint8Array, 4 * PATCH_TILES, (strengths) => {
        this.strengths = strengths;
        this.strengthWords = asWords(strengths);
      }),
      allocator.allocate(Int8Array, 4 * PATCH_TILES, (changes) => {
        this.changes = changes;
        this.changeWords = asWords(changes);
      }),
    ];
  }

  get id(): string {
    return `scent ${this.spec.name}`;
  }

  get look(): LayerLook {
    const { name, look } = this.spec;
    return { colour: blendColours(0, look.colour, look.glow), glows: true, toggle: name };
  }

  at(column: number, row: number): number {
    return this.atAddress(scentAddress(this.world.space, column, row));
  }

  atAddress(address: number): number {
    return this.strengths[this.starts[address >> (2 * SHIFT)] | (address & (PATCH_TILES - 1))];
  }

  /** @internal Adds to a list what `scentAt` in kernels/assembly/scent.ts needs. */
  describe(list: number[] = []): number[] {
    list.push(this.starts.byteOffset, this.strengths.byteOffset);
    return list;
  }

  rows(): number[][] {
    const { columns, rows } = this.world.space;
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => this.at(column, row)),
    );
  }

  /** A tile's index in `strengths`. Its patch is made if there is none. */
  claim(column: number, row: number): number {
    return (this.starts[this.placeOf(column, row)] || this.addPatch(column, row)) + within(column, row);
  }

  mark(column: number, row: number, amount: number): void {
    if (amount <= 0) return;
    const index = this.claim(column, row);
    this.strengths[index] = Math.min(STRONGEST_SCENT, this.strengths[index] + amount);
    this.edits++;
  }

  /** Sets a tile's strength. A patch that is left empty goes at the next update. */
  paint(column: number, row: number, strength: number): void {
    if (this.at(column, row) === strength) return;
    const index = this.claim(column, row);
    this.strengths[index] = strength;
    this.edits++;
  }

  /** Removes the patch at this position in `patches`, which must be all zero, and puts the last in its place. */
  removePatch(position: number): void {
    const { column, row, start } = this.world.columns(Patch);
    const patch = this.patches[position];
    this.starts[this.placeOf(column[patch], row[patch])] = 0;
    this.freeStarts.push(start[patch]);
    removeEntity(this.world.entities.own, patch);
    this.patches[position] = this.patches[this.patches.length - 1];
    this.patches.pop();
  }

  /** The patches row by row: each one's top left tile as a column and a row, and all their strengths. */
  capture(): { corners: Int32Array; strengths: Uint8Array } {
    const corners = new Int32Array(2 * this.patches.length);
    const strengths = new Uint8Array(PATCH_TILES * this.patches.length);
    let next = 0;
    this.starts.forEach((start, place) => {
      if (start === 0) return;
      corners.set([(place % this.across) << SHIFT, Math.floor(place / this.across) << SHIFT], 2 * next);
      strengths.set(this.strengths.subarray(start, start + PATCH_TILES), PATCH_TILES * next++);
    });
    return { corners, strengths };
  }

  restore(state: LayerState | undefined): void {
    const { name } = this.spec;
    const { space } = this.world;
    const { corners, strengths } = state ?? {};
    requireFit(
      corners !== undefined && strengths?.length === (corners.length / 2) * PATCH_TILES,
      `the scent ${name} is missing or has the wrong length`,
    );
    const onGrid = (at: number, count: number): boolean => at >= 0 && at < count && at % PATCH_SIDE === 0;
    for (let i = 0; i < corners.length / 2; i++) {
      const [column, row] = corners.subarray(2 * i);
      requireFit(onGrid(column, space.columns) && onGrid(row, space.rows), `some of ${name} is outside the world`);
      const start = this.claim(column, row);
      this.strengths.set(strengths.subarray(i * PATCH_TILES, (i + 1) * PATCH_TILES), start);
    }
  }

  addToHash(hasher: Hasher): void {
    const { corners, strengths } = this.capture();
    hasher.text(this.spec.name).array(corners).array(strengths);
  }

  shades(): Uint8Array {
    const { strengths, world } = this;
    const { columns, rows } = world.space;
    const { column, row, start } = world.columns(Patch);
    const shades = new Uint8Array(columns * rows);
    for (const patch of this.patches) {
      const [wide, tall] = [Math.min(PATCH_SIDE, columns - column[patch]), Math.min(PATCH_SIDE, rows - row[patch])];
      for (let down = 0; down < tall; down++) {
        const [from, to] = [start[patch] + down * PATCH_SIDE, (row[patch] + down) * columns + column[patch]];
        for (let across = 0; across < wide; across++) shades[to + across] = BRIGHTNESS[strengths[from + across]];
      }
    }
    return shades;
  }

  /** @internal For when the world no longer has this scent. */
  discard(): void {
    while (this.patches.length > 0) this.removePatch(0);
    for (const allocation of [...this.allocations, this.startsAllocation]) allocation.release();
  }

  private placeOf(column: number, row: number): number {
    return (row >> SHIFT) * this.across + (column >> SHIFT);
  }

  private addPatch(column: number, row: number): number {
    const { world } = this;
    const store = world.columns(Patch);
    const patch = addEntity(world.entities.own, this.tag, store);
    const start = this.freeStarts.pop() ?? (this.patches.length + 1) * PATCH_TILES;
    if (start >= this.strengths.length) for (const allocation of this.allocations) allocation.resize(2 * start);
    world.storage.admit(patch);
    store.column[patch] = column - (column % PATCH_SIDE);
    store.row[patch] = row - (row % PATCH_SIDE);
    store.start[patch] = start;
    this.starts[this.placeOf(column, row)] = start;
    this.patches.push(patch);
    return start;
  }
}

/** Where a tile is in any scent: its patch's place, and then its own within that. */
export function scentAddress({ columns }: Space, column: number, row: number): number {
  const across = (columns + PATCH_SIDE - 1) >> SHIFT;
  return ((Math.imul(row >> SHIFT, across) + (column >> SHIFT)) << (2 * SHIFT)) | within(column, row);
}

function within(column: number, row: number): number {
  return ((row & (PATCH_SIDE - 1)) << SHIFT) + (column & (PATCH_SIDE - 1));
}

function asWords({ buffer, byteOffset, byteLength }: ArrayBufferView<ArrayBuffer>): Int32Array<ArrayBuffer> {
  return new Int32Array(buffer, byteOffset, byteLength >> 2);
}
