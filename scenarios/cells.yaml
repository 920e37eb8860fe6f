# Jathrone's "Divide".
#
# Each cell feels along eight rays, and a small neural network turns what it felt in the last three ticks into a thrust
# and a turn. Nobody trains the networks. Cells that happen to steer into food divide sooner, and that is all.
format: 1
name: Cells
about: Cells with tiny brains swim, eat, bite and divide, and slowly get better at it.

knobs:
  friction: { value: 0.0009765625, min: 9.5367431640625e-7, max: 0.5, about: Drag of the water }
  density: { value: 0.0001, min: 0.00001, max: 0.0002, about: What thrust costs for each unit of size }
  upkeep: { value: 0.01, min: 0, max: 0.1, about: Cost of a tick of life }
  foodTrials: { value: 10, min: 0, max: 2000, step: 1, about: Tries a tick at adding food }
  foodChance: { value: 0.1, min: 0, max: 1, about: Chance that each try succeeds }
  foodEnergy: { value: 1, min: 0.1, max: 1.9, about: Energy in one food }
  foodRadius: { value: 5, min: 1, max: 20, about: How big food is to a feeler }
  startEnergy: { value: 10, min: 2, max: 200, about: Energy of every new cell }
  divideEnergy: { value: 50, min: 20, max: 200, about: A cell divides once it has more than this }
  daughterOffset: { value: 100, min: 0, max: 200, about: How far along each axis a daughter lands }
  maxAcceleration: { value: 2, min: 0.1, max: 5, about: Strongest thrust }
  maxTurn: { value: 0.3, min: 0.01, max: 1, unit: radians, about: Sharpest turn }
  senseRange: { value: 80, min: 20, max: 200, about: Length of a feeler }
  biteFraction: { value: 0.2, min: 0, max: 0.5, about: A bite as a share of the biter's energy }
  swallowEnergy: { value: 2, min: 0, max: 10, about: A victim with less is swallowed whole }
  mutationBlend: { value: 0.05, min: 0, max: 1, about: How far a daughter's weights move towards random ones }
  # The original has none of the next four choices. Their defaults keep its rules.
  whoIsBitten: { value: younger, choices: [younger, smaller, anyone], about: Which cells a cell may bite }
  angularMomentum: { value: 0, min: 0, max: 0.99, about: Share of its spin that a cell keeps each tick }
  mutation: { value: blend, choices: [blend, gaussian], about: Blending shrinks the weights; Gaussian noise does not }
  mutationSpread: { value: 0.03, min: 0, max: 1, about: Standard deviation of Gaussian mutation }
  brainSize: { value: 30, min: 1, max: 256, step: 1, about: Neurons in the hidden layer }
  startCells: { value: 20, min: 1, max: 5000, step: 1, about: Number of founders }
  startFood: { value: 1000, min: 0, max: 200000, step: 1, about: Food at the start }
  width: { value: 1280, min: 300, max: 20000, step: 1, about: Width of the world }
  height: { value: 720, min: 300, max: 20000, step: 1, about: Height of the world }

world: { width: $width, height: $height, edges: wrap, tileSize: 10 } # tiles matter only to walls and to visitors from other worlds

species:
  food:
    tags: [vegetation]
    worth: 8
    edible: { energy: $foodEnergy }
    size: { radius: $foodRadius }
    look: { shape: disc, colour: "#aec567", size: 0.7, opacity: 0.55, glyph: . }
  cell:
    # In a mixed world one unit of a cell's energy counts as 8 of a jungle animal's.
    worth: 8
    energy: { start: $startEnergy, upkeep: $upkeep, dies: belowZero }
    size: { radius: 2, growsWithEnergy: true }
    # A sense, a mind and a way of moving. Each could be swapped for another without the others knowing.
    feelers: { range: $senseRange, creatures: [cell] }
    brain: { hidden: $brainSize, memory: 3 }
    swim:
      maxThrust: $maxAcceleration
      maxTurn: $maxTurn
      friction: $friction
      density: $density
      angularMomentum: $angularMomentum
    graze: { eats: [food], priority: oldest }
    bite: { prey: [cell], victims: $whoIsBitten, fraction: $biteFraction, swallowBelow: $swallowEnergy }
    division: { above: $divideEnergy, offset: $daughterOffset }
    mutation: { kind: $mutation, blend: $mutationBlend, spread: $mutationSpread }
    inheritedColour: { drift: 10 }
    look: { shape: cell, colour: pink, rim: "#e8eef3", glyph: O, overlays: [feelers] }

populate:
  - { id: founders, species: cell, count: $startCells }
  - { id: firstFood, species: food, count: $startFood }
  - { id: moreFood, species: food, every: 1, count: $foodTrials, chance: $foodChance }

view:
  knobs: [foodEnergy, divideEnergy, senseRange, mutationSpread]
  subject: originals
  pauseOnStart: true
  speed: 30
  logScale: true
  intro: >-
    Each cell is steered by a small inherited brain, fed by eight feelers. A cell that has eaten enough divides, and its
    daughters keep nearly its colour. Run 20,000 ticks, and see how few families are left.
  pictureAt: 1200
  tries:
    - Open the tree, pick a living cell, and watch its brain at work.
    - Drive a cell yourself. Can you outlive the others?
    - Keep a cell from a late generation, and drop it into a new pond.
