# A teaching world of Lee Spector's Pucks. The green puck, `user`, only coasts until it is given a script.
# The layout is drawn from the seed.
format: 1
name: 'Pucks lesson 5: explore a maze'
about: Explore an unknown maze for the vent.

include:
  - scenario: library/pucks
    species: [user, stone, vent, zapper, beacon, nursery]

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
  - { species: vent, grid: *sites, deal: 1 }
  - { species: zapper, grid: *sites, deal: 2 }

lesson:
  goal: Find the vent in an unknown maze, and draw 10 energy from it in 3,000 ticks.
  species: user
  ticks: 3000
  score: intake
  from: [vent]
  pass: 10

view:
  subject: lessons
  pauseOnStart: true
  speed: 60
  scale: 0.8
  intro: >-
    The walls, the vent and the zappers are drawn from the seed, so no fixed route will do.
  tries:
    - Restart with other seeds to see whether your script really explores.
    - Remember which beacons you have passed, and prefer new ones.
    - Offer what you know to other users, as a gift of memory.
