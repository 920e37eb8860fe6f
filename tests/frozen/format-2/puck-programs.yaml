# Pucks whose minds arise by variation and selection, as Lee Spector's Pucks allows with programs in Push.
#
# Here a program is a few expressions of the scenario language. They decide when to breed and when to fire, too.
format: 2
name: Pucks that evolve programs
about: Random programs steer, breed and fire, and those that find the vents take over.

knobs:
  mutation: { value: 0.5, min: 0, max: 1, about: Chance that a child's program is changed }
  nodeCost: { value: 0.000005, min: 0, max: 0.0001, about: Paid in each tick for each node of a program }

include:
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
    species: [ vent, zapper, nursery, torpedo ]
    set: { screenSize: 1200, nurseryThreshold: 20, maxVelocity: 40, maxRotationalVelocity: 0.1 }

world: { width: $screenSize, height: $screenSize, tileSize: 10 }

species:
  evolver:
    extend: active
    spotting: { kinds: [ vent, zapper, active ] }
    evolvedProgram: { maxNodes: 80, spawns: true, fires: true, mutation: $mutation, cost: $nodeCost }
    look: { colourBy: genes }

populate:
  - { species: vent, grid: { x: { from: 120, step: 240 }, y: { from: 120, step: 240 } } }
  - { species: zapper, grid: { x: { from: 240, step: 720 }, y: { from: 240, step: 720 } } }
  - { species: evolver, count: 60 }
  # While there are few pucks it adds ones with random programs.
  - { species: nursery, at: [ 480, 480 ], makes: evolver }

view:
  subject: evolution
  speed: 120
  scale: 0.6
  pictureAt: 600
  intro: >-
    Most random programs fire until they are empty, or never find a vent. Pucks of one colour have the same program.
    What will the first lasting family do?
  tries:
    - Pick a puck at a vent and read its program. Does it ever fire?
    - Copy a program into the scenario, and improve it by hand.
    - In the arena, set the pucks of now against those of tick 0.
