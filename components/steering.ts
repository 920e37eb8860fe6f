/** The seam between minds and bodies: a mind writes an intent, and a way of moving obeys it. */
import { defineComponent, defineSeam } from '../engine/trait.ts';

export const Intent = defineComponent({
  name: 'intent',
  columns: {
    /** The heading wanted, in [-pi, pi]. */
    target: { type: 'f64', shown: 'never' },
    /** Walkers ignore it. */
    thrust: { type: 'f64', shown: 'never' },
  },
});

export const Mind = defineSeam<never>('a mind', { single: true });

export interface MotionLimits {
  /** Radians a tick. */
  readonly maxTurn: number;
  readonly maxThrust: number;
}

export const Motion = defineSeam<MotionLimits>('a way of moving', { single: true });
