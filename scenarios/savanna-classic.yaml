# Akatroj's animal simulator, with its own defaults.
#
# Animals wander a small torus, eat grass and breed in pairs. With only ten founders, chance decides a great deal:
# some runs grow into a colony, some leave one rich loner with nobody to meet, and a few die out.
format: 1
name: Savanna (classic)
about: Ten animals on a hundred tiles. Will any two meet often enough to found a colony?

knobs:
  grassEnergy: { value: 70, min: 0, max: 1000, about: Energy in one tuft of grass }
  moveEnergy: { value: 10, min: 0, max: 1000, about: Cost of a day's move }
  startEnergy: { value: 100, min: 1, max: 10000, about: Energy of each founder; breeding takes more than half of it }
  energyPassedToChild:
    { value: 0.5, min: 0.01, max: 0.99, step: 0.01, about: Share of its energy that each parent gives }
  jungleRatio: { value: 0.3, min: 0, max: 1, step: 0.01, about: The jungle's side as a share of the world's }
  dayLength:
    { value: 1000, min: 10, max: 1000, step: 1, unit: ms, about: Time between days on screen; the rules ignore it }
  startAnimalCount: { value: 10, min: 2, max: 1000, step: 1, about: Number of founders }
  width: { value: 10, min: 2, max: 1000, step: 1, unit: tiles, about: Width of the world }
  height: { value: 10, min: 2, max: 1000, step: 1, unit: tiles, about: Height of the world }
  grassPerDay: { value: 1, min: 0, max: 1000, step: 1, about: "Tufts a day in the jungle, and as many anywhere" }

world: { width: $width, height: $height, edges: wrap }

regions:
  jungle: { centred: $jungleRatio, colour: lime }

species:
  grass:
    tags: [vegetation]
    edible: { energy: $grassEnergy }
    rooted: {}
    look: { shape: tuft, colour: lime, size: 0.7, opacity: 0.85, glyph: '"' }
  animal:
    # With no last chance, an animal that runs out on its way dies even if it has reached grass.
    energy: { start: $startEnergy, lastChance: false }
    genePool: { size: 32 }
    walk: { cost: $moveEnergy }
    graze: { eats: [grass], priority: strongest }
    # There is no mutation trait. New genomes come from crossing, and from the repair that keeps every turn possible.
    mating: { bar: 0.5, roundDown: true, gift: $energyPassedToChild }
    # Hungry animals are red, and well-fed ones pale gold.
    look: { shape: drop, size: 0.9, colourBy: energy, colour: red, towards: "#ffe9a8", glyph: A, overlays: [crowds] }

populate:
  - { id: founders, species: animal, count: $startAnimalCount }
  # Each tuft gets 50 tries to find a bare tile.
  - { id: jungleGrass, species: grass, every: 1, count: $grassPerDay, tries: 50, in: jungle }
  - { id: worldGrass, species: grass, every: 1, count: $grassPerDay, tries: 50 }

view:
  subject: originals
  tickLength: $dayLength
  pictureAt: 8
  intro: >-
    Animals breed only when two with energy to spare stand on one tile. On so small a map, luck decides whether they
    meet in time.
  tries:
    - Try a few seeds, and count the colonies that last.
    - Rewind to just before the last animal dies, and place a mate beside it.
