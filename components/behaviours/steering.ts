/** Behaviours that decide where to go, from little or nothing. */
import * as z from 'zod/mini';
import { data, quantity, wholeNumber } from '../../engine/define/params.ts';
import { cos, Direction, length, PI, QUARTER_PI, sin } from '../../engine/math/exact.ts';
import { Belongings } from '../body/belongings.ts';
import { defineBehaviour, type Proposal, type Self } from '../seams/proposal.ts';
import { Motion } from '../seams/steering.ts';
import { Vision } from '../senses/vision.ts';

export function coasting(self: Self): Proposal {
  return { rotation: self.bearing(self.vx, self.vy) };
}

export const Fixed = defineBehaviour({
  name: 'fixed',
  about: 'Makes the same proposal every tick. Its offers may address others by name.',
  steers: true,
  params: {
    proposal: data(z.record(z.string(), z.json()), 'a proposal, as a mapping', {
      default: {},
      about: 'What it proposes',
    }),
  },
  propose: (_self, { proposal }) => proposal as Proposal,
});

export const Coast = defineBehaviour({
  name: 'coast',
  about: 'Does not thrust, and turns to face the way that it is going.',
  steers: true,
  params: {},
  needs: [Motion],
  propose: coasting,
});

export const StartStop = defineBehaviour({
  name: 'startStop',
  about: 'Thrusts for half of each cycle and brakes for the other half. It never turns.',
  steers: true,
  params: {
    cycle: wholeNumber({ default: 50, min: 2, max: 1000, unit: 'ticks', about: 'From one start to the next' }),
  },
  needs: [Motion],
  propose: (self, { cycle }) => ({
    acceleration: self.steps % cycle < cycle / 2 ? 1 : -0.25 * length(self.vx, self.vy),
  }),
});

export const Zigzag = defineBehaviour({
  name: 'zigzag',
  about: 'Thrusts, and swings between up-right and down-right, remembering which way it is turning.',
  steers: true,
  params: {},
  needs: [Motion, Belongings],
  propose({ rotation, memory }): Proposal {
    const right = rotation <= QUARTER_PI || (memory.turning === 'right' && rotation < 3 * QUARTER_PI);
    return {
      acceleration: 1,
      rotation: right ? 3 * QUARTER_PI : QUARTER_PI,
      memory: { turning: right ? 'right' : 'left' },
    };
  },
});

export const Swarm = defineBehaviour({
  name: 'swarm',
  about: 'Thrusts, and turns towards the mean velocity of the mobile creatures that it sees, give or take a whim.',
  steers: true,
  params: {},
  needs: [Motion, Vision],
  propose(self): Proposal {
    let x = 0;
    let y = 0;
    let count = 0;
    for (const other of self.sensed) {
      if (!other.mobile) continue;
      x += other.vx;
      y += other.vy;
      count++;
    }
    x = count > 0 ? x / count : sin(self.rotation);
    y = count > 0 ? y / count : -cos(self.rotation);
    const whim = new Direction().aim(self.random.between(-PI, PI));
    return { acceleration: 1, rotation: self.bearing(x + whim.x, y + whim.y) };
  },
});

function dart(self: Self, { brake, dash }: { brake: number; dash: number }): Proposal {
  const { task, targetOrientation, dartSteps } = self.memory;
  const course = self.bearing(self.vx, self.vy);
  const askew = Math.abs(self.rotation - course) > 0.1;
  const orient = { memory: { task: 'orienting' } };
  switch (task) {
    case 'orienting':
      return askew ? { rotation: course } : { memory: { task: 'stopping' } };
    case 'stopping':
      if (length(self.vx, self.vy) > brake) return askew ? orient : { acceleration: -brake };
      return { memory: { task: 'reOrienting', targetOrientation: self.random.between(-PI, PI) } };
    case 'reOrienting':
      if (Math.abs(self.rotation - Number(targetOrientation)) > 0.1) return { rotation: Number(targetOrientation) };
      return { memory: { task: 'darting', dartSteps: 20 } };
    case 'darting':
      return Number(dartSteps) > 1 ? { acceleration: dash, memory: { dartSteps: Number(dartSteps) - 1 } } : orient;
    default:
      return orient;
  }
}

export const Dart = defineBehaviour({
  name: 'dart',
  about: 'Faces the way that it is going, brakes, picks a new direction and darts off, over and over.',
  steers: true,
  params: {
    brake: quantity({
      default: 0.5,
      min: 0,
      max: 100,
      length: 1,
      about: 'Its braking thrust, and the speed that counts as stopped',
    }),
    dash: quantity({ default: 10, min: 0, max: 100, length: 1, about: 'The thrust that it asks for in a dart' }),
  },
  needs: [Motion, Belongings],
  propose: dart,
});
