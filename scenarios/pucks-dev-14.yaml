# A development world of Lee Spector's Pucks. The nursery stops once there are ten, so the rest are their descendants.
format: 1
name: Pucks multiply from vent to vent
about: Pucks that only coast and copy themselves spread over a grid of vents.

include:
  - scenario: library/pucks
    species: [spawner, vent, nursery]
    set: { screenSize: 2000, nurseryThreshold: 10 }

world: { width: $screenSize, height: $screenSize, tileSize: 10 }

populate:
  - { species: vent, grid: { x: { from: 100, step: 200 }, y: { from: 100, step: 200 } } }
  - { species: nursery, at: centre, makes: spawner }

view:
  subject: evolution
  speed: 60
  scale: 0.4
  pictureAt: 1000
  intro: >-
    These pucks cannot steer. Those that happen to drift over vents live long enough to leave copies.
  tries:
    - Raise costOfLiving until they die out.
    - Colour by lineage, and see how few founders are left.
