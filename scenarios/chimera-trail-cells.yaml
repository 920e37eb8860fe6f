# A chimera is a species put together from other species' parts. This one needs no code.
#
# It is a cell with an ant's antennae, and a reflex that follows the ants' food scent. Its brain takes in the antennae's
# readings too, since a brain's size follows from whatever senses its species has.
format: 2
name: 'Chimera: cells on ant trails'
about: Cells with antennae follow the ants' trails, and raid the piles that they lead to.

# With an empty list of species, an include brings nothing but something to extend.
include:
  - ants
  - { scenario: cells, as: stock, species: [], scale: 0.15, set: { upkeep: 0.005 } }

species:
  raider:
    extend: stock/cell
    antennae: { scents: [toFood] }
    tracking: { scent: toFood, from: 4 }
    feelers: { creatures: [raider] }
    graze: { eats: [food], mouthful: 0.25 }
    bite: false
    look: { overlays: [] }

populate:
  - { id: raiders, species: raider, count: 60 }

view:
  subject: mixes
  speed: 60
  pictureAt: 1800
  intro: >-
    These cells have antennae as well as a swimming body, so the scent that leads ants to food leads them there too.
  tries:
    - Wipe away a trail with the scent tool, and watch the cells lose it.
    - Open Diets, and change what the cells may eat.
