import { flag, quantity } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { cos, length, sin } from '../../engine/math/exact.ts';
import { Mind, Motion } from '../seams/steering.ts';

export const Flocking = defineTrait({
  name: 'flocking',
  about: 'Steers towards those of its species in sight, the way that they are going, and away from the nearest.',
  params: {
    sight: quantity({ default: 15, min: 0, max: 10_000, length: 1, about: 'How far it sees, all round' }),
    cohere: quantity({ default: 0.03, min: 0, max: 10, length: -1, about: 'Weight of the mean offset to them' }),
    match: quantity({ default: 0.05, min: 0, max: 10, about: 'Weight of their mean direction' }),
    separate: quantity({
      default: 0.015,
      min: 0,
      max: 10,
      length: -1,
      about: 'Weight of the offsets to those too near',
    }),
    tooNear: quantity({ default: 1, min: 0, max: 10_000, length: 1, about: 'What counts as too near' }),
    stopsAtWalls: flag({ default: false, about: 'Those behind a wall are not seen' }),
  },
  columns: {
    /** The unit vector along its heading, worked out once a tick for all who see it. */
    forwardX: { type: 'f64', shown: 'never', keeps: 'derived' },
    forwardY: { type: 'f64', shown: 'never', keeps: 'derived' },
  },
  needs: [Motion],
  fills: [Mind],
  measure({ body }, species): { alignment: number | null } {
    const mean = (part: (heading: number) => number): number =>
      species.living().reduce((sum, entity) => sum + part(body.heading[entity]), 0) / species.count;
    return { alignment: species.count === 0 ? null : length(mean(sin), mean(cos)) };
  },
});
