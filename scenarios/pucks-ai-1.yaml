# A teaching world of Lee Spector's Pucks. The green puck, `user`, only coasts until it is given a better behaviour.
format: 1
name: Pucks lesson 1
about: Avoid the zapper, find the vent beyond the wall, and keep feeding.

include:
  - scenario: library/pucks
    species: [user, stone, vent, zapper]

world: { width: $screenSize, height: $screenSize, tileSize: 10 }

populate:
  - { species: stone, grid: { x: 400, y: { from: 100, to: 480, step: 20 } } }
  - { species: vent, at: [600, 300] }
  - { species: zapper, at: [300, 300] }
  - { species: user, at: [200, 300] }

view: { speed: 60, scale: 0.8 }
