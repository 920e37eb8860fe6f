# One scenario, placed twice. Each colony has its own nest, scents and knobs, under its own name.
#
# The colonies never touch each other. They fight by eating: the pile between them is refilled too slowly for both, so
# whatever one carries off is lost to the other.
format: 1
name: 'Mix: two colonies at war'
about: Two colonies reach for one pile of food, and what one takes the other goes without.

knobs:
  rival: { value: true, about: Whether the red colony is there at all }
  harvest: { value: 60, min: 10, max: 255, step: 1, about: Food on each tile of the pile after a refill }

world: { width: 120, height: 70, edges: wall }

include:
  - { scenario: ants, as: blue, species: [ant, nest], set: { scents.toFood.colour: cyan } }
  - { scenario: ants, as: red, species: [ant, nest], set: { scents.toHome.colour: '#b0305a' } }

species:
  crumbs: { extend: blue/food, edible: { energy: $harvest } }
  # A name with a slash changes an included species. Here both colonies are pointed at the one pile.
  blue/ant: { graze: { eats: [crumbs] }, look: { colour: '#9fd8ff' } }
  red/ant: { graze: { eats: [crumbs] }, look: { colour: '#ff9f8f' } }

regions:
  pile: { disc: [60, 35, 5] }

populate:
  - { species: blue/nest, tile: [32, 35] }
  - { species: blue/ant, tile: [32, 35], count: $blue/maxAnts }
  - { species: red/nest, tile: [88, 35], when: { rival: true } }
  - { species: red/ant, tile: [88, 35], count: $red/maxAnts, when: { rival: true } }
  - { species: crumbs, in: pile, fill: true }
  - { species: crumbs, in: pile, fill: true, topUp: true, every: 500 }

view:
  subject: mixes
  speed: 60
  pictureAt: 2000
  intro: >-
    Each colony has a nest and scents of its own, and both want the same pile.
  tries:
    - Chart deliveries for the two colonies.
    - Help the weaker colony with a wall or a trail.
