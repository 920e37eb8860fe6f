# Pucks whose minds arise by variation and selection, as Lee Spector's Pucks allows with programs in Push.
#
# Here a program is a few expressions of the scenario language. They decide when to breed and when to fire, too.
format: 2
name: Pucks that evolve programs
about: Random programs steer, breed and fire, and those that find the vents take over.

knobs:
  mutation: { value: 0.5, min: 0, max: 1, about: Chance that a child's program is changed }
  nodeCost: { value: 0.000005, min: 0, max: 0.0001, about: Paid in each tick for each node of a program }

include:
  - scenario: library/pucks
    species: [vent, zapper, nursery, torpedo]
    set: { screenSize: 1200, nurseryThreshold: 20, maxVelocity: 40, maxRotationalVelocity: 0.1 }

world: { width: $screenSize, height: $screenSize, tileSize: 10 }

species:
  evolver:
    extend: active
    spotting: { kinds: [vent, zapper, active] }
    evolvedProgram: { maxNodes: 80, spawns: true, fires: true, mutation: $mutation, cost: $nodeCost }
    look: { colourBy: genes }

populate:
  - { species: vent, grid: { x: { from: 120, step: 240 }, y: { from: 120, step: 240 } } }
  - { species: zapper, grid: { x: { from: 240, step: 720 }, y: { from: 240, step: 720 } } }
  - { species: evolver, count: 60 }
  # While there are few pucks it adds ones with random programs.
  - { species: nursery, at: [480, 480], makes: evolver }

view:
  subject: evolution
  speed: 120
  scale: 0.6
  pictureAt: 600
  intro: >-
    Most random programs fire until they are empty, or never find a vent. Pucks of one colour have the same program.
    What will the first lasting family do?
  tries:
    - Pick a puck at a vent and read its program. Does it ever fire?
    - Copy a program into the scenario, and improve it by hand.
    - In the arena, set the pucks of now against those of tick 0.
