# Pucks as predators. There are no vents here, so a puck lives only on what it catches.
#
# The savanna is placed over the whole of a world whose tiles are 20 units wide, so a puck is two tiles across. A puck's
# vision reports any creature, so an evolver's urges towards strangers are, here, urges towards its prey.
format: 1
name: 'Mix: pucks hunt the savanna'
about: Evolving pucks live on the savanna's animals, and thin the herds.

knobs:
  hunters: { value: 30, min: 0, max: 200, step: 1, about: Pucks at the start }

world: { width: 1200, height: 840, tileSize: 20 }

include:
  - { scenario: savanna, as: savanna }
  - { scenario: library/pucks, species: [], set: { costOfLiving: 0.008 } }

species:
  hunter:
    extend: swarmevolver
    evolve: { shoots: false }
    gun: false
    vision: { sees: [hunter, savanna/animal] }
    graze: { eats: [savanna/animal], mouthful: 0.08 }
    # Its prey passes through it.
    solid: { blocks: [hunter] }

populate:
  - { species: hunter, count: $hunters }

view:
  subject: mixes
  speed: 30
  hide: [crowds, sight]
  pictureAt: 400
  intro: >-
    Pucks have no vents here, so they must catch animals to live. Their urges are inherited, and evolve.
  tries:
    - Open the food web, and follow energy from the grass to the pucks.
    - Remove every puck, and see the herds recover.
