# All five worlds in one landscape.
#
# Each include places a whole scenario in a region, under a name of its own. It is stretched to fit, and its founders
# and food keep their density. After that there is only one world, and what makes it an ecosystem is the section
# `species` below, which says who else each creature eats.
format: 1
name: Ecotone
about: Five worlds share one landscape, and feed on one another where they meet.

# A tile is 10 units, which makes a grid walker about the size of a cell.
world: { width: 1400, height: 880, edges: wrap, tileSize: 10 }

regions:
  forest: { tiles: [2, 2, 60, 36], colour: '#1f6b4a' }
  plain: { tiles: [2, 46, 52, 40], colour: '#9a7c2c' }
  pond: { circle: [740, 650, 215], colour: '#2f7fd0' }
  meadow: { tiles: [64, 0, 76, 54] }
  springs: { circle: [1180, 700, 170], colour: '#7a3f6a' }

include:
  - scenario: jungle
    as: jungle
    in: forest
    set: { jungleX: 36, jungleY: 8, jungleWidth: 28, jungleHeight: 13, startEnergy: 300, populate.founders.count: 50 }
  # Jungle animals would outbreed the savanna's, so they are kept off the plain. Its own herds come and go.
  - scenario: savanna
    as: savanna
    in: plain
    border: [jungle/animal]
    set: { grassPerDay: 4, startAnimalCount: 200 }
  - { scenario: ants, as: ants, in: meadow, set: { refillPeriod: 400, populate.founders.count: 400 } }
  # Cells cannot leave the water, but anything may wade in.
  - scenario: cells
    as: pond
    in: pond
    border: [pond/cell]
    set: { startCells: 100, foodTrials: 90, daughterOffset: 30, senseRange: 60 }
  - scenario: library/pucks
    as: pucks
    species: [swarmer, vent, zapper, nursery]
    set: { nurseryThreshold: 6, costOfLiving: 0.002 }

# A name with a slash changes an included species.
species:
  jungle/animal:
    graze: { eats: [jungle/plant, pond/food] }
    corpse: { lasts: 40, flesh: 20 }
    look: { size: 1.35 }
  savanna/animal:
    graze: { eats: [savanna/grass, jungle/plant, pond/food] }
    look: { size: 1.2 }
  pond/cell:
    feelers: { creatures: [pond/cell, jungle/animal, savanna/animal, ants/ant, pucks/swarmer] }
    bite: { prey: [pond/cell, jungle/animal, savanna/animal] }
  ants/ant:
    graze: { eats: [ants/food, jungle/plant], scavenges: [jungle/animal] }
  pucks/swarmer:
    graze: { eats: [savanna/animal, jungle/animal, ants/food], mouthful: 0.3 }
    gun: false
    multiply: { chance: 0.004 } # so a well-fed pack grows, and the nursery only restarts it
    solid: { blocks: [puck, pond/cell] } # its prey passes through it

populate:
  - { species: pucks/nursery, at: [1180, 700], makes: pucks/swarmer }
  - { species: pucks/swarmer, count: 5, in: springs }
  - { species: pucks/vent, at: [1075, 640] }
  - { species: pucks/vent, at: [1265, 785] }
  - { species: pucks/zapper, at: [1275, 620], radius: 36 }

view:
  knobs: [jungle/plantEnergy, savanna/grassPerDay, ants/trailStrength, pond/foodEnergy]
  subject: mixes
  featured: true
  speed: 30
  logScale: true
  hide: [sight, crowds]
  intro: >-
    A jungle, an ant meadow, a savanna and a pond of cells, with green pucks hunting across them all. Cells bite what
    wades in, and ants carry off the dead. Open the food web to see who lives on whom, or add a world of your own.
  pictureAt: 400
  tries:
    - Open the food web to see who lives on whom.
    - Wall off the pond, and chart what happens outside it.
    - Use the World tool to add a flock or a second colony.
