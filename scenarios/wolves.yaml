# Wolves, sheep and grass, as in the JuliaDynamics comparison of agent-based frameworks.
format: 1
name: Wolves and sheep
about: Sheep eat grass and wolves eat sheep, and the three populations chase one another.

knobs:
  sheepBreeding: { value: 0.4, min: 0, max: 1, about: Chance that a sheep splits in a tick }
  wolfBreeding: { value: 0.2, min: 0, max: 1, about: Chance that a wolf splits in a tick }
  grassEnergy: { value: 5, min: 1, max: 50, about: What a sheep gains from a tile of grass }
  sheepEnergy: { value: 13, min: 1, max: 100, about: 'What a wolf gains from a sheep, however fat' }
  regrowth: { value: 10, min: 1, max: 200, step: 1, unit: ticks, about: Time for eaten grass to come back }
  startSheep: { value: 1000, min: 0, max: 20000, step: 1, about: Sheep at the start }
  startWolves: { value: 500, min: 0, max: 20000, step: 1, about: Wolves at the start }
  side: { value: 100, min: 5, max: 500, step: 1, unit: tiles, about: Side of the world }

world: { width: $side, height: $side, edges: wall }

species:
  grass:
    tags: [vegetation]
    worth: 10
    edible: { energy: $grassEnergy }
    rooted: {}
    regrow: { after: $regrowth, grown: 0.5 }
    look: { shape: square, colourBy: energy, colour: '#1a241f', towards: '#2f6b3a', glyph: . }
  sheep:
    worth: 10
    # Founders hold from 1 to twice a meal.
    energy: { start: 1, startUpTo: 10 }
    wander: {}
    walk: { cost: 1 }
    graze: { eats: [grass], priority: random, oneATick: true }
    budding: { at: 0.000001, chance: $sheepBreeding }
    look: { shape: disc, size: 0.8, colour: '#eef3f7', glyph: s }
  # A wolf is a sheep with another diet.
  wolf:
    extend: sheep
    energy: { startUpTo: 26 }
    graze: { eats: [sheep], gain: $sheepEnergy }
    budding: { chance: $wolfBreeding }
    look: { shape: arrow, size: 1.3, colour: red, glyph: W, layer: 2 }

populate:
  - { species: grass, fill: true }
  - { species: sheep, count: $startSheep }
  - { species: wolf, count: $startWolves }

view:
  subject: ecology
  speed: 15
  pictureAt: 60
  intro: >-
    Grass feeds sheep and sheep feed wolves. In the plot, each peak of sheep is followed by one of wolves.
  tries:
    - Sweep away all the wolves. Are the sheep better off?
    - Build a wall down the middle, with one gap in it.
