import type { Random } from '../math/random.ts';
import type { Allocation, Allocator, StoredArray } from '../memory/allocator.ts';
import { PARAMETERS } from './compiled.ts';
import type { Job, KernelName } from './job.ts';

const SIGNATURES = new Map(
  Object.entries(PARAMETERS).map(([kernel, kinds]) => [
    kernel as KernelName,
    { names: Object.keys(kinds), kinds: Object.values<string>(kinds) },
  ]),
);

/** Most lists are short, and are copied sooner by a loop than by `set`. */
function copy(list: readonly number[], room: Float64Array, start: number): void {
  for (let i = 0; i < list.length; i++) room[start + i] = list[i];
}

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
  argumentsFor({ kernel, count, values }: Job, scratchBytes: number): number[] | undefined {
    const { names, kinds } = SIGNATURES.get(kernel) as { names: string[]; kinds: string[] };
    const given = values as Readonly<Record<string, unknown>>;
    let next = scratchBytes >> 3;
    let needed = next;
    let nth = 0;
    for (const name in given) {
      if (name !== names[nth]) throw new Error(`The kernel ${kernel} takes ${names.join(', ')}, in that order`);
      const kind = kinds[nth++];
      if (kind === 'list' || kind === 'wholes') needed += 1 + (given[name] as number[]).length;
      else if (kind === 'draws') needed += 1 + count;
    }
    if (needed > this.room.length) this.allocation.renew(Math.ceil(1.5 * needed));
    if (!this.allocator.heap) return undefined;
    const { room, wholes, address } = this;
    const all = new Array<number>(3 + nth);
    [all[0], all[1], all[2]] = [0, count, address];
    nth = 0;
    for (const name in given) {
      const [kind, value] = [kinds[nth], given[name]];
      const place = 3 + nth++;
      if (kind === 'number') all[place] = value as number;
      else if (kind === 'array') all[place] = (value as StoredArray | undefined)?.byteOffset ?? 0;
      else {
        all[place] = address + 8 * next;
        const length = kind === 'draws' ? count : (value as number[]).length;
        if (kind === 'wholes') {
          wholes[2 * next] = length;
          wholes.set(value as number[], 2 * next + 1);
        } else {
          room[next] = length;
          if (kind === 'list') copy(value as number[], room, next + 1);
          else (value as Random).fill(room, next + 1, next + 1 + count);
        }
        next += 1 + length;
      }
    }
    return all;
  }
}
