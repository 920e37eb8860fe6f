# A development world of Lee Spector's Pucks. Whatever is given no place gets a random one.
format: 1
name: Pucks coast, swarm and shoot
about: A little of everything, scattered at random.

include:
  - scenario: library/pucks
    species: [linear, shooter, swarmer, stone, vent, zapper, beacon, nursery]

world: { width: $screenSize, height: $screenSize, tileSize: 10 }

populate:
  - { species: stone, count: 10 }
  - { species: vent, count: 10 }
  - { species: zapper, count: 5 }
  - { species: beacon, count: 2, namedByPlace: true }
  - { species: nursery, makes: { species: linear, inventory: [pebble] } }
  - { species: nursery, makes: { species: swarmer, memory: { home: here } } }
  - { species: nursery, makes: [linear, shooter] }
  - { species: nursery, makes: swarmer }

view:
  subject: originals
  speed: 60
  scale: 0.8
  pictureAt: 300
  intro: >-
    Vents give energy, zappers take it, stones get in the way and nurseries make new pucks. The disc in a puck shows
    its energy.
  tries:
    - Inspect a puck to read its memory and inventory.
    - Drive one to a vent.
