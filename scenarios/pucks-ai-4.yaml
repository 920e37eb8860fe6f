# A teaching world of Lee Spector's Pucks. The green puck, `user`, only coasts until it is given a script.
format: 1
name: 'Pucks lesson 4: pay the gate'
about: Request the key from the chest, pay the gate, and reach the vent.

include:
  - scenario: library/pucks
    species: [user, stone, vent, zapper, beacon, nursery, gate, chest]

world: { width: $screenSize, height: $screenSize, tileSize: 10 }

populate:
  - { species: beacon, namedByPlace: true, grid: { x: { from: 100, step: 200 }, y: { from: 100, step: 200 } } }
  # A room whose only way in is a gate
  - { species: stone, grid: { x: { from: 500, to: 700, step: 20 }, y: 300 } }
  - { species: stone, grid: { x: { from: 500, to: 700, step: 20 }, y: 500 } }
  - { species: stone, grid: { x: 500, y: { from: 300, to: 360, step: 20 } } }
  - { species: stone, grid: { x: 500, y: { from: 440, to: 500, step: 20 } } }
  - { species: stone, grid: { x: 700, y: { from: 300, to: 500, step: 20 } } }
  - { species: gate, at: [500, 400] }
  - { species: chest, at: [250, 430], inventory: [key] }
  - { species: vent, at: [600, 430], radius: 30 }
  - { species: zapper, at: [200, 600] }
  - { species: zapper, at: [600, 200] }
  - { species: nursery, at: [200, 200], makes: user }

lesson:
  goal: Open the gate, and draw 8 energy from the vent in 3,000 ticks.
  species: user
  ticks: 3000
  score: intake
  from: [vent]
  pass: 8

view:
  subject: lessons
  pauseOnStart: true
  speed: 60
  scale: 0.8
  intro: >-
    The vent is in a room whose gate opens for a key, and the chest holds just one. Nothing changes hands unless both
    sides make offers that match.
  tries:
    - Start from the script that trades a key, and add steering.
    - The gate stays open for 100 ticks. How many users can you get through?
