import { Belongings } from '../../components/belongings.ts';
import { defineBehaviour, type Proposal, type Sighting } from '../../components/proposal.ts';
import { Motion } from '../../components/steering.ts';
import { Vision } from '../../components/vision.ts';
import { cos, length, wrapAngle } from '../../engine/math.ts';
import { text } from '../../engine/params.ts';
import { traders } from './fixtures.ts';
import { coasting } from './steering.ts';

type MapEntry = Pick<Sighting, 'id' | 'type' | 'x' | 'y' | 'mobile'>;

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
  params: { goal: text({ default: 'vent', about: 'The type that it looks for' }) },
  needs: [Motion, Vision, Belongings],
  propose(self, { goal }): Proposal {
    const map = Array.isArray(self.memory.map) ? (self.memory.map as MapEntry[]) : [];
    const landmark = [...self.sensed, ...self.overlaps].find((other) => !other.mobile && !other.corpse);
    const charted = landmark && map.find(({ id }) => id === landmark.id);
    const target = map.find(({ type }) => type === goal);
    if (!landmark || !charted || !target) return coasting(self);
    const [dx, dy] = [target.x - charted.x + landmark.x, target.y - charted.y + landmark.y];
    // It slows as it nears, so as to come to rest just clear of a vent's core.
    const pace = Math.min(3, (length(dx, dy) - 55) / 40) / (length(dx, dy) || 1);
    const [ax, ay] = [dx * pace - self.vx, dy * pace - self.vy];
    const rotation = self.bearing(dx, dy);
    const along = Math.abs(wrapAngle(self.bearing(ax, ay) - self.rotation - self.thrustAngle));
    const thrustAngle = wrapAngle(self.bearing(ax, ay) - self.rotation);
    return { rotation, thrustAngle, acceleration: length(ax, ay) * 0.2 * cos(along) };
  },
});
