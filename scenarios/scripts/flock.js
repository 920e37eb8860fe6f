// Flock: match the course of those in sight, drift towards them, and keep clear of whatever is too close.
// Positions are offsets from this creature, so a sighting can be used as a vector.
function propose(self) {
  const others = self.sensed.filter((other) => other.mobile);
  const crowding = self.sensed.filter((other) => other.solid && vec.length(other) < self.radius + other.radius);
  const course = vec.add(
    vec.along(self.rotation),
    vec.cap(vec.mean(others.map(vec.velocity)), 1),
    vec.cap(vec.mean(others), 0.5),
    vec.scale(vec.unit(vec.mean(crowding)), -2),
    vec.along(Math.random() * 2 * Math.PI, 0.2),
  );
  return { acceleration: 0.3, rotation: vec.bearing(course) };
}
