# The jungle's animal, with the savanna's way of breeding in place of its own.
#
# Mating crosses whatever genes a species has, without knowing what they mean. In the plain jungle two species part,
# because nothing ever mixes their genes. Here every meeting does.
format: 2
name: 'Chimera: jungle animals that mate'
about: Jungle animals breed in pairs. Can two species still part?

include:
  - scenario: jungle
    as: jungle
    set: { startEnergy: 200, junglePlantsPerDay: 2, worldPlantsPerDay: 2, populate.founders.count: 60 }

species:
  jungle/animal:
    budding: false
    mating: { bar: 0.5, gift: 0.33 }

view:
  subject: mixes
  speed: 60
  pictureAt: 8000
  intro: >-
    This is the jungle, but a child has two parents. Crosses between loopers and walkers are good for neither place.
  tries:
    - Run 100,000 ticks, and compare the histogram of genes with that of the plain jungle.
    - Wall the jungle in, so that the two kinds cannot meet.
