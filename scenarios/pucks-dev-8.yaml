# A development world of Lee Spector's Pucks. A trade happens only if each side's ask is met by the other's bid.
format: 1
name: Two pucks swap a gem for a secret
about: Two pucks cross, and swap a gem for a secret. Watch the dots in their cores and eyes.

include:
  - scenario: library/pucks
    species: []

world: { width: $screenSize, height: $screenSize, tileSize: 10 }

species:
  # The seller cannot know the secret beforehand, so it takes any bid that has one.
  seller:
    extend: linear
    belongings: { inventory: [gem] }
    barter: { bid: { inventory: gem }, askAny: memory.secret }
  sage:
    extend: linear
    barter: { bid: { memory: { secret: 42 } }, ask: { inventory: gem } }
    colours: { body: purple }

populate:
  - { species: seller, at: [250, 385], heading: 1.5707963267948966, velocity: [1, 0] }
  - { species: sage, at: [550, 415], heading: -1.5707963267948966, velocity: [-1, 0] }

view:
  subject: originals
  speed: 60
  scale: 0.8
  pictureAt: 40
  intro: >-
    A trade needs two offers that match, made in the same tick by pucks that overlap.
  tries:
    - Inspect each puck before and after they cross.
    - Rewind, and move one so that they miss.
