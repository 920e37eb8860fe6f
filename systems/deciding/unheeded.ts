/** The parts of a sound proposal that a body has no use for. */

import { Thrust } from '../../components/motion/thrust.ts';
import { Motion } from '../../components/seams/steering.ts';
import type { Makeup } from '../../engine/define/makeup.ts';

/** By each part that a proposal may have: why it will come to nothing, or '' if it will not. */
export type Unheeded = ReadonlyMap<string, string>;

function unheeded(rotation: string, acceleration = rotation, thrustAngle = rotation): Unheeded {
  const others = { transfer: '', spawn: '', fireTorpedo: '', memory: '', properties: '' };
  return new Map(Object.entries({ rotation, acceleration, thrustAngle, ...others }));
}

export const NO_MIND = unheeded('only a behaviour that steers can do that');
const STILL = unheeded('it has no way of moving');
const STEADY = unheeded('', 'its way of moving has one speed', 'only a thruster has one');
const NO_THRUSTER = unheeded('', '', 'only a thruster has one');
const ALL_HEEDED = unheeded('');

export function unheededBy(makeup: Makeup): Unheeded {
  if (!makeup.has(Motion)) return STILL;
  if (makeup.has(Thrust)) return ALL_HEEDED;
  return makeup.one(Motion)?.maxThrust === 0 ? STEADY : NO_THRUSTER;
}
