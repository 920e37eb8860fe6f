# Divide's cells, with a small program in place of the brain.
#
# A program is four expressions: a turn, a thrust and two numbers to remember. Founders get random ones, and half of all
# daughters have one part changed. Unlike a brain's weights, the result can be read: pick a cell and look.
format: 2
name: Cells that evolve programs
about: Each cell is steered by a few inherited expressions, which you can read and copy.

knobs:
  mutation: { value: 0.5, min: 0, max: 1, about: Chance that a daughter's program is changed }
  nodeCost: { value: 0.0001, min: 0, max: 0.002, about: Paid in each tick for each node of a program }
  food: { value: 1.2, min: 0, max: 5, about: New food in a tick }

world: { width: 1280, height: 720, edges: wrap, tileSize: 10 }

species:
  food:
    tags: [vegetation]
    worth: 8
    edible: { energy: 4 }
    size: { radius: 10 }
    look: { shape: disc, colour: "#aec567", size: 0.5, opacity: 0.55, glyph: . }
  cell:
    worth: 8
    energy: { start: 6, upkeep: 0.04, dies: belowZero }
    size: { radius: 2, growsWithEnergy: true }
    feelers: { count: 8, range: 80, creatures: [cell] }
    evolvedProgram: { maxNodes: 60, memory: 2, mutation: $mutation, cost: $nodeCost }
    swim: { maxThrust: 2, maxTurn: 0.3 }
    graze: { eats: [food] }
    division: { above: 12, offset: 30 }
    inheritedColour: { drift: 10 }
    look: { shape: cell, colour: pink, rim: "#e8eef3", glyph: O }

populate:
  - { species: cell, count: 100 }
  - { species: food, count: 300 }
  - { species: food, every: 1, count: = $food }

view:
  subject: evolution
  speed: 120
  pictureAt: 1200
  intro: >-
    Nobody wrote these cells' programs. The founders' are random, and those that happen to steer into food divide sooner.
    Will what is left after 5,000 ticks make sense to you?
  tries:
    - Pick a cell and read its program. Feeler 0 points ahead, and the rest go round clockwise.
    - Raise nodeCost, and chart meanProgramNodes.
    - In the arena, set the cells of now against those of tick 0.
