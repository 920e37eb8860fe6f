# A small world to start from. A # begins a comment, and indentation is by spaces.
format: 2
name: My world
about: Rabbits wander over a meadow, eat clover and breed.

# Each knob becomes a slider. Write $name to use its value.
knobs:
  cloverEnergy: { value: 20, min: 1, max: 100, about: Energy in one leaf }

world: { width: 60, height: 40, edges: wrap }

regions:
  meadow: { disc: [30, 20, 12], colour: green }

# A species is a list of traits. One that moves needs a mind (here wander) and a way of moving (here walk).
species:
  clover:
    edible: { energy: $cloverEnergy }
    rooted: {}
    look: { shape: leaf, colour: green }
  rabbit:
    energy: { start: 100 }
    wander: { turn: 0.8 }
    # For a mind of your own, take away wander and put this in its place:
    # script:
    #   source: |
    #     function propose(self) {
    #       return { rotation: self.rotation + Math.random() - 0.5 };
    #     }
    walk: { cost: 1 }
    graze: { eats: [clover] }
    budding: { at: 150 }
    look: { colour: white }

# An entry with `every` goes on placing as the world runs. The others place the founders.
populate:
  - { species: rabbit, count: 20, in: meadow }
  - { species: clover, count: 100, in: meadow }
  - { species: clover, every: 1, count: 3, in: meadow }
