# Free swimmers loose in a grid world.
#
# A cell is drawn for a world ten times as fine as the jungle's tiles, so `scale` shrinks its body, its feelers and its
# speed to match. Its energy needs no such help, because each species says what its units are worth.
format: 1
name: 'Mix: cells invade the jungle'
about: At tick 1,000 cells arrive in the jungle. They eat its plants and bite its animals.

knobs:
  invaders: { value: 20, min: 0, max: 200, step: 1, about: Cells that arrive }

include:
  - jungle
  - { scenario: cells, as: wild, species: [cell], scale: 0.1, set: { upkeep: 0.1, density: 0.0002 } }

species:
  wild/cell:
    graze: { eats: [plant] }
    bite: { prey: [animal] }
    feelers: { creatures: [animal] }

populate:
  - { species: wild/cell, count: $invaders, from: 1000 }

view:
  subject: mixes
  speed: 60
  hide: [crowds]
  pictureAt: 1300
  intro: >-
    The jungle has 1,000 ticks to itself. Then cells arrive, which swim freely over its tiles.
  tries:
    - Rewind to tick 900, and wall the jungle in before they come.
    - Open Diets, and stop the cells from biting animals.
