# The evolution game from Conrad Barski's "Land of Lisp".
#
# Plants grow thickly in a small jungle and thinly on the steppe around it. An animal's only genes say how it likes
# to turn. Looping keeps it in the jungle, and walking straight covers the steppe, but half-way is good for neither.
# So the descendants of one founder part into two species.
format: 1
name: Jungle
about: One animal's descendants split into jungle loopers and steppe walkers.

# Knobs are the scenario's own sliders, and the names that --set takes. "$name" below stands for a knob's value.
knobs:
  plantEnergy: { value: 80, min: 1, max: 1000, step: 1, about: Energy in one plant }
  reproductionEnergy: { value: 200, min: 2, max: 5000, step: 1, about: Least energy needed to split }
  moveEnergy: { value: 1, min: 1, max: 20, step: 1, about: Cost of a day's move }
  junglePlantsPerDay: { value: 1, min: 0, max: 1000, step: 1, about: Sowings a day in the jungle }
  worldPlantsPerDay: { value: 1, min: 0, max: 1000, step: 1, about: Sowings a day over the whole world }
  jungleX: { value: 45, min: 0, max: $width, step: 1, unit: tiles, about: Left edge of the jungle }
  jungleY: { value: 10, min: 0, max: $height, step: 1, unit: tiles, about: Top edge of the jungle }
  jungleWidth: { value: 10, min: 1, max: $width, step: 1, unit: tiles, about: Width of the jungle }
  jungleHeight: { value: 10, min: 1, max: $height, step: 1, unit: tiles, about: Height of the jungle }
  startEnergy: { value: 1000, min: 1, max: 10000, step: 1, about: Energy of the founder }
  width: { value: 100, min: 10, max: 2000, step: 1, unit: tiles, about: Width of the world }
  height: { value: 30, min: 10, max: 2000, step: 1, unit: tiles, about: Height of the world }

world: { width: $width, height: $height, edges: wrap }

regions:
  jungle: { tiles: [$jungleX, $jungleY, $jungleWidth, $jungleHeight], colour: green }

# A species is a list of traits.
species:
  plant:
    tags: [vegetation]
    edible: { energy: $plantEnergy }
    rooted: {}
    look: { shape: leaf, colour: green, size: 0.9, glyph: "*" }
  animal:
    energy: { start: $startEnergy }
    turnGenes: {}
    walk: { cost: $moveEnergy }
    graze: { eats: [plant], priority: youngest }
    budding: { at: $reproductionEnergy, roundDown: true }
    mutation: { kind: step }
    # Loopers are drawn orange and straight walkers blue.
    look: { shape: arrow, size: 1.15, colourBy: genes, colour: orange, towards: blue, glyph: M, overlays: [crowds] }

populate:
  - { id: founders, species: animal, at: centre, heading: -0.7853981633974483 } # facing up and to the left
  # A sowing that lands on a plant is wasted.
  - { id: junglePlants, species: plant, every: 1, count: $junglePlantsPerDay, in: jungle }
  - { id: worldPlants, species: plant, every: 1, count: $worldPlantsPerDay }

view:
  subject: originals
  speed: 30
  intro: >-
    Plants grow thickly in the green jungle and thinly everywhere else. Animals inherit how they like to turn.
    Run 100,000 ticks, and watch orange loopers hold the jungle while blue walkers take the steppe.
  pictureAt: 30000
  tries:
    - "Run 100,000 ticks, then open Charts: the histogram of genes has two humps."
    - Inspect an orange animal and a blue one, and compare their compass roses.
    - Set junglePlantsPerDay to 0. Which species goes?
