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
  forest: { tiles: [ 2, 2, 60, 36 ], colour: '#1f6b4a' }
  plain: { tiles: [ 2, 46, 52, 40 ], colour: '#9a7c2c' }
  pond: { circle: [ 740, 650, 215 ], colour: '#2f7fd0' }
  meadow: { tiles: [ 64, 0, 76, 54 ] }
  springs: { circle: [ 1180, 700, 170 ], colour: '#7a3f6a' }

include:
  - scenario:
      format: 1
      name: Jungle
      about: One animal's descendants split into jungle loopers and steppe walkers.
      knobs:
        plantEnergy:
          value: 80
          min: 1
          max: 1000
          step: 1
          about: Energy in one plant
        reproductionEnergy:
          value: 200
          min: 2
          max: 5000
          step: 1
          about: Least energy needed to split
        moveEnergy:
          value: 1
          min: 1
          max: 20
          step: 1
          about: Cost of a day's move
        junglePlantsPerDay:
          value: 1
          min: 0
          max: 1000
          step: 1
          about: Sowings a day in the jungle
        worldPlantsPerDay:
          value: 1
          min: 0
          max: 1000
          step: 1
          about: Sowings a day over the whole world
        jungleX:
          value: 45
          min: 0
          max: $width
          step: 1
          unit: tiles
          about: Left edge of the jungle
        jungleY:
          value: 10
          min: 0
          max: $height
          step: 1
          unit: tiles
          about: Top edge of the jungle
        jungleWidth:
          value: 10
          min: 1
          max: $width
          step: 1
          unit: tiles
          about: Width of the jungle
        jungleHeight:
          value: 10
          min: 1
          max: $height
          step: 1
          unit: tiles
          about: Height of the jungle
        startEnergy:
          value: 1000
          min: 1
          max: 10000
          step: 1
          about: Energy of the founder
        width:
          value: 100
          min: 10
          max: 2000
          step: 1
          unit: tiles
          about: Width of the world
        height:
          value: 30
          min: 10
          max: 2000
          step: 1
          unit: tiles
          about: Height of the world
      world:
        width: $width
        height: $height
        edges: wrap
      regions:
        jungle:
          tiles:
            - $jungleX
            - $jungleY
            - $jungleWidth
            - $jungleHeight
          colour: green
      species:
        plant:
          tags:
            - vegetation
          edible:
            energy: $plantEnergy
          rooted: {}
          look:
            shape: leaf
            colour: green
            size: 0.9
            glyph: "*"
        animal:
          energy:
            start: $startEnergy
          turnGenes: {}
          walk:
            cost: $moveEnergy
          graze:
            eats:
              - plant
            priority: youngest
          budding:
            at: $reproductionEnergy
            roundDown: true
          mutation:
            kind: step
          look:
            shape: arrow
            size: 1.15
            colourBy: genes
            colour: orange
            towards: blue
            glyph: M
            overlays:
              - crowds
      populate:
        - id: founders
          species: animal
          at: centre
          heading: -0.7853981633974483
        - id: junglePlants
          species: plant
          every: 1
          count: $junglePlantsPerDay
          in: jungle
        - id: worldPlants
          species: plant
          every: 1
          count: $worldPlantsPerDay
      view:
        speed: 30
        intro: Plants grow thickly in the green jungle and thinly everywhere else. Animals inherit how they like to turn. Run
          100,000 ticks, and watch orange loopers hold the jungle while blue walkers take the steppe.
        pictureAt: 30000
        tries:
          - "Run 100,000 ticks, then open Charts: the histogram of genes has two humps."
          - Inspect an orange animal and a blue one, and compare their compass roses.
          - Set junglePlantsPerDay to 0. Which species goes?
    as: jungle
    in: forest
    set: { jungleX: 36, jungleY: 8, jungleWidth: 28, jungleHeight: 13, startEnergy: 300, populate.founders.count: 50 }
  # Jungle animals would outbreed the savanna's, so they are kept off the plain. Its own herds come and go.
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
        intro: Two animals that meet with energy to spare have a child, whose 32 turning genes are drawn from both. Red animals
          are hungry. Zoom in, and a number marks each shared tile, where the strongest eats and the two strongest
          breed.
        pictureAt: 300
        tries:
          - Name an animal, and follow it until it dies.
          - Lower the energy in grass, and chart meanLifespan.
          - Colour by genes, and look for herds that walk straighter.
    as: savanna
    in: plain
    border: [ jungle/animal ]
    set: { grassPerDay: 4, startAnimalCount: 200 }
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
        speed: 60
        intro: Blue scent leads home and orange scent leads to food. Ants with a green crumb are on their way back. Wait for a
          trail to form, then switch followScent off and watch it dissolve.
        pictureAt: 2200
        tries:
          - Paint a wall across a trail, and see how the colony gets round it.
          - Lay a false trail with the scent tool.
          - Rewind, change a knob, and compare the two runs in the chart.
    as: ants
    in: meadow
    set: { refillPeriod: 400, populate.founders.count: 400 }
  # Cells cannot leave the water, but anything may wade in.
  - scenario:
      format: 1
      name: Cells
      about: Cells with tiny brains swim, eat, bite and divide, and slowly get better at it.
      knobs:
        friction:
          value: 0.0009765625
          min: 9.5367431640625e-7
          max: 0.5
          about: Drag of the water
        density:
          value: 0.0001
          min: 0.00001
          max: 0.0002
          about: What thrust costs for each unit of size
        upkeep:
          value: 0.01
          min: 0
          max: 0.1
          about: Cost of a tick of life
        foodTrials:
          value: 10
          min: 0
          max: 2000
          step: 1
          about: Tries a tick at adding food
        foodChance:
          value: 0.1
          min: 0
          max: 1
          about: Chance that each try succeeds
        foodEnergy:
          value: 1
          min: 0.1
          max: 1.9
          about: Energy in one food
        foodRadius:
          value: 5
          min: 1
          max: 20
          about: How big food is to a feeler
        startEnergy:
          value: 10
          min: 2
          max: 200
          about: Energy of every new cell
        divideEnergy:
          value: 50
          min: 20
          max: 200
          about: A cell divides once it has more than this
        daughterOffset:
          value: 100
          min: 0
          max: 200
          about: How far along each axis a daughter lands
        maxAcceleration:
          value: 2
          min: 0.1
          max: 5
          about: Strongest thrust
        maxTurn:
          value: 0.3
          min: 0.01
          max: 1
          unit: radians
          about: Sharpest turn
        senseRange:
          value: 80
          min: 20
          max: 200
          about: Length of a feeler
        biteFraction:
          value: 0.2
          min: 0
          max: 0.5
          about: A bite as a share of the biter's energy
        swallowEnergy:
          value: 2
          min: 0
          max: 10
          about: A victim with less is swallowed whole
        mutationBlend:
          value: 0.05
          min: 0
          max: 1
          about: How far a daughter's weights move towards random ones
        whoIsBitten:
          value: younger
          choices:
            - younger
            - smaller
            - anyone
          about: Which cells a cell may bite
        angularMomentum:
          value: 0
          min: 0
          max: 0.99
          about: Share of its spin that a cell keeps each tick
        mutation:
          value: blend
          choices:
            - blend
            - gaussian
          about: Blending shrinks the weights; Gaussian noise does not
        mutationSpread:
          value: 0.03
          min: 0
          max: 1
          about: Standard deviation of Gaussian mutation
        brainSize:
          value: 30
          min: 1
          max: 256
          step: 1
          about: Neurons in the hidden layer
        startCells:
          value: 20
          min: 1
          max: 5000
          step: 1
          about: Number of founders
        startFood:
          value: 1000
          min: 0
          max: 200000
          step: 1
          about: Food at the start
        width:
          value: 1280
          min: 300
          max: 20000
          step: 1
          about: Width of the world
        height:
          value: 720
          min: 300
          max: 20000
          step: 1
          about: Height of the world
      world:
        width: $width
        height: $height
        edges: wrap
        tileSize: 10
      species:
        food:
          tags:
            - vegetation
          worth: 8
          edible:
            energy: $foodEnergy
          size:
            radius: $foodRadius
          look:
            shape: disc
            colour: "#aec567"
            size: 0.7
            opacity: 0.55
            glyph: .
        cell:
          worth: 8
          energy:
            start: $startEnergy
            upkeep: $upkeep
            dies: belowZero
          size:
            radius: 2
            growsWithEnergy: true
          feelers:
            range: $senseRange
            creatures:
              - cell
          brain:
            hidden: $brainSize
            memory: 3
          swim:
            maxThrust: $maxAcceleration
            maxTurn: $maxTurn
            friction: $friction
            density: $density
            angularMomentum: $angularMomentum
          graze:
            eats:
              - food
            priority: oldest
          bite:
            prey:
              - cell
            victims: $whoIsBitten
            fraction: $biteFraction
            swallowBelow: $swallowEnergy
          division:
            above: $divideEnergy
            offset: $daughterOffset
          mutation:
            kind: $mutation
            blend: $mutationBlend
            spread: $mutationSpread
          inheritedColour:
            drift: 10
          look:
            shape: cell
            colour: pink
            rim: "#e8eef3"
            glyph: O
            overlays:
              - feelers
      populate:
        - id: founders
          species: cell
          count: $startCells
        - id: firstFood
          species: food
          count: $startFood
        - id: moreFood
          species: food
          every: 1
          count: $foodTrials
          chance: $foodChance
      view:
        pauseOnStart: true
        speed: 30
        logScale: true
        intro: Each cell is steered by a small inherited brain, fed by eight feelers. A cell that has eaten enough divides, and
          its daughters keep nearly its colour. Run 20,000 ticks, and see how few families are left.
        pictureAt: 1200
        tries:
          - Open the tree, pick a living cell, and watch its brain at work.
          - Drive a cell yourself. Can you outlive the others?
          - Keep a cell from a late generation, and drop it into a new pond.
    as: pond
    in: pond
    border: [ pond/cell ]
    set: { startCells: 100, foodTrials: 90, daughterOffset: 30, senseRange: 60 }
  - scenario:
      format: 1
      name: Puck types
      knobs:
        screenSize:
          value: 800
          min: 100
          max: 10000
          step: 1
          about: Side of the world
        neighborhoodSize:
          value: 200
          min: 1
          max: 1000
          about: Pucks further apart neither sense, overlap nor collide
        sensorRange:
          value: 100
          min: 0
          max: 1000
          about: From a puck's centre to the rim of what it can see
        maxVelocity:
          value: 80
          min: 0
          max: 400
          about: Top speed is this over the radius
        maxAcceleration:
          value: 1
          min: 0
          max: 10
          about: In a tick; ten times this in a collision
        maxRotationalVelocity:
          value: 0.05
          min: 0
          max: 3.14
          unit: radians
          about: Greatest turn in a tick
        collisionResolutionAcceleration:
          value: 100
          min: 0
          max: 1000
          about: Multiplies the push of a collision
        costOfLiving:
          value: 0.001
          min: 0
          max: 0.02
          about: Paid each tick by a mobile puck
        costOfCollision:
          value: 0.01
          min: 0
          max: 0.2
          about: Paid for each tick spent colliding
        nurseryThreshold:
          value: 1000
          min: 0
          max: 5000
          step: 1
          about: Nurseries work only while there are fewer active pucks
        torpedoEnergy:
          value: 0.1
          min: 0
          max: 1
          about: Energy of a new torpedo, and so how long it flies
        energyTransferToChild:
          value: 0.1
          min: 0
          max: 1
          about: Charged to a parent for each child
      species:
        generic:
          tags:
            - puck
          worth: 200
          energy:
            start: 1
            max: 1
            dies: never
          size:
            radius: 20
          solid: {}
          belongings: {}
          colours: {}
          vision:
            range: $sensorRange
            neighbourhood: $neighborhoodSize
          look:
            shape: disc
            opacity: 0.16
            overlays:
              - core
              - pocket
        stone:
          extend: generic
          size:
            radius: 40
          vision: false
          colours:
            body: "#66737f"
          look:
            opacity: 0.05
            glyph: "#"
            layer: -1
        beacon:
          extend: generic
          size: false
          solid: false
          vision: false
          landmark:
            neighbourhood: $neighborhoodSize
            range: $sensorRange
          colours:
            body: "#ffff80"
          look:
            opacity: 0.035
            glyph: .
            layer: -2
            overlays:
              - names
        vent:
          extend: generic
          size:
            radius: 50
          energy:
            income: 0.005
          feed:
            amount: 0.01
          colours:
            body: "#ffb45e"
            core: "#ee7600"
          look:
            glyph: V
            overlays:
              - charge
        zapper:
          extend: generic
          tags:
            - zapper
          size:
            radius: 50
          zap:
            amount: 0.1
          colours:
            body: "#e04fd8"
          look:
            glyph: Z
        nursery:
          extend: generic
          size:
            radius: 50
          vision: false
          nursery:
            chance: 0.02
          spawning:
            free: true
            limit: $nurseryThreshold
            limitCounts: active
          colours:
            body: "#b5483f"
          look:
            glyph: N
            overlays:
              - core
              - crowded
        chest:
          extend: generic
          size:
            radius: 30
          chest: {}
          look:
            glyph: C
            overlays:
              - shimmer
              - core
              - pocket
        gate:
          extend: generic
          tags:
            - gate
          size:
            radius: 40
          belongings:
            memory:
              open: 0
          gate: {}
          colours:
            body: "#8a6a2f"
          look:
            opacity: 0.08
            glyph: G
            overlays:
              - core
              - bars
              - pocket
        mobile:
          extend: generic
          energy:
            upkeep: $costOfLiving
            dies: atZero
          corpse:
            lasts: 31
          thrust:
            maxVelocity: $maxVelocity
            maxAcceleration: $maxAcceleration
            maxTurn: $maxRotationalVelocity
            push: $collisionResolutionAcceleration
            collisionCost: $costOfCollision
            neighbourhood: $neighborhoodSize
        torpedo:
          extend: mobile
          tags:
            - zapper
            - torpedo
          size:
            radius: 8
          energy:
            start: $torpedoEnergy
          coast: {}
          zap:
            amount: 1
          colours:
            body: "#c86400"
          look:
            opacity: 0.5
            glyph: "!"
        active:
          extend: mobile
          tags:
            - active
          graze:
            eats: []
          spawning:
            cost: $energyTransferToChild
          gun:
            fires: torpedo
            energy: $torpedoEnergy
          colours:
            body: "#80ff00"
            eye: "#ffff00"
            core: "#00ff00"
          look:
            opacity: 0.4
            overlays:
              - sight
              - bonds
              - charge
              - pocket
              - bump
              - eye
        linear:
          extend: active
          tags:
            - linear
          coast: {}
          colours:
            body: "#4f7dff"
        user:
          extend: active
          coast: {}
        shooter:
          extend: linear
          shoot:
            chance: 0.05
          colours:
            body: "#ff4a3d"
        startstop:
          extend: active
          startStop: {}
          colours:
            body: "#60ff60"
        zigzag:
          extend: active
          zigzag: {}
          belongings:
            memory:
              turning: left
          colours:
            body: "#ff50ff"
        swarmer:
          extend: active
          swarm: {}
        spawner:
          extend: active
          coast: {}
          multiply:
            chance: 0.004
          colours:
            body: "#0080ff"
        donor:
          extend: active
          coast: {}
          donate:
            item: key
          belongings:
            inventory:
              - key
          colours:
            body: "#ff8a7a"
        mapdonor:
          extend: active
          coast: {}
          survey: {}
          colours:
            body: "#ff60ff"
            core: "#ff60ff"
        opener:
          extend: active
          coast: {}
          unlock:
            key: key
        darter:
          extend: active
          dart: {}
        swarmevolver:
          extend: active
          evolve:
            shoots: true
        bondevolver:
          extend: active
          evolve:
            bonds: true
        spanner:
          extend: active
          evolve:
            bonds: true
            acceleration: 0.1
            breeds: eagerly
    as: pucks
    species: [ swarmer, vent, zapper, nursery ]
    set: { nurseryThreshold: 6, costOfLiving: 0.002 }

# A name with a slash changes an included species.
species:
  jungle/animal:
    graze: { eats: [ jungle/plant, pond/food ] }
    corpse: { lasts: 40, flesh: 20 }
    look: { size: 1.35 }
  savanna/animal:
    graze: { eats: [ savanna/grass, jungle/plant, pond/food ] }
    look: { size: 1.2 }
  pond/cell:
    feelers: { creatures: [ pond/cell, jungle/animal, savanna/animal, ants/ant, pucks/swarmer ] }
    bite: { prey: [ pond/cell, jungle/animal, savanna/animal ] }
  ants/ant:
    graze: { eats: [ ants/food, jungle/plant ], scavenges: [ jungle/animal ] }
  pucks/swarmer:
    graze: { eats: [ savanna/animal, jungle/animal, ants/food ], mouthful: 0.3 }
    gun: false
    multiply: { chance: 0.004 } # so a well-fed pack grows, and the nursery only restarts it
    solid: { blocks: [ puck, pond/cell ] } # its prey passes through it

populate:
  - { species: pucks/nursery, at: [ 1180, 700 ], makes: pucks/swarmer }
  - { species: pucks/swarmer, count: 5, in: springs }
  - { species: pucks/vent, at: [ 1075, 640 ] }
  - { species: pucks/vent, at: [ 1265, 785 ] }
  - { species: pucks/zapper, at: [ 1275, 620 ], radius: 36 }

view:
  featured: true
  speed: 30
  logScale: true
  hide: [ sight, crowds ]
  intro: >-
    A jungle, an ant meadow, a savanna and a pond of cells, with green pucks hunting across them all. Cells bite what
    wades in, and ants carry off the dead. Open the food web to see who lives on whom, or add a world of your own.
  pictureAt: 400
  tries:
    - Open the food web to see who lives on whom.
    - Wall off the pond, and chart what happens outside it.
    - Use the World tool to add a flock or a second colony.
