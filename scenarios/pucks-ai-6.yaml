# A teaching world of Lee Spector's Pucks. The green puck, `user`, only coasts until it is given a script.
# The layout is drawn from the seed.
format: 1
name: 'Pucks lesson 6: get a key from a donor'
about: Meet a donor to get a key, then open a ventbox.

include:
  - scenario: library/pucks
    species: [user, donor, stone, vent, zapper, beacon, nursery, gate]

world: { width: $screenSize, height: $screenSize, tileSize: 10 }

populate:
  - { species: beacon, namedByPlace: true, radius: 70, grid: { x: { from: 50, step: 100 }, y: { from: 50, step: 100 } } }
  # One wall of random place and length on every 200th row, and on every 200th column.
  - { species: stone, runs: { along: rows, apart: 200, step: 20, shortest: 100, longest: 399 } }
  - { species: stone, runs: { along: columns, apart: 200, step: 20, shortest: 100, longest: 399 } }
  # Entries that deal from one grid never get the same site.
  - species: nursery
    makes: user
    deal: 1
    grid: &sites { x: { from: 100, step: 200 }, y: { from: 100, step: 200 } }
  # A ventbox: a vent with stones at its corners and gates at its sides.
  - species: vent
    grid: *sites
    deal: 2
    with:
      - { species: stone, offsets: [[-50, -50], [50, -50], [-50, 50], [50, 50]] }
      - { species: gate, offsets: [[-50, 0], [50, 0], [0, -50], [0, 50]] }
  - { species: nursery, grid: *sites, deal: 1, makes: { species: donor, randomVelocity: 5 } }
  - { species: zapper, grid: *sites, deal: 2 }

lesson:
  goal: Get a key from a donor, open a ventbox, and draw 10 energy from vents in 5,000 ticks.
  species: user
  ticks: 5000
  score: intake
  from: [vent]
  pass: 10

view:
  subject: lessons
  pauseOnStart: true
  speed: 60
  scale: 0.8
  intro: >-
    Each vent is boxed in by gates. The salmon pucks are donors, and each gives its one key to the first puck that it
    touches.
  tries:
    - Wait near the donors' nursery, where their keys are still unspent.
    - Check self.inventory before you make for a gate.
