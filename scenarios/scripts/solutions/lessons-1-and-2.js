// Lessons 1 and 2. The zapper and the wall lie to the east, but the edges join up, so the vent is also to the west.
function propose(self) {
  const vent = [...self.overlaps, ...self.sensed].find((other) => other.is('vent'));
  // Rest halfway between where the membranes part and where the cores collide.
  const gap = vent && vec.length(vent) - 0.75 * (self.radius + vent.radius);
  const wanted = vent ? vec.cap(vec.scale(vec.unit(vent), gap / 20), 2) : { x: -2, y: 0 };

  // The eye stays on the way ahead, while the thruster swivels to the change of velocity that is needed.
  const change = vec.sub(wanted, vec.velocity(self));
  const askew = vec.wrap(2 * (vec.bearing(change) - self.rotation - self.thrustAngle)) / 2;
  return {
    rotation: vec.bearing(vent ?? wanted),
    thrustAngle: self.thrustAngle + askew,
    acceleration: vec.dot(change, vec.along(self.rotation + self.thrustAngle)),
  };
}
