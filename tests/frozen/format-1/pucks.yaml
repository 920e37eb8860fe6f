# A teaching world of Lee Spector's Pucks. The green puck, `user`, only coasts until it is given a script.
# The layout is drawn from the seed.
format: 1
name: Pucks lesson 6
about: Meet a donor to get a key, then open a ventbox.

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
    species: [ user, donor, stone, vent, zapper, beacon, nursery, gate ]

world: { width: $screenSize, height: $screenSize, tileSize: 10 }

populate:
  - { species: beacon, namedByPlace: true, radius: 70, grid: { x: { from: 50, step: 100 }, y: { from: 50, step: 100 } } }
  # One wall of random place and length on every 200th row, and on every 200th column.
  - { species: stone, runs: { along: rows, apart: 200, step: 20, shortest: 100, longest: 399 } }
  - { species: stone, runs: { along: columns, apart: 200, step: 20, shortest: 100, longest: 399 } }
  # Entries that deal from one grid never get the same site.
  - species: nursery
    makes: user
    deal: 1
    grid: &sites { x: { from: 100, step: 200 }, y: { from: 100, step: 200 } }
  # A ventbox: a vent with stones at its corners and gates at its sides.
  - species: vent
    grid: *sites
    deal: 2
    with:
      - { species: stone, offsets: [ [ -50, -50 ], [ 50, -50 ], [ -50, 50 ], [ 50, 50 ] ] }
      - { species: gate, offsets: [ [ -50, 0 ], [ 50, 0 ], [ 0, -50 ], [ 0, 50 ] ] }
  - { species: nursery, grid: *sites, deal: 1, makes: { species: donor, randomVelocity: 5 } }
  - { species: zapper, grid: *sites, deal: 2 }

lesson:
  goal: Get a key from a donor, open a ventbox, and draw 10 energy from vents in 5,000 ticks.
  species: user
  ticks: 5000
  score: intake
  from: [ vent ]
  pass: 10

view:
  pauseOnStart: true
  speed: 60
  scale: 0.8
  intro: >-
    Each vent is boxed in by gates. The salmon pucks are donors, and each gives its one key to the first puck that it
    touches.
  tries:
    - Wait near the donors' nursery, where their keys are still unspent.
    - Check self.inventory before you make for a gate.
