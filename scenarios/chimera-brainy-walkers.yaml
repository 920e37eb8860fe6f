# The jungle's animal, with a cell's feelers and brain in place of its turning genes.
#
# A sense writes readings, a mind turns them into an intent, and a way of moving obeys it. The brain is told that its
# body can turn by half a turn and cannot thrust, and knows nothing of tiles.
format: 1
name: 'Chimera: walkers with brains'
about: Grid walkers feel for plants and steer by a neural network, and soon outdo the blind ones that only turn at random.

include: [jungle]

species:
  thinker:
    extend: animal
    energy: { start: 150 }
    turnGenes: false
    feelers: { range: 6 }
    brain: { hidden: 8, memory: 1 }
    mutation: { kind: gaussian, spread: 0.15 }
    inheritedColour: {}
    look: { shape: cell, colour: purple, colourBy: nothing, rim: white, glyph: T, overlays: [feelers] }

populate:
  - { id: thinkers, species: thinker, count: 40, from: 300 }

view:
  subject: mixes
  speed: 60
  hide: [crowds]
  pictureAt: 1500
  intro: >-
    Two kinds of walker compete for the same plants. One turns at random, by its genes. The other comes later, feels its
    surroundings and steers by an inherited brain.
  tries:
    - Inspect a walker with a brain, and watch its inputs.
    - Switch off the system castFeelers, and see who wins then.
