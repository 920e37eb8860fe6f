// Coast: no thrust, and face the way that you are going.
// `propose` is called once a tick for each creature. It is given what the creature perceives, and returns its wishes.
function propose(self) {
  return { rotation: self.bearing(self.vx, self.vy) };
}
