# A development world of Lee Spector's Pucks. The opener only coasts. All that it does happens in two trades.
format: 1
name: A puck buys its way through a gate
about: An opener asks a chest for its key, pays a gate with it, and passes.

include:
  - scenario: library/pucks
    species: [opener, stone, vent, gate, chest]

world: { width: $screenSize, height: $screenSize, tileSize: 10 }

populate:
  # A room whose only way in is a gate
  - { species: stone, grid: { x: { from: 500, to: 700, step: 20 }, y: 300 } }
  - { species: stone, grid: { x: { from: 500, to: 700, step: 20 }, y: 500 } }
  - { species: stone, grid: { x: 500, y: { from: 300, to: 360, step: 20 } } }
  - { species: stone, grid: { x: 500, y: { from: 440, to: 500, step: 20 } } }
  - { species: stone, grid: { x: 700, y: { from: 300, to: 500, step: 20 } } }
  - { species: gate, at: [500, 400] }
  - { species: chest, at: [250, 430], inventory: [key] }
  - { species: vent, at: [600, 430], radius: 30 }
  - { species: opener, at: [100, 400], heading: 1.5707963267948966, velocity: [1, 0] }

view:
  subject: originals
  speed: 60
  scale: 0.8
  pictureAt: 100
  intro: >-
    Nothing changes hands unless both sides offer it. A dot in the middle of a puck shows that it holds something.
  tries:
    - Inspect the opener, and step through the moment when it gets the key.
    - Remove the chest. What happens at the gate?
