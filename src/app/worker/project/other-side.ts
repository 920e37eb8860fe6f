import type { Laboratory } from '../../../sandbox/timeline/laboratory.ts';
import type { Settings } from '../../../scenario/scenario.ts';
import type { Side } from '../protocol.ts';

/** The side of a forked run that is not selected. The selected one is the project's own laboratory. */
export interface OtherSide {
  readonly side: Side;
  readonly lab: Laboratory;
  /** Its values that wait for a restart. */
  readonly waiting: Settings;
  readonly forkedAt: number;
}

export const opposite = (side: Side): Side => (side === 'A' ? 'B' : 'A');

/** A thing of the selected side and one of the other, as A's and then B's. */
export function inOrder<T>({ side }: OtherSide, selected: T, other: T): [a: T, b: T] {
  return side === 'A' ? [other, selected] : [selected, other];
}
