// Lesson 8. One life is too short to find a map, a key and a box. So whoever gets a map plans the route from the nursery,
// goes home, and stays there to tell every newborn, who pays it in energy. Entering a box is as in lessons 6 and 7.
const TEACHER = [255, 255, 255];
const SIDE = 1600;
const CELL = 40;
const CELLS = SIDE / CELL;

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

// The headings that would hit each of them soon. A zapper or a torpedo harms with its membrane, and the rest with a core.
function shadows(self, others) {
  return others.flatMap((other) => {
    const [far, berth] = [vec.length(other), (self.radius + other.radius) / (other.is('zapper') ? 1 : 2) + (other.mobile ? 14 : 5)];
    return far < berth + 35 ? { bearing: vec.bearing(other), width: Math.asin(Math.min(1, berth / far)), gap: far - berth } : [];
  });
}

const hides = ({ bearing, width }, heading) => Math.abs(vec.wrap(heading - bearing)) < width;
const SWERVES = [0, 0.3, -0.3, 0.6, -0.6, 0.9, -0.9, 1.2, -1.2, 1.6, -1.6, 2, -2, 2.5, -2.5];

// At full thrust a puck goes where its thruster points, like a car. It brakes to turn on the spot.
function drive(self, course, inTheWay) {
  const aim = self.rotation + self.thrustAngle;
  const free = SWERVES.map((swerve) => course + swerve).filter((one) => !inTheWay.some((shadow) => hides(shadow, one)));
  const cost = (one) => Math.abs(one - course) + Math.abs(vec.wrap(one - aim)) / 2;
  const heading = free.reduce((best, one) => (cost(one) < cost(best) ? one : best), free[0] ?? course + Math.PI);
  const isSafe = Math.abs(vec.wrap(heading - aim)) < 1.2 && !inTheWay.some((shadow) => shadow.gap < 10 && hides(shadow, aim));
  const acceleration = isSafe ? 1 : -vec.dot(vec.velocity(self), vec.along(aim));
  return { rotation: heading, thrustAngle: vec.wrap(heading - self.rotation), acceleration };
}

// The nose turns with the thruster, which is twice as quick.
function steer(self, wanted) {
  const change = vec.sub(wanted, vec.velocity(self));
  const aim = self.rotation + self.thrustAngle;
  const turn = vec.wrap(2 * (vec.bearing(change) - aim)) / 4;
  return { rotation: self.rotation + turn, thrustAngle: self.thrustAngle + turn, acceleration: 0.25 * vec.dot(change, vec.along(aim)) };
}

// Come to rest at the door, pay, and go to the corner for good. `box` holds the offsets that are left to go.
function enter(self, box, moved) {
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
    memory: { moved, box: patience > 0 ? { door, corner, isOpen, patience } : null },
  };
}

function wayIn(vent, stones) {
  const doors = WAYS_IN.map(({ door, corner }) => ({ ...vec.add(vent, door), corner: vec.add(vent, corner) }));
  const door = nearest(doors.filter((one) => isClear(one, stones)));
  return door && { door: { x: door.x, y: door.y }, corner: door.corner, patience: 300 };
}

// The edges join up.
const wrapped = (length) => length - SIDE * Math.round(length / SIDE);
const offset = (from, to) => ({ x: wrapped(to.x - from.x), y: wrapped(to.y - from.y) });
const cellAt = (column, row) => (((row % CELLS) + CELLS) % CELLS) * CELLS + (((column % CELLS) + CELLS) % CELLS);
const cellOf = ({ x, y }) => cellAt(Math.round(x / CELL), Math.round(y / CELL));
const placeOf = (cell) => ({ x: (cell % CELLS) * CELL, y: Math.floor(cell / CELLS) * CELL });

function blockedCells(fixtures) {
  const blocked = new Set();
  for (const fixture of fixtures) {
    const reach = fixture.type === 'zapper' ? 78 : 36;
    for (let column = Math.ceil((fixture.x - reach) / CELL); column * CELL <= fixture.x + reach; column++)
      for (let row = Math.ceil((fixture.y - reach) / CELL); row * CELL <= fixture.y + reach; row++)
        if (Math.hypot(column * CELL - fixture.x, row * CELL - fixture.y) < reach) blocked.add(cellAt(column, row));
  }
  return blocked;
}

const STEPS = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1]];

// Breadth first, to the first cell that is within `reach` of a goal.
function search(start, goals, reach, blocked) {
  const before = new Map([[cellOf(start), null]]);
  for (const cell of before.keys()) {
    const place = placeOf(cell);
    if (goals.some((goal) => vec.length(offset(place, goal)) < reach)) {
      const route = [];
      for (let step = cell; step !== null; step = before.get(step)) route.unshift(step);
      return route;
    }
    const [column, row] = [place.x / CELL, place.y / CELL];
    for (const [right, down] of STEPS) {
      const next = cellAt(column + right, row + down);
      if (before.has(next) || blocked.has(next)) continue;
      if (!blocked.has(cellAt(column + right, row)) || !blocked.has(cellAt(column, row + down))) before.set(next, cell);
    }
  }
  return [];
}

// `moved` is how far it has come since its birth, so it tells which nursery is home.
function plan(map, landmark, moved, hasKey) {
  const place = vec.sub(map.find(({ id }) => id === landmark.id), landmark);
  const ofType = (type) => map.filter((entry) => entry.type === type);
  const [blocked, donors, home] = [blockedCells(map.filter((entry) => !entry.mobile)), ofType('donor'), vec.sub(place, moved)];
  const toBox = (start) => search(start, ofType('vent'), 110, blocked);
  if (hasKey) return { home, toKey: [], toBox: toBox(place) };

  // The map does not say what a nursery makes, but the donors are thickest round their own.
  const crowd = (nursery) => donors.reduce((sum, donor) => sum + 1 / (100 + vec.length(offset(nursery, donor))), 0);
  const [source] = ofType('nursery').sort((a, b) => crowd(b) - crowd(a));
  let toKey = search(home, [source], 90, blocked);
  if (toKey.length === 0) toKey = search(home, [source], 400, blocked);
  return { home, toHome: search(place, [home], 90, blocked), toKey, toBox: toBox(toKey.length > 0 ? placeOf(toKey.at(-1)) : home) };
}

const isTeacher = (other) => other.is('user') && !other.corpse && other.color[2] === TEACHER[2];

// Just off the nursery's core, it overlaps each newborn in its first tick.
function teach(self, moved, { home, toKey, toBox }) {
  const nursery = self.overlaps.find((other) => other.is('nursery')) ?? vec.scale(moved, -1);
  const pupils = self.overlaps.filter((other) => other.is('user') && other.steps < 20);
  return {
    ...steer(self, vec.cap(vec.scale(vec.unit(nursery), (vec.length(nursery) - 37.5) / 25), 1)),
    transfer: pupils.map(({ id }) => ({ other: id, bid: { memory: { route: { home, toKey, toBox } } }, ask: {} })),
    properties: { color: TEACHER },
    memory: { moved },
  };
}

function propose(self) {
  const { box, route, met = [] } = self.memory;
  const moved = self.memory.moved ? vec.add(self.memory.moved, vec.velocity(self)) : { x: 0, y: 0 };
  if (box) return enter(self, box, moved);

  const near = [...self.sensed, ...self.overlaps].filter((other) => other.solid);
  const teacher = near.find(isTeacher);
  const fromHome = offset({ x: 0, y: 0 }, moved);
  if (route?.toHome && vec.length(fromHome) < 90) {
    if (self.color[2] === TEACHER[2] || !teacher) return teach(self, fromHome, route);
    return { memory: { moved, route: { ...route, toHome: null } } };
  }

  const stones = near.filter((other) => other.is('stone') || other.is('gate'));
  const hasKey = self.inventory.includes('key');
  const vent = hasKey && near.find((other) => other.is('vent'));
  const found = vent && wayIn(vent, stones);
  if (found) return { memory: { moved, box: found } };
  // Dropping the map keeps the memory quick to read.
  if (!route && stones.length > 0 && self.memory.map)
    return { memory: { moved, route: plan(self.memory.map, stones[0], moved, hasKey), map: null } };

  const isWanted = (other) => (other.is('mapdonor') ? !route : other.is('donor') && !hasKey && !route?.toHome && other.steps < 400);
  const giver = nearest(near.filter((other) => isWanted(other) && !other.corpse && !met.includes(other.id) && isClear(other, stones)));
  const memory = { moved, met: giver && vec.length(giver) < 40 ? [...met, giver.id] : met };
  let way = giver;
  if (route) {
    // The last cell of the way to the key is where it waits for one.
    const leg = route.toHome ? 'toHome' : route.toKey.length > (hasKey ? 1 : 0) ? 'toKey' : 'toBox';
    const [next, after] = route[leg].slice(0, 2).map((cell) => offset(vec.add(route.home, moved), placeOf(cell)));
    if (after && vec.length(after) < 120 && isClear(after, stones)) memory.route = { ...route, [leg]: route[leg].slice(1) };
    way ??= next;
    if (self.overlaps.some((other) => other.is('mapdonor'))) memory.map = null;
  }
  const course = way ? vec.bearing(way) : (self.memory.course ?? 7 * Math.random());
  const steering = drive(self, course, shadows(self, near.filter((other) => other !== giver)));
  // With nowhere to go it keeps one course for as long as it can, to get far from home.
  memory.course = Math.abs(vec.wrap(steering.rotation - course)) > 1.3 ? steering.rotation : course;
  const pays = self.steps < 3 && teacher && teacher.energy < 0.5 && self.overlaps.some(isTeacher);
  return { ...steering, memory, transfer: pays ? [{ other: teacher.id, bid: { energy: 0.15 }, ask: {} }] : [] };
}
