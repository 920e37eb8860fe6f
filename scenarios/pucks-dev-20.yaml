# A development world of Lee Spector's Pucks. A bond lasts one tick, so partners must keep agreeing to it.
format: 1
name: Pucks evolve to bond and share
about: Evolving pucks bond with those of a like eye, and feed those of a like core.

include:
  - scenario: library/pucks
    species: [bondevolver, vent, nursery]
    set: { screenSize: 1200, nurseryThreshold: 5, maxVelocity: 40 }

world: { width: $screenSize, height: $screenSize, tileSize: 10 }

populate:
  - { species: vent, grid: { x: { from: 100, step: 200 }, y: { from: 100, step: 200 } } }
  - { species: nursery, at: centre, makes: bondevolver }

view:
  subject: evolution
  speed: 60
  scale: 0.6
  pictureAt: 700
  intro: >-
    A bond lasts only while both pucks offer it afresh in every tick. Bonded pucks are joined by a line.
  tries:
    - Follow one puck through its bonds.
    - In Charts, pick a gene of the genome for the histogram.
