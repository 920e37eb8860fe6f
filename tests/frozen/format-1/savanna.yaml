# The savanna's rules on a plain large enough that animals always find mates.
# All the rules are in savanna-classic; an include takes them whole, with other values for the knobs.
format: 1
name: Savanna
about: Herds breed in the rich middle of a wide plain, and their genes for turning drift with them.

include:
  - scenario:
      format: 1
      name: Savanna (classic)
      about: Ten animals on a hundred tiles. Will any two meet often enough to found a colony?
      knobs:
        grassEnergy:
          value: 70
          min: 0
          max: 1000
          about: Energy in one tuft of grass
        moveEnergy:
          value: 10
          min: 0
          max: 1000
          about: Cost of a day's move
        startEnergy:
          value: 100
          min: 1
          max: 10000
          about: Energy of each founder; breeding takes more than half of it
        energyPassedToChild:
          value: 0.5
          min: 0.01
          max: 0.99
          step: 0.01
          about: Share of its energy that each parent gives
        jungleRatio:
          value: 0.3
          min: 0
          max: 1
          step: 0.01
          about: The jungle's side as a share of the world's
        dayLength:
          value: 1000
          min: 10
          max: 1000
          step: 1
          unit: ms
          about: Time between days on screen; the rules ignore it
        startAnimalCount:
          value: 10
          min: 2
          max: 1000
          step: 1
          about: Number of founders
        width:
          value: 10
          min: 2
          max: 1000
          step: 1
          unit: tiles
          about: Width of the world
        height:
          value: 10
          min: 2
          max: 1000
          step: 1
          unit: tiles
          about: Height of the world
        grassPerDay:
          value: 1
          min: 0
          max: 1000
          step: 1
          about: Tufts a day in the jungle, and as many anywhere
      world:
        width: $width
        height: $height
        edges: wrap
      regions:
        jungle:
          centred: $jungleRatio
          colour: lime
      species:
        grass:
          tags:
            - vegetation
          edible:
            energy: $grassEnergy
          rooted: {}
          look:
            shape: tuft
            colour: lime
            size: 0.7
            opacity: 0.85
            glyph: '"'
        animal:
          energy:
            start: $startEnergy
            lastChance: false
          genePool:
            size: 32
          walk:
            cost: $moveEnergy
          graze:
            eats:
              - grass
            priority: strongest
          mating:
            bar: 0.5
            roundDown: true
            gift: $energyPassedToChild
          look:
            shape: drop
            size: 0.9
            colourBy: energy
            colour: red
            towards: "#ffe9a8"
            glyph: A
            overlays:
              - crowds
      populate:
        - id: founders
          species: animal
          count: $startAnimalCount
        - id: jungleGrass
          species: grass
          every: 1
          count: $grassPerDay
          tries: 50
          in: jungle
        - id: worldGrass
          species: grass
          every: 1
          count: $grassPerDay
          tries: 50
      view:
        tickLength: $dayLength
        pictureAt: 8
        intro: Animals breed only when two with energy to spare stand on one tile. On so small a map, luck decides whether they
          meet in time.
        tries:
          - Try a few seeds, and count the colonies that last.
          - Rewind to just before the last animal dies, and place a mate beside it.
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
  tickLength: $dayLength
  intro: >-
    Two animals that meet with energy to spare have a child, whose 32 turning genes are drawn from both. Red animals are
    hungry. Zoom in, and a number marks each shared tile, where the strongest eats and the two strongest breed.
  pictureAt: 300
  tries:
    - Name an animal, and follow it until it dies.
    - Lower the energy in grass, and chart meanLifespan.
    - Colour by genes, and look for herds that walk straighter.
