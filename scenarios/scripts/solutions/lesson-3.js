// Lesson 3. Find yourself by a beacon, follow waypoints through the two doorways, and rest at the vent.
const ROUTE = [{ x: 320, y: 300 }, { x: 700, y: 310 }, { x: 700, y: 500 }];
const VENT = { x: 600, y: 600 };

// A beacon is named after its place. With none in view, go on from the last fix by the last move.
function locate(self) {
  const beacon = self.overlaps.find((other) => other.is('beacon')) ?? self.sensed.find((other) => other.is('beacon'));
  if (!beacon) return vec.add(self.memory.place ?? { x: 200, y: 200 }, vec.velocity(self));
  const [x, y] = beacon.name.split(',').map(Number);
  return vec.sub({ x, y }, beacon);
}

function propose(self) {
  const place = locate(self);
  let leg = self.memory.leg ?? 0;
  const way = vec.sub(ROUTE[leg] ?? VENT, place);
  if (leg < ROUTE.length && vec.length(way) < 30) leg++;
  const speed = leg < ROUTE.length ? 3 : Math.min(3, (vec.length(way) - 55) / 15);
  let wanted = vec.scale(vec.unit(way), speed);

  // Slide round anything solid that is about to be hit.
  for (const other of self.overlaps) {
    const clearance = vec.length(other) - (self.radius + other.radius) / 2;
    if (other.solid && clearance < 15) wanted = vec.add(wanted, vec.along(vec.bearing(other) + 2.6, (15 - clearance) / 4));
  }

  // Thrust can be negative, so the nose needs only to lie along the change, either way round.
  const change = vec.sub(wanted, vec.velocity(self));
  return {
    rotation: self.rotation + vec.wrap(2 * (vec.bearing(change) - self.rotation)) / 2,
    acceleration: vec.dot(change, vec.along(self.rotation)),
    memory: { place, leg },
  };
}
