import type { Random } from '../math/random.ts';
import type { Allocation, Allocator, StoredArray } from '../memory/allocator.ts';
import { PARAMETERS } from './compiled.ts';
import type { Job } from './job.ts';

interface Signature {
  readonly names: readonly string[];
  readonly kinds: readonly string[];
}

const SIGNATURES = new Map<string, Signature>(
  Object.entries(PARAMETERS).map(([kernel, kinds]) => [
    kernel,
    { names: Object.keys(kinds), kinds: Object.values(kinds) },
  ]),
);

/** Turns a job into the numbers that its kernel is called with. A small world does this many times in a short tick. */
export class HandOver {
  /** The threads' scratch, and then a job's lists. */
  private room = new Float64Array(0);
  private wholes = new Int32Array(0);
  private address = 0;
  private readonly allocator: Allocator;
  private readonly allocation: Allocation;

  constructor(allocator: Allocator) {
    this.allocator = allocator;
    this.allocation = allocator.allocate(Float64Array, 0, (room) => {
      this.room = room;
      this.wholes = new Int32Array(room.buffer, room.byteOffset, 2 * room.length);
      this.address = room.byteOffset;
    });
  }

  /** For doing the whole job at once, with addresses for arrays and lists. There are none if the heap has run out of
   * room, and then nothing has been drawn. */
  argumentsFor(job: Job, scratchBytes: number): number[] | undefined {
    const { kernel, count } = job;
    const { names, kinds } = SIGNATURES.get(kernel) as Signature;
    const given = job.values as Readonly<Record<string, unknown>>;
    const all = new Array<number>(3 + names.length);
    let next = scratchBytes >> 3;
    let nth = 0;
    let random: Random | undefined;
    let firstDraw = 0;
    for (const name in given) {
      if (name !== names[nth]) throw new Error(`The kernel ${kernel} takes ${names.join(', ')}, in that order`);
      const kind = kinds[nth];
      const value = given[name];
      const place = 3 + nth++;
      if (kind === 'number') all[place] = value as number;
      else if (kind === 'array') all[place] = (value as StoredArray | undefined)?.byteOffset ?? 0;
      else {
        const start = next;
        all[place] = this.address + 8 * start;
        next += 1 + (kind === 'draws' ? count : (value as number[]).length);
        if (kind === 'draws') [random, firstDraw] = [value as Random, start + 1];
        else if (next <= this.room.length) this.copy(value as number[], start, kind === 'wholes');
      }
    }
    if (next > this.room.length) {
      this.allocation.renew(Math.ceil(1.5 * next));
      return this.allocator.heap && this.argumentsFor(job, scratchBytes);
    }
    random?.fill(this.room, firstDraw, firstDraw + count);
    [all[0], all[1], all[2]] = [0, count, this.address];
    return all;
  }

  private copy(list: readonly number[], start: number, asWholes: boolean): void {
    const { room, wholes } = this;
    wholes[2 * start] = list.length;
    if (asWholes) wholes.set(list, 2 * start + 1);
    // These are nearly always short, and so are copied sooner by a loop than by `set`.
    else for (let i = 0; i < list.length; i++) room[start + 1 + i] = list[i];
  }
}
