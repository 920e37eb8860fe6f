# A development world of Lee Spector's Pucks. Neither has anything to eat, so both starve at about tick 1,000.
format: 1
name: Pucks zigzag, start and stop
about: Two of the simplest behaviours. One zigzags, and one starts and stops.

include:
  - scenario: library/pucks
    species: [zigzag, startstop]

world: { width: $screenSize, height: $screenSize, tileSize: 10 }

populate:
  - { species: zigzag, at: [100, 250], heading: 1.52, velocity: [2, 0] }
  - { species: startstop, at: [100, 550], heading: 1.5707963267948966, velocity: [2, 0] }

view:
  subject: originals
  speed: 60
  scale: 0.8
  pictureAt: 120
  intro: >-
    A puck only proposes a thrust and a turn, and the world grants what its limits allow.
  tries:
    - Inspect the zigzag, and watch its memory change.
    - Raise maxRotationalVelocity.
