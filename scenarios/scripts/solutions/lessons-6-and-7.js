// Lessons 6 and 7. Roam as in lesson 5, meet young donors until one gives a key, and take it to the first box in sight.
// A gate stays open for only 100 ticks, so move in and stay.
const SPEED = 2.5;
const MARGIN = 35;

// A box has room for one puck in each corner, between the vent's core and a stone. From a spot outside each gate, a
// straight line leads through the gate to a corner. Both are offsets from the vent.
const WAYS_IN = [1, -1].flatMap((out) => [1, -1].flatMap((side) => [
  { door: { x: 86 * out, y: -16 * side }, corner: { x: 26.7 * out, y: 26.7 * side } },
  { door: { x: -16 * side, y: 86 * out }, corner: { x: 26.7 * side, y: 26.7 * out } },
]));

const nearest = (offsets) => offsets.reduce((best, one) => (vec.length(one) < vec.length(best) ? one : best), offsets[0]);

function isClear(way, stones) {
  const [along, far] = [vec.unit(way), vec.length(way)];
  return stones.every((stone) => vec.length(vec.sub(stone, vec.scale(along, Math.max(0, Math.min(far, vec.dot(stone, along)))))) > 31);
}

// A zapper or a torpedo harms with its membrane, and anything else only with its core.
function awayFrom(self, others) {
  let away = { x: 0, y: 0 };
  for (const other of others) {
    const margin = vec.length(other) - (self.radius + other.radius) / (other.is('zapper') ? 1 : 2);
    if (margin < MARGIN && other.solid) away = vec.add(away, vec.scale(vec.unit(other), (2.5 * (margin - MARGIN)) / MARGIN));
  }
  return vec.cap(away, 3);
}

// In the open the eye stays on the way ahead. At a box the nose turns with the thruster, which is twice as quick.
function steer(self, wanted, ahead) {
  const change = vec.sub(wanted, vec.velocity(self));
  const aim = self.rotation + self.thrustAngle;
  const askew = vec.wrap(2 * (vec.bearing(change) - aim)) / 2;
  const thrust = vec.dot(change, vec.along(aim));
  if (ahead !== undefined) return { rotation: ahead, thrustAngle: self.thrustAngle + askew, acceleration: thrust };
  return { rotation: self.rotation + askew / 2, thrustAngle: self.thrustAngle + askew / 2, acceleration: 0.25 * thrust };
}

// Come to rest at the door, pay, and go to the corner for good. `box` holds the offsets that are left to go.
function enter(self, box) {
  const [door, corner] = [box.door, box.corner].map((spot) => vec.sub(spot, vec.velocity(self)));
  const gate = self.overlaps.find((other) => other.is('gate'));
  const isReady = gate && vec.length(door) < 5 && vec.length(vec.velocity(self)) < 0.4;
  const isOpen = box.isOpen || Boolean(isReady && !gate.solid);
  const isFed = self.overlaps.some((other) => other.is('vent'));
  const patience = isFed ? 100 : box.patience - 1;
  const offer = isReady && !isOpen && { other: gate.id, bid: { inventory: 'key' }, ask: (mine, theirs) => theirs.promise?.open > 0 };
  return {
    ...steer(self, vec.cap(vec.scale(isOpen ? corner : door, 1 / 25), 1.5)),
    transfer: offer ? [offer] : [],
    memory: { box: patience > 0 ? { door, corner, isOpen, patience } : null },
  };
}

function wayIn(vent, stones) {
  const doors = WAYS_IN.map(({ door, corner }) => ({ ...vec.add(vent, door), corner: vec.add(vent, corner) }));
  const door = nearest(doors.filter((one) => isClear(one, stones)));
  return door && { door: { x: door.x, y: door.y }, corner: door.corner, patience: 300 };
}

function propose(self) {
  const { box, met = [] } = self.memory;
  if (box) return enter(self, box);

  const near = [...self.sensed, ...self.overlaps].filter((other) => other.solid);
  const stones = near.filter((other) => other.is('stone') || other.is('gate'));
  const hasKey = self.inventory.includes('key');
  const vent = hasKey && near.find((other) => other.is('vent'));
  const found = vent && wayIn(vent, stones);
  if (found) return { memory: { box: found } };

  // An old donor has most likely given its key away.
  const donors = hasKey ? [] : near.filter((other) => other.is('donor') && !other.corpse && other.steps < 400 && !met.includes(other.id));
  const donor = nearest(donors.filter((one) => isClear(one, stones)));
  const away = awayFrom(self, near.filter((other) => other !== donor));
  let course = donor ? vec.bearing(donor) : (self.memory.course ?? self.rotation) + (Math.random() - 0.5) / 20;
  if (vec.dot(away, vec.along(course)) < -1.2) course = vec.bearing(away) + 2.5 * (Math.random() - 0.5);
  return {
    ...steer(self, vec.add(vec.along(course, SPEED), away), course),
    memory: { course, met: donor && vec.length(donor) < 40 ? [...met, donor.id] : met },
  };
}
