import type { Random } from '../math/random.ts';
import type { StoredArray } from '../memory/allocator.ts';
import type { PARAMETERS } from './compiled.ts';

export type KernelName = keyof typeof PARAMETERS;

interface HandedOver {
  number: number;
  /** It must be one of the world's allocator's. A missing one has the address 0. */
  array: StoredArray | undefined;
  /** It is copied. */
  list: ArrayLike<number>;
  wholes: ArrayLike<number>;
  /** A fraction is drawn from it for each item, in order, before any work is shared out. */
  draws: Random;
}

type Kinds<K extends KernelName> = (typeof PARAMETERS)[K];

/** Work for a kernel, on items that have nothing to do with each other: it writes only what belongs to each item. */
export type Job = {
  [K in KernelName]: {
    readonly kernel: K;
    /** How many items there are. */
    readonly count: number;
    /** About how many nanoseconds one takes, which decides whether the job is worth splitting. */
    readonly cost: number;
    /** What each thread needs to itself. */
    readonly scratchBytes?: number;
    /** In the order of the kernel's parameters. */
    readonly values: { readonly [P in keyof Kinds<K>]: HandedOver[Kinds<K>[P] & keyof HandedOver] };
  };
}[KernelName];

/** It takes the first item, the one after the last, the address of its scratch, and then the job's values. */
export type Kernel = (...values: number[]) => void;
