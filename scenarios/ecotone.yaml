# All five worlds in one landscape.
#
# Each include places a whole scenario in a region, under a name of its own. It is stretched to fit, and its founders
# and food keep their density. After that there is only one world, and what makes it an ecosystem is the section
# `species` below, which says who else each creature eats.
format: 1
name: Ecotone
about: Five worlds share one landscape, and feed on one another where they meet.

# A tile is 10 units, which makes a grid walker about the size of a cell.
world: { width: 1600, height: 1100, edges: wall, tileSize: 10 }

regions:
  forest: { tiles: [0, 0, 70, 40] }
  plain: { tiles: [0, 68, 56, 42], colour: '#8a7430' }
  pond: { circle: [1230, 860, 235], colour: '#2f7fd0' }
  meadow: { tiles: [76, 0, 84, 62] }
  springs: { rect: [200, 420, 760, 660] }

include:
  - { scenario: jungle, as: jungle, in: forest, set: { junglePlantsPerDay: 1, jungleWidth: 24, jungleX: 38 } }
  # Jungle animals would outbreed the savanna's, so they are kept off the plain. Its own herds come and go.
  - scenario: savanna
    as: savanna
    in: plain
    border: [jungle/animal]
    set: { grassPerDay: 4, startAnimalCount: 200 }
  - { scenario: ants, as: ants, in: meadow, set: { refillPeriod: 500 } }
  # Cells cannot leave the water, but anything may wade in.
  - scenario: cells
    as: pond
    in: pond
    border: [pond/cell]
    set: { startCells: 80, foodTrials: 100, daughterOffset: 30 }
  - { scenario: library/pucks, as: pucks, species: [swarmer, vent, zapper, nursery], set: { nurseryThreshold: 7 } }

species:
  jungle/animal:
    graze: { eats: [jungle/plant, pond/food] }
    corpse: { lasts: 60, flesh: 20 }
  savanna/animal:
    graze: { eats: [savanna/grass, jungle/plant] }
  pond/cell:
    feelers: { creatures: [pond/cell, jungle/animal, savanna/animal, ants/ant] }
    bite: { prey: [pond/cell, jungle/animal, savanna/animal] }
  ants/ant:
    graze: { eats: [ants/food, jungle/plant], scavenges: [jungle/animal] }
  pucks/swarmer:
    graze: { eats: [savanna/animal, jungle/animal], mouthful: 0.1 }

populate:
  - { species: pucks/nursery, at: [760, 760], makes: pucks/swarmer }
  - { species: pucks/vent, at: [330, 540] }
  - { species: pucks/vent, at: [820, 1010] }
  - { species: pucks/zapper, at: [640, 530], radius: 36 }

view:
  featured: true
  speed: 30
  logScale: true
  hide: [sight, crowds]
  intro: >-
    A jungle, an ant meadow, a savanna and a pond of cells, with green pucks hunting between them. Cells bite whatever
    wades in, and ants carry off the dead. Open the food web to see who lives on whom, or add a world of your own.
