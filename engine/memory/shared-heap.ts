import { ALIGNMENT, FreeList } from './free-list.ts';

const PAGE_BYTES = 65_536;
/** 2 GB, so that every address is a positive 32-bit number. */
export const MOST_PAGES = 32_768;
/** The first page holds the kernels' own constants. */
const FIRST_FREE = PAGE_BYTES;
/** A kernel may read this far past the end of an array, so that it can take whole vectors. */
const OVERRUN = 4 * ALIGNMENT;

/** Memory that WebAssembly and other threads can use. It grows in place, so arrays in it stay good. */
export class SharedHeap {
  readonly memory = new WebAssembly.Memory({ initial: 2, maximum: MOST_PAGES, shared: true });
  private readonly free = new FreeList(FIRST_FREE);
  /** Nothing from here on has ever been handed out, so it is all zero. */
  private untouched = FIRST_FREE;
  /** The garbage collector does not count shared memory, and would let finished worlds pile up. It counts these, which
   * are as large and, being never written, take no room. */
  private readonly standIns: ArrayBuffer[] = [];

  /** The address of so many zeros. Throws a RangeError if there is no room. */
  take(bytes: number): number {
    const start = this.free.take(bytes);
    try {
      this.growTo(start + bytes + OVERRUN);
    } catch (error) {
      this.free.giveBack(start, bytes);
      throw error;
    }
    if (start < this.untouched)
      new Uint8Array(this.memory.buffer, start, Math.min(bytes, this.untouched - start)).fill(0);
    this.untouched = Math.max(this.untouched, this.free.top);
    return start;
  }

  giveBack({ byteOffset, byteLength }: ArrayBufferView): void {
    this.free.giveBack(byteOffset, byteLength);
  }

  private growTo(end: number): void {
    const pages = this.memory.buffer.byteLength / PAGE_BYTES;
    const needed = Math.ceil(end / PAGE_BYTES) - pages;
    if (needed <= 0) return;
    const more = Math.max(needed, Math.min(pages >> 1, MOST_PAGES - pages));
    this.memory.grow(more);
    this.standIns.push(new ArrayBuffer(more * PAGE_BYTES));
  }
}

/** After a refusal so many requests are turned down at once, and after each further one ten times as many. */
const FIRST_PAUSE = 100;
let pause = FIRST_PAUSE;
let stillToTurnDown = 0;

/** There is none on a host that forbids WebAssembly, or that has run out of the addresses that each heap reserves. V8 collects
 * all its garbage several times before it refuses, so it is not asked again for a while. */
export function requestHeap(): SharedHeap | undefined {
  if (stillToTurnDown > 0) {
    stillToTurnDown--;
    return undefined;
  }
  try {
    const heap = new SharedHeap();
    pause = FIRST_PAUSE;
    return heap;
  } catch {
    stillToTurnDown = pause;
    pause *= 10;
    return undefined;
  }
}
