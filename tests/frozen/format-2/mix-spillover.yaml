# One illness in two worlds. Neither was written with it in mind: a part from the library is laid over both.
#
# The two herds are fenced in, and never meet. But each grazes round a pile that the ants visit.
format: 2
name: 'Mix: an illness jumps species'
about: An illness jumps from a herd to the ants, who carry it along their trails to another herd.

world: { width: 160, height: 120, edges: wall }

regions:
  westPlain: { tiles: [ 14, 10, 42, 32 ], colour: '#9a7c2c' }
  eastPlain: { tiles: [ 104, 56, 42, 32 ], colour: '#9a7c2c' }

include:
  - scenario:
      format: 1
      name: Ants
      about: A colony finds its food and builds trails to it, with nothing but two scents.
      knobs:
        followScent:
          value: true
          about: When off, the ants smell nothing
        trailStrength:
          value: 32
          min: 0
          max: 255
          step: 1
          about: Strength of a fresh mark
        fadeMoves:
          value: 3
          min: 0
          max: 50
          step: 1
          about: Moves for each unit by which an ant's mark weakens; 0 is never
        scentPeriod:
          value: 8
          min: 1
          max: 100
          step: 1
          unit: ticks
          about: Ticks between updates of the scents
        driftThreshold:
          value: 9
          min: 8
          max: 255
          step: 1
          about: Least scent that spreads
        hungryLays:
          value: toHome
          choices:
            - toHome
            - toFood
          about: The scent that a hungry ant marks with
        movesPerFood:
          value: 10
          min: 1
          max: 100
          step: 1
          about: Moves that one unit of food pays for
        refillPeriod:
          value: 1000
          min: 0
          max: 10000
          step: 1
          unit: ticks
          about: Ticks between refills of the piles; 0 is never
        maxAnts:
          value: 100
          min: 1
          max: 5000
          step: 1
          about: Size of the colony at the start, and its limit
        capacity:
          value: 100
          min: 1
          max: 1000
          step: 1
          about: Most food that an ant can hold
        hungerLevel:
          value: 50
          min: 0
          max: 1000
          step: 1
          about: With less food than this an ant is hungry
        bite:
          value: 20
          min: 1
          max: 255
          step: 1
          about: Most food taken in one move
        birthCost:
          value: 20
          min: 1
          max: 1000
          step: 1
          about: Price of a new ant
        strayChance:
          value: 0.02
          min: 0
          max: 1
          about: Chance of not looking ahead
        turnChance:
          value: 0.1
          min: 0
          max: 1
          about: Chance of veering when unguided
        turnAround:
          value: true
          about: Ants reverse at food and at home
      world:
        width: 160
        height: 120
        edges: wall
      regions:
        piles:
          - disc:
              - 112
              - 70
              - 5
          - disc:
              - 44
              - 36
              - 5
          - disc:
              - 40
              - 100
              - 5
      terrain:
        - wall:
            - tiles:
                - 96
                - 56
                - 2
                - 17
            - tiles:
                - 54
                - 44
                - 15
                - 2
            - tiles:
                - 56
                - 76
                - 8
                - 8
            - tiles:
                - 100
                - 24
                - 20
                - 4
      scents:
        toHome:
          period: $scentPeriod
          spreadsFrom: $driftThreshold
          colour: "#2f6fe0"
          glow: 0.55
        toFood:
          period: $scentPeriod
          spreadsFrom: $driftThreshold
          colour: "#ff6a1a"
          glow: 0.65
      species:
        food:
          tags:
            - vegetation
          edible:
            energy: 255
          rooted: {}
          look:
            shape: disc
            colourBy: energy
            colour: "#47803c"
            towards: "#8fd65a"
            glyph: "*"
        nest:
          rooted: {}
          look:
            shape: disc
            size: 5
            colour: "#8a5a30"
            rim: amber
            glyph: H
        ant:
          energy:
            start: $capacity
            max: $capacity
          antennae:
            scents:
              - toHome
              - toFood
            smells: $followScent
            home:
              - nest
          forager:
            homeScent: toHome
            foodScent: toFood
            hungryLays: $hungryLays
            hungerLevel: $hungerLevel
            strayChance: $strayChance
            turnChance: $turnChance
            turnAround: $turnAround
          walk:
            cost: 1
            payEvery: $movesPerFood
          graze:
            eats:
              - food
            mouthful: $bite
          marking:
            strength: $trailStrength
            fadeMoves: $fadeMoves
          brood:
            cost: $birthCost
            limit: $maxAnts
          look:
            shape: ant
            size: 2
            colour: "#f3e7d6"
            glyph: a
            overlays:
              - load
      populate:
        - species: nest
          tile:
            - 80
            - 60
        - id: founders
          species: ant
          count: $maxAnts
          tile:
            - 80
            - 60
        - species: food
          in: piles
          fill: true
        - species: food
          in: piles
          fill: true
          topUp: true
          every: $refillPeriod
      view:
        knobs:
          - followScent
          - trailStrength
          - fadeMoves
          - maxAnts
          - strayChance
        subject: originals
        speed: 60
        intro: Blue scent leads home and orange scent leads to food. Ants with a green crumb are on their way back. Wait for a
          trail to form, then switch followScent off and watch it dissolve.
        pictureAt: 2200
        tries:
          - Paint a wall across a trail, and see how the colony gets round it.
          - Lay a false trail with the scent tool.
          - Rewind, change a knob, and compare the two runs in the chart.
    as: colony
  - scenario:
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
              subject: originals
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
        subject: originals
        tickLength: $dayLength
        intro: Two animals that meet with energy to spare have a child, whose 32 turning genes are drawn from both. Red animals
          are hungry. Zoom in, and a number marks each shared tile, where the strongest eats and the two strongest
          breed.
        pictureAt: 300
        tries:
          - Name an animal, and follow it until it dies.
          - Lower the energy in grass, and chart meanLifespan.
          - Colour by genes, and look for herds that walk straighter.
    as: west
    in: westPlain
    border: [ west/animal ]
    set: { species.animal.look.size: 2 }
  - scenario:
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
              subject: originals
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
        subject: originals
        tickLength: $dayLength
        intro: Two animals that meet with energy to spare have a child, whose 32 turning genes are drawn from both. Red animals
          are hungry. Zoom in, and a number marks each shared tile, where the strongest eats and the two strongest
          breed.
        pictureAt: 300
        tries:
          - Name an animal, and follow it until it dies.
          - Lower the energy in grass, and chart meanLifespan.
          - Colour by genes, and look for herds that walk straighter.
    as: east
    in: eastPlain
    border: [ east/animal ]
    set: { species.animal.look.size: 2 }
  - scenario:
      format: 2
      name: Infection
      knobs:
        contagion:
          value: 0.2
          min: 0
          max: 1
          about: Chance of catching it from each sick neighbour, in a tick
        contactRange:
          value: 4
          min: 0
          max: 100
          unit: radii
          about: How near that is, by the size of the one that is well
        spillover:
          value: 0.0002
          min: 0
          max: 1
          about: Chance of catching it from nobody, in a tick
        illnessLength:
          value: 50
          min: 1
          max: 100000
          step: 1
          unit: ticks
          about: Mean length of the illness
        lethality:
          value: 0.2
          min: 0
          max: 1
          about: Share of illnesses that end in death
        immunityLoss:
          value: 0.002
          min: 0
          max: 1
          about: Chance that immunity ends, in a tick
      gives:
        tags:
          - infectable
        vars:
          infection:
            choices:
              - well
              - sick
              - immune
        look:
          colourBy: infection
        rules:
          - name: catchInfection
            order: together
            do: |
              if (infection == 'well') {
                const contacts = count(near(infectable, $contactRange * radius), o => o.infection == 'sick')
                if (!chance((1 - $spillover) * (1 - $contagion) ** contacts)) infection = 'sick'
              } else if (infection == 'immune') {
                if (chance($immunityLoss)) infection = 'well'
              } else if (chance(1 / $illnessLength)) {
                if (chance($lethality)) die('illness')
                infection = 'immune'
              }
    for: [ colony/ant, west/animal, east/animal ]
    set: { contagion: 0.03, spillover: 0, illnessLength: 150, lethality: 0.05, immunityLoss: 0.01 }

populate:
  - { species: west/animal, count: 10, in: westPlain, vars: { infection: sick } }

measures:
  westSick: mean('west/animal', o => o.infection == 'sick')
  antsSick: mean('colony/ant', o => o.infection == 'sick')
  eastSick: mean('east/animal', o => o.infection == 'sick')

view:
  subject: mixes
  speed: 40
  pictureAt: 700
  hide: [ crowds, load, colony/toFood ]
  charts:
    - { title: The sick, measures: [ westSick, antsSick, eastSick ], axis: share, range: [ 0, 1 ] }
  intro: >-
    The western herd is sick, and the eastern one is well. Neither can leave its plain, but the ants fetch food from
    both. The sick are red, and the immune yellow.
  question: Can you keep the eastern herd well without harming an ant?
  tries:
    - Remove the ants and their nest before they reach the western plain.
    - Wall off the western plain, before the ants find it and after.
    - Shorten illnessLength. When does the illness die out?
