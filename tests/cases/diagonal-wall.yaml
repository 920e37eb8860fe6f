# A wall drawn corner to corner. Everything starts below it.
format: 1
world: { width: 20, height: 20, edges: wall }
terrain: [{ wall: { path: [[0, 0], [19, 19]], margin: 0 } }]
scents: { smell: { period: 1 } }
species:
  walker: { energy: { start: 1 }, wander: {}, walk: { cost: 0 } }
  flier: { wander: {}, fly: { speed: 1 } }
populate:
  - { species: walker, count: 200, in: { tiles: [1, 12, 6, 6] } }
  - { species: flier, count: 200, in: { tiles: [1, 12, 6, 6] } }
