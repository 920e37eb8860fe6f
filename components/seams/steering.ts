/** The seam between minds and bodies: a mind writes an intent, and a way of moving obeys it. */

import type { Makeup } from '../../engine/define/makeup.ts';
import { defineSeam } from '../../engine/define/seam.ts';
import { defineComponent } from '../../engine/define/trait.ts';
import type { Store } from '../../engine/ecs/columns.ts';
import { OwnOffer } from '../../engine/ecs/own-params.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { clamp, wrapAngle } from '../../engine/math/exact.ts';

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

const MOST_THRUST = 1e12;

/** For a mind that leaves it to the body to keep within its limits. */
export function askBody(intent: Store<typeof Intent.columns>, entity: number, heading: number, thrust: number): void {
  intent.target[entity] = wrapAngle(heading) + 0;
  intent.thrust[entity] = clamp(thrust, -MOST_THRUST, MOST_THRUST) + 0;
}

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

/** The same for each member, whose limits may be formulas. */
export function ownLimits(world: World, species: Species): OwnOffer<MotionLimits> {
  return new OwnOffer(world, species, Motion);
}

/** A way of moving with no limit on turning. */
export const TurnsAtOnce = defineSeam<never>('a free heading', { single: false });

/** A way of moving that deals with solid cores itself, so a `Passage` lets it into them. */
export const Bounces = defineSeam<never>('a way of bouncing', { single: false });

/** Whether members change place, by a way of moving or by rules. */
export function isMobile(makeup: Makeup): boolean {
  return makeup.has(Motion) || makeup.byRules.moved === true;
}
