# The savanna's rules on a plain large enough that animals always find mates.
# All the rules are in savanna-classic; an include takes them whole, with other values for the knobs.
format: 1
name: Savanna
about: Herds breed in the rich middle of a wide plain, and their genes for turning drift with them.

include:
  - scenario: savanna-classic
    set:
      width: 60
      height: 42
      startAnimalCount: 300
      startEnergy: 100
      moveEnergy: 2
      grassEnergy: 40
      grassPerDay: 8
      energyPassedToChild: 0.25
      jungleRatio: 0.25
      dayLength: 80

view:
  subject: originals
  tickLength: $dayLength
  intro: >-
    Two animals that meet with energy to spare have a child, whose 32 turning genes are drawn from both. Red animals
    are hungry. Zoom in, and a number marks each shared tile, where the strongest eats and the two strongest breed.
  pictureAt: 300
  tries:
    - Name an animal, and follow it until it dies.
    - Lower the energy in grass, and chart meanLifespan.
    - Colour by genes, and look for herds that walk straighter.
