// Lesson 5. With no map, hold a course until something is in the way, glance off it, and stop at any vent.
function propose(self) {
  const near = [...self.sensed, ...self.overlaps];
  const vent = near.find((other) => other.is('vent'));
  let course = (self.memory.course ?? self.rotation) + (Math.random() - 0.5) / 20;

  // A zapper harms with its membrane, and anything else only with its core.
  const margin = (other) => vec.length(other) - (self.radius + other.radius) / (other.is('zapper') ? 1 : 2);
  const threats = near.filter((other) => other.solid && !other.is('vent') && margin(other) < 30);
  const away = vec.cap(vec.add(...threats.map((other) => vec.scale(vec.unit(other), (margin(other) - 30) / 12))), 3);
  if (vec.dot(away, vec.along(course)) < -1) course = vec.bearing(away) + 2.5 * (Math.random() - 0.5);

  const travel = vent ? vec.cap(vec.scale(vec.unit(vent), (vec.length(vent) - 55) / 15), 2) : vec.along(course, 2);
  const needed = vec.sub(vec.add(travel, away), vec.velocity(self));
  const thrust = self.rotation + self.thrustAngle;
  return {
    acceleration: vec.dot(needed, vec.along(thrust)),
    thrustAngle: self.thrustAngle + vec.wrap(2 * (vec.bearing(needed) - thrust)) / 2,
    rotation: vent ? vec.bearing(vent) : course,
    memory: { course },
  };
}
