# It needs the plugin beside it: ecotone run examples/winter.yaml --plugin examples/torpor.js
format: 2
name: Winter
about: With nothing to eat, the fish that fall torpid outlast those that swim on.

world: { width: 400, height: 400 }

species:
  restless:
    energy: { start: 100, upkeep: 0.02 }
    wander: { turn: 0.3 }
    swim: { density: 1 }
  sleepy:
    extend: restless
    torpor: { below: 60 }

populate:
  - { species: restless, count: 20 }
  - { species: sleepy, count: 20 }
