/** The seam between minds and bodies: a mind writes an intent, and a way of moving obeys it. */

import { defineSeam } from '../../engine/define/seam.ts';
import { defineComponent } from '../../engine/define/trait.ts';
import type { Species } from '../../engine/ecs/species.ts';

export const Intent = defineComponent({
  name: 'intent',
  columns: {
    /** The heading wanted, in [-pi, pi]. */
    target: { type: 'f64', shown: 'never' },
    /** The thrust angle wanted. Only thrusters have one. */
    targetAngle: { type: 'f64', shown: 'never' },
    /** Walkers ignore it. */
    thrust: { type: 'f64', shown: 'never' },
  },
  switchedOff(world, entity, trait): void {
    if (trait.fills?.includes(Mind)) world.columns(Intent).thrust[entity] = 0;
  },
});

export const Mind = defineSeam<never>('a mind', { single: true });

export interface MotionLimits {
  /** Radians a tick. */
  readonly maxTurn: number;
  readonly maxThrust: number;
}

export const Motion = defineSeam<MotionLimits>('a way of moving', { single: true });

/** For a mind's system: every mind needs a way of moving, so there always is one. */
export function limitsOf({ makeup }: Species): MotionLimits {
  return makeup.one(Motion) as MotionLimits;
}

/** A way of moving with no limit on turning. */
export const TurnsAtOnce = defineSeam<never>('a free heading', { single: false });

/** A way of moving that deals with solid cores itself, so a `Passage` lets it into them. */
export const Bounces = defineSeam<never>('a way of bouncing', { single: false });
