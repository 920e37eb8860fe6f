# The types of Lee Spector's Pucks, for any scenario to include:
#
#   include: [{ scenario: library/pucks, species: [user, vent, stone] }]
#
# A puck has a membrane, and a solid core of half that radius. Each tick its behaviours propose what it would like to
# do, and the world grants what its limits and the others' consent allow.
format: 1
name: Puck types

knobs:
  screenSize: { value: 800, min: 100, max: 10000, step: 1, about: Side of the world }
  neighborhoodSize: { value: 200, min: 1, max: 1000, about: 'Pucks further apart neither sense, overlap nor collide' }
  sensorRange: { value: 100, min: 0, max: 1000, about: From a puck's centre to the rim of what it can see }
  maxVelocity: { value: 80, min: 0, max: 400, about: Top speed is this over the radius }
  maxAcceleration: { value: 1, min: 0, max: 10, about: In a tick; ten times this in a collision }
  maxRotationalVelocity: { value: 0.05, min: 0, max: 3.14, unit: radians, about: Greatest turn in a tick }
  collisionResolutionAcceleration: { value: 100, min: 0, max: 1000, about: Multiplies the push of a collision }
  costOfLiving: { value: 0.001, min: 0, max: 0.02, about: Paid each tick by a mobile puck }
  costOfCollision: { value: 0.01, min: 0, max: 0.2, about: Paid for each tick spent colliding }
  nurseryThreshold: { value: 1000, min: 0, max: 5000, step: 1, about: Nurseries work only while there are fewer active pucks }
  torpedoEnergy: { value: 0.1, min: 0, max: 1, about: 'Energy of a new torpedo, and so how long it flies' }
  energyTransferToChild: { value: 0.1, min: 0, max: 1, about: Charged to a parent for each child }

species:
  # A plain puck that stands still. All the rest extend it.
  generic:
    tags: [puck]
    # In a mixed world a full puck counts as much as a jungle animal that is about to split.
    worth: 200
    energy: { start: 1, max: 1, dies: never }
    size: { radius: 20 }
    solid: {}
    belongings: {}
    colours: {}
    vision: { range: $sensorRange, neighbourhood: $neighborhoodSize }
    look: { shape: disc, opacity: 0.16, overlays: [core, pocket] }

  # ---- Fixtures
  stone:
    extend: generic
    size: { radius: 40 }
    vision: false
    colours: { body: '#66737f' }
    look: { opacity: 0.05, glyph: '#', layer: -1 }
  beacon:
    extend: generic
    size: false
    solid: false
    vision: false
    landmark: { neighbourhood: $neighborhoodSize, range: $sensorRange }
    colours: { body: '#ffff80' }
    look: { opacity: 0.035, glyph: ., layer: -2, overlays: [names] }
  vent:
    extend: generic
    size: { radius: 50 }
    # It regains less than it gives to one visitor, so it can run low.
    energy: { income: 0.005 }
    feed: { amount: 0.01 }
    colours: { body: '#ffb45e', core: '#ee7600' }
    look: { glyph: V, overlays: [charge] }
  zapper:
    extend: generic
    tags: [zapper]
    size: { radius: 50 }
    zap: { amount: 0.1 }
    colours: { body: '#e04fd8' }
    look: { glyph: Z }
  nursery:
    extend: generic
    size: { radius: 50 }
    vision: false
    nursery: { chance: 0.02 }
    spawning: { free: true, limit: $nurseryThreshold, limitCounts: active }
    colours: { body: '#b5483f' }
    look: { glyph: N, overlays: [core, crowded] }
  chest:
    extend: generic
    size: { radius: 30 }
    chest: {}
    look: { glyph: C, overlays: [shimmer, core, pocket] }
  gate:
    extend: generic
    tags: [gate]
    size: { radius: 40 }
    belongings: { memory: { open: 0 } }
    gate: {}
    colours: { body: '#8a6a2f' }
    look: { opacity: 0.08, glyph: G, overlays: [core, bars, pocket] }

  # ---- What moves
  mobile:
    extend: generic
    energy: { upkeep: $costOfLiving, dies: atZero }
    corpse: { lasts: 31 }
    thrust:
      maxVelocity: $maxVelocity
      maxAcceleration: $maxAcceleration
      maxTurn: $maxRotationalVelocity
      push: $collisionResolutionAcceleration
      collisionCost: $costOfCollision
      neighbourhood: $neighborhoodSize
  torpedo:
    extend: mobile
    tags: [zapper, torpedo]
    size: { radius: 8 }
    energy: { start: $torpedoEnergy }
    coast: {}
    zap: { amount: 1 }
    colours: { body: '#c86400' }
    look: { opacity: 0.5, glyph: '!' }
  # A plain active puck, which proposes nothing. Nurseries count those that extend it.
  active:
    extend: mobile
    tags: [active]
    graze: { eats: [] } # nothing, until it meets another world's food
    spawning: { cost: $energyTransferToChild }
    gun: { fires: torpedo, energy: $torpedoEnergy }
    colours: { body: '#80ff00', eye: '#ffff00', core: '#00ff00' }
    look: { opacity: 0.4, overlays: [sight, bonds, charge, pocket, bump, eye] }

  # ---- Simple active pucks
  linear: { extend: active, tags: [linear], coast: {}, colours: { body: '#4f7dff' } }
  # The one for students to rewrite.
  user: { extend: active, coast: {} }
  shooter: { extend: linear, shoot: { chance: 0.05 }, colours: { body: '#ff4a3d' } }
  startstop: { extend: active, startStop: {}, colours: { body: '#60ff60' } }
  zigzag: { extend: active, zigzag: {}, belongings: { memory: { turning: left } }, colours: { body: '#ff50ff' } }
  swarmer: { extend: active, swarm: {} }
  spawner: { extend: active, coast: {}, multiply: { chance: 0.004 }, colours: { body: '#0080ff' } }
  donor: { extend: active, coast: {}, donate: { item: key }, belongings: { inventory: [key] }, colours: { body: '#ff8a7a' } }
  mapdonor: { extend: active, coast: {}, survey: {}, colours: { body: '#ff60ff', core: '#ff60ff' } }
  opener: { extend: active, coast: {}, unlock: { key: key } }
  darter: { extend: active, dart: {} }

  # ---- Evolvers, which keep a genome in their memory
  swarmevolver: { extend: active, evolve: { shoots: true } }
  bondevolver: { extend: active, evolve: { bonds: true } }
  spanner: { extend: active, evolve: { bonds: true, acceleration: 0.1, breeds: eagerly } }
