// Lesson 4. A state machine: ask at the chest, pay at the gate, go through, and rest beside the vent.
const TASKS = {
  leave: { at: { x: 280, y: 290 }, within: 50, next: 'ask' },
  ask: { at: { x: 280, y: 400 }, within: 10, next: 'retire' },
  queue: { at: { x: 425, y: 400 }, within: 8, next: 'pay' },
  pay: { at: { x: 452, y: 400 } },
  enter: { at: { x: 560, y: 400 }, within: 20, next: 'feed' },
  feed: { at: { x: 567, y: 408 } },
  // There is one key, so everyone else keeps out of the way.
  retire: { at: { x: 90, y: 400 } },
};

function offersTo(other, task) {
  if (other.is('chest')) return { other: other.id, bid: { request: { inventory: 'key' } }, ask: { inventory: 'key' } };
  if (!other.is('gate') || task !== 'pay') return [];
  return { other: other.id, bid: { inventory: 'key' }, ask: (mine, theirs) => theirs.promise?.open > 0 };
}

function propose(self) {
  // One beacon fixes the place. After that, adding up the velocities keeps it.
  let { place, task = 'leave' } = self.memory;
  if (place) place = vec.add(place, vec.velocity(self));
  else {
    const beacon = self.sensed.find((other) => other.is('beacon'));
    if (!beacon) return { rotation: self.rotation + 1 };
    const [x, y] = beacon.name.split(',');
    place = { x: x - beacon.x, y: y - beacon.y };
  }

  const { at, within = 0, next } = TASKS[task];
  const way = vec.sub(at, place);
  if (vec.length(way) < within) task = next;
  if ((task === 'ask' || task === 'retire') && self.inventory.includes('key')) task = 'queue';
  if (task === 'pay' && self.overlaps.some((other) => other.is('gate') && !other.solid)) task = 'enter';

  // A new user has to get round the nursery's core.
  const nursery = self.overlaps.find((other) => other.is('nursery') && vec.length(other) < 50);
  const detour = nursery ? vec.along(vec.bearing(nursery) + 2.4, 3) : { x: 0, y: 0 };
  const push = vec.sub(vec.add(vec.cap(vec.scale(way, 1 / 25), 2.5), detour), vec.velocity(self));
  // Turning both the nose and the thruster brings the thrust round twice as fast.
  const aim = self.rotation + self.thrustAngle;
  const turn = vec.wrap(2 * (vec.bearing(push) - aim)) / 4;
  return {
    rotation: self.rotation + turn,
    thrustAngle: self.thrustAngle + turn,
    acceleration: 0.2 * vec.dot(push, vec.along(aim)),
    transfer: self.overlaps.flatMap((other) => offersTo(other, task)),
    memory: { place, task },
  };
}
