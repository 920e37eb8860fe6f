import type { StoredArray } from '../memory/allocator.ts';
import type { PARAMETERS } from './compiled.ts';

export type KernelName = keyof typeof PARAMETERS;

interface HandedOver {
  number: number;
  /** It must be one of the world's allocator's. A missing one has the address 0. */
  array: StoredArray | undefined;
  /** It is copied. */
  list: ArrayLike<number>;
}

type Kinds<K extends KernelName> = (typeof PARAMETERS)[K];

/** Work for a kernel, on items that have nothing to do with each other: it draws no random numbers, and writes only what
 * belongs to each item. */
export type Job = {
  [K in KernelName]: {
    readonly kernel: K;
    /** How many items there are. */
    readonly count: number;
    /** About how many nanoseconds one takes, which decides whether the job is worth splitting. */
    readonly cost: number;
    /** What each thread needs to itself. */
    readonly scratchBytes?: number;
    readonly values: { readonly [P in keyof Kinds<K>]: HandedOver[Kinds<K>[P] & keyof HandedOver] };
  };
}[KernelName];

export type Kernel = (from: number, to: number, scratch: number, ...values: number[]) => void;
