import type { Kernel } from './job.ts';

export const MOST_THREADS = 64;
const MOST_VALUES = 32;

/** Places among the board's whole numbers. The last two each begin a run, with a place for each thread. */
export const Slot = { jobNumber: 0, chunksLeft: 1, failed: 2, invited: 4, busy: 4 + MOST_THREADS } as const;
const SLOT_BYTES = 4 * (Slot.busy + MOST_THREADS);
export const BOARD_BYTES = SLOT_BYTES + 8 * (5 + MOST_VALUES);

/** A job as the threads see it. */
export interface Posting {
  /** The kernel's place among the module's exports. */
  readonly kernel: number;
  readonly count: number;
  readonly chunkSize: number;
  /** The address of the first thread's scratch. */
  readonly scratch: number;
  readonly scratchBytes: number;
  readonly values: readonly number[];
}

/** What a helper thread is sent, to have it work for one world. */
export interface Invitation {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  /** The address of the board. */
  readonly board: number;
  /** From 1. The world's own thread is 0. */
  readonly thread: number;
}

export function kernelsIn({ module, memory }: Pick<Invitation, 'module' | 'memory'>): Kernel[] {
  return Object.values(new WebAssembly.Instance(module, { env: { memory } }).exports) as Kernel[];
}

/** The place in a world's heap through which its threads share out a job. */
export class JobBoard {
  readonly slots: Int32Array;
  private readonly posting: Float64Array;

  constructor({ buffer }: WebAssembly.Memory, address: number) {
    this.slots = new Int32Array(buffer, address, SLOT_BYTES / 4);
    this.posting = new Float64Array(buffer, address + SLOT_BYTES, 5 + MOST_VALUES);
  }

  /** No thread may be busy. */
  post({ kernel, count, chunkSize, scratch, scratchBytes, values }: Posting): void {
    this.posting.set([kernel, count, chunkSize, scratch, scratchBytes, ...values]);
    Atomics.store(this.slots, Slot.chunksLeft, Math.ceil(count / chunkSize));
    this.wakeHelpers();
  }

  wakeHelpers(): void {
    Atomics.add(this.slots, Slot.jobNumber, 1);
    Atomics.notify(this.slots, Slot.jobNumber);
  }

  /** Takes chunks of the job and does them, until none is left. Gives how many it took. */
  work(kernels: readonly Kernel[], thread: number): number {
    for (let taken = 0; ; taken++) {
      const left = Atomics.sub(this.slots, Slot.chunksLeft, 1);
      if (left <= 0) return taken;
      const [kernel, count, chunkSize, scratch, scratchBytes, ...values] = this.posting;
      const from = (Math.ceil(count / chunkSize) - left) * chunkSize;
      kernels[kernel](from, Math.min(count, from + chunkSize), scratch + thread * scratchBytes, ...values);
    }
  }
}
