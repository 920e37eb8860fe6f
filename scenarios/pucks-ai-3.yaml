# A teaching world of Lee Spector's Pucks. The green puck, `user`, only coasts until it is given a script.
format: 1
name: 'Pucks lesson 3: steer by beacons'
about: Navigate by the beacons through the rooms to the vent.

include:
  - scenario: library/pucks
    species: [user, stone, vent, zapper, beacon, nursery]

world: { width: $screenSize, height: $screenSize, tileSize: 10 }

populate:
  - { species: beacon, namedByPlace: true, grid: { x: { from: 100, step: 200 }, y: { from: 100, step: 200 } } }
  # Inner walls
  - { species: stone, grid: { x: 400, y: { from: 0, to: 200, step: 20 } } }
  - { species: stone, grid: { x: 400, y: { from: 400, to: 800, step: 20 } } }
  - { species: stone, grid: { x: { from: 400, to: 600, step: 20 }, y: 400 } }
  # Outer walls
  - { species: stone, grid: { x: { from: 400, to: 780, step: 20 }, y: 0 } }
  - { species: stone, grid: { x: { from: 400, to: 780, step: 20 }, y: 799 } }
  - { species: stone, grid: { x: 0, y: { from: 0, to: 800, step: 20 } } }
  - { species: stone, grid: { x: 799, y: { from: 0, to: 800, step: 20 } } }
  - { species: vent, at: [600, 600] }
  - { species: zapper, at: [200, 600] }
  - { species: zapper, at: [600, 200] }
  - { species: nursery, at: [200, 200], makes: user }

lesson:
  goal: Lead the users through the rooms, and draw 10 energy from the vent in 3,000 ticks.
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
    A nursery makes a new user about every 50 ticks, and all of them run your script. The vent is two doorways away.
    Each pale beacon is named after the place where it stands.
  tries:
    - Work out where you are from a beacon's name and its offset.
    - Keep the number of the next waypoint in memory.
    - Lower nurseryThreshold to watch one user at a time.
