/** A place where traits meet without knowing each other: one fills it with a value, and another reads that value. */
export interface Seam<T = unknown> {
  /** Completes "needs ...", such as "a way of moving". */
  readonly what: string;
  /** A species may have only one trait that fills it. */
  readonly single: boolean;
  with(value: T): Filling;
}

export interface Filling {
  readonly seam: Seam;
  readonly value: unknown;
}

export function defineSeam<T>(what: string, options: { single: boolean }): Seam<T> {
  const seam: Seam<T> = { what, single: options.single, with: (value) => ({ seam, value }) };
  return seam;
}
