import { quantity, text } from '../../engine/define/params.ts';
import { cos, length, wrapAngle } from '../../engine/math/exact.ts';
import { Belongings } from '../body/belongings.ts';
import { defineBehaviour, type Proposal, type Sighting } from '../seams/proposal.ts';
import { Motion } from '../seams/steering.ts';
import { Vision } from '../senses/vision.ts';
import { traders } from './fixtures.ts';
import { coasting } from './steering.ts';

type MapEntry = Pick<Sighting, 'id' | 'type' | 'x' | 'y' | 'mobile'>;

const BRAKING_TICKS = 40;

export const Survey = defineBehaviour({
  name: 'survey',
  about: "Remembers a map of the whole world, and gives last tick's to every mobile creature that overlaps it.",
  steers: false,
  params: {},
  needs: [Vision, Belongings],
  propose(self, _params, privilege): Proposal {
    const { map } = self.memory;
    const transfer = map ? traders(self).map(({ id }) => ({ other: id, bid: { memory: { map } }, ask: {} })) : [];
    return { transfer, memory: { map: privilege.map() } };
  },
});

export const Navigate = defineBehaviour({
  name: 'navigate',
  about: 'Coasts until it is given a map. Then it finds itself on it by any fixture in sight, and makes for its goal.',
  steers: true,
  params: {
    goal: text({ default: 'vent', about: 'The type that it looks for' }),
    speed: quantity({ default: 3, min: 0, max: 100, length: 1, about: 'Its cruising speed' }),
    stopsAt: quantity({
      default: 55,
      min: 0,
      max: 1000,
      length: 1,
      about: "How far from the goal's centre it comes to rest",
    }),
  },
  needs: [Motion, Vision, Belongings],
  propose(self, { goal, speed, stopsAt }): Proposal {
    const map = Array.isArray(self.memory.map) ? (self.memory.map as MapEntry[]) : [];
    const landmark = [...self.sensed, ...self.overlaps].find((other) => !other.mobile && !other.corpse);
    const charted = landmark && map.find(({ id }) => id === landmark.id);
    const target = map.find(({ type }) => type === goal);
    if (!landmark || !charted || !target) return coasting(self);
    const [dx, dy] = [target.x - charted.x + landmark.x, target.y - charted.y + landmark.y];
    const pace = Math.min(speed, (length(dx, dy) - stopsAt) / BRAKING_TICKS) / (length(dx, dy) || 1);
    const [ax, ay] = [dx * pace - self.vx, dy * pace - self.vy];
    const rotation = self.bearing(dx, dy);
    const along = Math.abs(wrapAngle(self.bearing(ax, ay) - self.rotation - self.thrustAngle));
    const thrustAngle = wrapAngle(self.bearing(ax, ay) - self.rotation);
    return { rotation, thrustAngle, acceleration: length(ax, ay) * 0.2 * cos(along) };
  },
});
