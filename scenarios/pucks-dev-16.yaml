# A development world of Lee Spector's Pucks. The map gives absolute places, but a puck senses only offsets.
# Any fixture that it can both see and find on the map tells it where it is.
format: 1
name: A puck follows a map
about: A puck is handed a map, finds itself on it by the beacons, and steers to the vent.

include:
  - scenario: library/pucks
    species: [mapdonor, vent, beacon]

world: { width: $screenSize, height: $screenSize, tileSize: 10 }

species:
  navigator: { extend: active, navigate: { goal: vent } }

populate:
  - { species: beacon, namedByPlace: true, radius: 70, grid: { x: { from: 50, step: 100 }, y: { from: 50, step: 100 } } }
  - { species: vent, at: [620, 170] }
  - { species: mapdonor, at: [320, 630], heading: -1.5707963267948966, velocity: [-1, 0] }
  - { species: navigator, at: [120, 600], heading: 1.5707963267948966, velocity: [1, 0] }

view:
  subject: originals
  speed: 60
  scale: 0.8
  pictureAt: 200
  intro: >-
    A map lists where everything is, but not where its holder is. Beacons have names, so seeing one settles that.
  tries:
    - Inspect the puck, and see the map arrive in its memory.
    - Move it somewhere else once it is under way.
