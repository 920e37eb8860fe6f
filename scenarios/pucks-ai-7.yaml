# A teaching world of Lee Spector's Pucks. The green puck, `user`, only coasts until it is given a script.
# The layout is drawn from the seed.
format: 1
name: 'Pucks lesson 7: search under fire'
about: As lesson 6, but with no landmarks, and under fire.

include:
  - scenario: library/pucks
    species: [user, donor, shooter, stone, vent, zapper, nursery, gate]
    set: { screenSize: 1600 }

world: { width: $screenSize, height: $screenSize, tileSize: 10 }

populate:
  # One wall of random place and length on every 200th row, and on every 200th column.
  - { species: stone, runs: { along: rows, apart: 200, step: 20, shortest: 100, longest: 699 } }
  - { species: stone, runs: { along: columns, apart: 200, step: 20, shortest: 100, longest: 399 } }
  # Entries that deal from one grid never get the same site.
  - species: nursery
    makes: user
    deal: 1
    grid: &sites { x: { from: 100, step: 200 }, y: { from: 100, step: 200 } }
  # A ventbox: a vent with stones at its corners and gates at its sides.
  - species: vent
    grid: *sites
    deal: 4
    with:
      - { species: stone, offsets: [[-50, -50], [50, -50], [-50, 50], [50, 50]] }
      - { species: gate, offsets: [[-50, 0], [50, 0], [0, -50], [0, 50]] }
  - { species: zapper, grid: *sites, deal: 8 }
  - { species: nursery, grid: *sites, deal: 4, makes: shooter }
  - { species: nursery, grid: *sites, deal: 4, makes: { species: donor, randomVelocity: 5, colour: '#4f7dff' } }

lesson:
  goal: Under fire and with no beacons, draw 10 energy from vents in 5,000 ticks.
  species: user
  ticks: 5000
  score: intake
  from: [vent]
  pass: 10

view:
  subject: lessons
  pauseOnStart: true
  speed: 60
  scale: 0.5
  intro: >-
    The world is four times as large, nothing tells you where you are, and the red pucks shoot. The blue ones carry
    keys.
  tries:
    - Add up your velocity in memory to know how far you have come.
    - A torpedo kills at a touch. Dodge anything for which is('torpedo') holds.
