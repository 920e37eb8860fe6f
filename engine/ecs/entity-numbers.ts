/**
 * bitECS gives a removed entity's number to the next entity made. A dead creature's may still stand in a list that a
 * system is going through, so it is held back, and handed over only for the next birth of its own species.
 */
import type { createEntityIndex } from 'bitecs';

/** Its `dense` lists the numbers in use, and then the free ones, of which the first is used next. */
export type EntityIndex = ReturnType<typeof createEntityIndex>;

export function holdBack({ dense, sparse }: EntityIndex, removed: number): void {
  const last = dense.pop() as number;
  if (last === removed) return;
  sparse[last] = sparse[removed];
  dense[sparse[last]] = last;
}

export function useNext({ dense, sparse, aliveCount }: EntityIndex, heldBack: number): void {
  if (aliveCount < dense.length) sparse[dense[aliveCount]] = dense.push(dense[aliveCount]) - 1;
  dense[aliveCount] = heldBack;
}
