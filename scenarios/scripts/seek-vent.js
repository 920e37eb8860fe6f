// Seek a vent: wander until one is in sight, then stay in its membrane, where it gives energy.
// It knows nothing of stones or zappers. That is yours to add.
function propose(self) {
  const vent = [...self.overlaps, ...self.sensed].find((other) => other.is('vent'));
  // Thrust acts along the heading, so this is the part of the velocity that it can change.
  const speed = vec.dot(vec.velocity(self), vec.along(self.rotation));
  if (!vent) {
    // Only `memory` lasts from one tick to the next.
    const course = (self.memory.course ?? self.rotation) + (Math.random() - 0.5) / 10;
    return { acceleration: 1.5 - speed, rotation: course, memory: { course } };
  }
  // The membranes touch at the sum of the radii, and the cores collide at half of that.
  const gap = vec.length(vent) - 0.75 * (self.radius + vent.radius);
  const facing = vec.dot(vec.unit(vent), vec.along(self.rotation));
  return { acceleration: Math.min(1.5, gap / 10) * facing - speed, rotation: vec.bearing(vent) };
}
