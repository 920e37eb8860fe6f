# It needs the plugin beside it: ecotone run examples/rock-pool.yaml --plugin examples/starfish.js
format: 2
name: Rock pool
about: Starfish on one side of a reef eat mussels, and shed larvae that soon die.

world: { width: 60, height: 40, edges: wall }
terrain: [{ wall: { tiles: [40, 0, 1, 40] } }]

species:
  mussel:
    edible: { energy: 10 }
    look: { colour: blue }
  starfish:
    energy: { start: 100, upkeep: 0.05 }
    size: { radius: 2 }
    wander: { turn: 0.3 }
    crawl: {}
    engulf: { eats: [mussel] }
    shed: { larva: larva }
    look: { shape: star, colour: orange }
  larva:
    energy: { upkeep: 1 }
    wander: {}
    fly: { speed: 0.5 }

populate:
  - { species: starfish, count: 6, in: { tiles: [0, 0, 40, 40] } }
  - { species: mussel, count: 200 }
  - { species: mussel, every: 5 }

view: { colourBy: meals }
