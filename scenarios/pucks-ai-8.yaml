# A teaching world of Lee Spector's Pucks. The green puck, `user`, only coasts until it is given a script.
# The layout is drawn from the seed.
format: 1
name: 'Pucks lesson 8: plan with a map'
about: Obtain a map, find yourself on it, get a key and reach a ventbox.

include:
  - scenario: library/pucks
    species: [user, donor, mapdonor, shooter, stone, vent, zapper, nursery, gate]
    set: { screenSize: 1600, maxVelocity: 40, torpedoEnergy: 0.02 }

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
  - { species: nursery, grid: *sites, deal: 1, makes: shooter }
  - { species: nursery, grid: *sites, deal: 1, makes: { species: donor, randomVelocity: 5, colour: '#4f7dff' } }
  - { species: nursery, grid: *sites, deal: 1, makes: { species: mapdonor, randomVelocity: 5 } }

lesson:
  goal: Use a map to reach a ventbox, and draw 5 energy from vents in 5,000 ticks.
  species: user
  ticks: 5000
  score: intake
  from: [vent]
  pass: 5

view:
  subject: lessons
  pauseOnStart: true
  speed: 60
  scale: 0.5
  intro: >-
    Pucks are slower here, so searching blind rarely pays. The pink ones hand out a map of the whole world, which
    arrives as self.memory.map.
  tries:
    - Find yourself on the map by the id of any stone in sight.
    - 'Plan once and keep the route in memory: reading the map is slow.'
