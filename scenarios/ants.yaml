# An ant colony on a meadow.
#
# An ant senses only its own tile and the three in front of it. It has no compass and no map. Outbound ants mark the
# way home, laden ants mark the way to food, and both marks weaken the further an ant has come. So each scent slopes up
# towards its source, and a trail is simply where enough ants agree.
format: 1
name: Ants
about: A colony finds its food and builds trails to it, with nothing but two scents.

knobs:
  followScent: { value: true, about: "When off, the ants smell nothing" }
  trailStrength: { value: 32, min: 0, max: 255, step: 1, about: Strength of a fresh mark }
  fadeMoves:
    { value: 3, min: 0, max: 50, step: 1, about: Moves for each unit by which an ant's mark weakens; 0 is never }
  scentPeriod: { value: 8, min: 1, max: 100, step: 1, unit: ticks, about: Ticks between updates of the scents }
  driftThreshold: { value: 9, min: 8, max: 255, step: 1, about: Least scent that spreads }
  hungryLays: { value: toHome, choices: [toHome, toFood], about: The scent that a hungry ant marks with }
  movesPerFood: { value: 10, min: 1, max: 100, step: 1, about: Moves that one unit of food pays for }
  refillPeriod:
    { value: 1000, min: 0, max: 10000, step: 1, unit: ticks, about: Ticks between refills of the piles; 0 is never }
  maxAnts: { value: 100, min: 1, max: 5000, step: 1, about: "Size of the colony at the start, and its limit" }
  capacity: { value: 100, min: 1, max: 1000, step: 1, about: Most food that an ant can hold }
  hungerLevel: { value: 50, min: 0, max: 1000, step: 1, about: With less food than this an ant is hungry }
  bite: { value: 20, min: 1, max: 255, step: 1, about: Most food taken in one move }
  birthCost: { value: 20, min: 1, max: 1000, step: 1, about: Price of a new ant }
  strayChance: { value: 0.02, min: 0, max: 1, about: Chance of not looking ahead }
  turnChance: { value: 0.1, min: 0, max: 1, about: Chance of veering when unguided }
  turnAround: { value: true, about: Ants reverse at food and at home }

world: { width: 160, height: 120, edges: wall }

regions:
  piles: # 34, 43 and 57 tiles from the nest
    - { disc: [112, 70, 5] }
    - { disc: [44, 36, 5] }
    - { disc: [40, 100, 5] }

terrain:
  - wall:
      - { tiles: [96, 56, 2, 17] }
      - { tiles: [54, 44, 15, 2] }
      - { tiles: [56, 76, 8, 8] }
      - { tiles: [100, 24, 20, 4] }

# A scent is named for where it leads.
scents:
  toHome: { period: $scentPeriod, spreadsFrom: $driftThreshold, colour: "#2f6fe0", glow: 0.55 }
  toFood: { period: $scentPeriod, spreadsFrom: $driftThreshold, colour: "#ff6a1a", glow: 0.65 }

species:
  food:
    tags: [vegetation]
    edible: { energy: 255 }
    rooted: {}
    look: { shape: disc, colourBy: energy, colour: "#47803c", towards: "#8fd65a", glyph: "*" }
  nest:
    rooted: {}
    look: { shape: disc, size: 5, colour: "#8a5a30", rim: amber, glyph: H }
  ant:
    # One store is both an ant's cargo and its fuel.
    energy: { start: $capacity, max: $capacity }
    antennae: { scents: [toHome, toFood], smells: $followScent, home: [nest] }
    forager:
      homeScent: toHome
      foodScent: toFood
      hungryLays: $hungryLays
      hungerLevel: $hungerLevel
      strayChance: $strayChance
      turnChance: $turnChance
      turnAround: $turnAround
    walk: { cost: 1, payEvery: $movesPerFood }
    graze: { eats: [food], mouthful: $bite }
    marking: { strength: $trailStrength, fadeMoves: $fadeMoves }
    brood: { cost: $birthCost, limit: $maxAnts }
    look: { shape: ant, size: 2, colour: "#f3e7d6", glyph: a, overlays: [load] }

populate:
  - { species: nest, tile: [80, 60] }
  - { id: founders, species: ant, count: $maxAnts, tile: [80, 60] }
  - { species: food, in: piles, fill: true }
  - { species: food, in: piles, fill: true, topUp: true, every: $refillPeriod }

view:
  knobs: [followScent, trailStrength, fadeMoves, maxAnts, strayChance]
  subject: originals
  speed: 60
  intro: >-
    Blue scent leads home and orange scent leads to food. Ants with a green crumb are on their way back. Wait for a
    trail to form, then switch followScent off and watch it dissolve.
  pictureAt: 2200
  tries:
    - Paint a wall across a trail, and see how the colony gets round it.
    - Lay a false trail with the scent tool.
    - Rewind, change a knob, and compare the two runs in the chart.
