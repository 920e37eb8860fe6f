# A teaching world of Lee Spector's Pucks. The green puck, `user`, only coasts until it is given a script.
# Nothing here is random, so the idle user always dies at tick 308.
format: 1
name: 'Pucks lesson 2: dodge the zapper'
about: As lesson 1, but the user starts out drifting straight at the zapper.

include:
  - scenario: library/pucks
    species: [user, stone, vent, zapper]

world: { width: $screenSize, height: $screenSize, tileSize: 10 }

populate:
  - { species: stone, grid: { x: 400, y: { from: 100, to: 480, step: 20 } } }
  - { species: vent, at: [600, 300] }
  - { species: zapper, at: [300, 300] }
  - { species: user, at: [200, 300], heading: 1.5707963267948966, velocity: [0.1, 0] }

lesson:
  goal: Keep the user alive for 20,000 ticks, from a start that leads into the zapper.
  species: user
  ticks: 20000
  score: lifespan
  pass: 20000

view:
  subject: lessons
  pauseOnStart: true
  speed: 60
  scale: 0.8
  intro: >-
    The same world, but the user starts out drifting at the zapper, and nothing is left to chance. Left alone it dies
    at tick 308.
  tries:
    - Brake with a negative acceleration before you turn.
    - Turn thrustAngle to push sideways while you look ahead.
