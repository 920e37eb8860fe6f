import type { NumericArray } from '../base/arrays.ts';
import { requestHeap, type SharedHeap } from './shared-heap.ts';

export type StoredArray = NumericArray | Int8Array;

interface ArrayType<A> {
  readonly BYTES_PER_ELEMENT: number;
  new (length: number): A;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): A;
}

/** One array's place in a world's memory. */
export interface Allocation {
  /** Replaces the array with one that begins with the same values, or with the first `used` of them. */
  resize(length: number, used?: number): void;
  /** Replaces it with one of zeros. */
  renew(length: number): void;
  release(): void;
}

/**
 * Holds a world's columns, blocks, grids, scents and fields. They are ordinary arrays until a kernel is wanted, and from
 * then on lie in one shared heap. An array that has been replaced keeps its values until the tick ends.
 */
export class Allocator {
  /** It holds every array. There is none before `share`, on a host that refuses one, or once it has run out of room. */
  heap: SharedHeap | undefined = undefined;
  private isShared = false;
  /** For each array in use, what moves it to wherever arrays are now made. */
  private readonly movers = new Set<() => void>();
  private replaced: StoredArray[] = [];

  /** `hold` is given the array now, and each one that replaces it. */
  allocate<A extends StoredArray>(Type: ArrayType<A>, length: number, hold: (array: A) => void): Allocation {
    let array = this.make(Type, length);
    const replace = (length: number, kept: number): void => {
      const old = array;
      array = this.make(Type, length);
      if (kept > 0) array.set(old.subarray(0, Math.min(kept, length)));
      this.retire(old);
      hold(array);
    };
    const move = (): void => replace(array.length, array.length);
    this.movers.add(move);
    hold(array);
    return {
      resize: (length, used = length) => replace(length, used),
      renew: (length) => replace(length, 0),
      release: () => {
        if (this.movers.delete(move)) this.retire(array);
      },
    };
  }

  /** Moves every array into a heap. Like a birth, it replaces them. */
  share(): void {
    if (this.isShared) return;
    this.isShared = true;
    this.heap = requestHeap();
    if (this.heap) for (const move of this.movers) move();
  }

  /** Lets the room of replaced arrays be used again. Only for use between ticks. */
  reclaim(): void {
    if (this.replaced.length === 0) return;
    for (const array of this.replaced) this.heap?.giveBack(array);
    this.replaced = [];
  }

  private retire(array: StoredArray): void {
    if (!(array.buffer instanceof ArrayBuffer)) this.replaced.push(array);
  }

  private make<A extends StoredArray>(Type: ArrayType<A>, length: number): A {
    const { heap } = this;
    if (!heap) return new Type(length);
    try {
      const start = heap.take(length * Type.BYTES_PER_ELEMENT);
      return new Type(heap.memory.buffer, start, length);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.heap = undefined;
      return new Type(length);
    }
  }
}
