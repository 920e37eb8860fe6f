# A development world of Lee Spector's Pucks. The vents at 500 wrap onto those at 100, which makes those richer.
format: 1
name: Pucks bond into sheets
about: Slow, fertile pucks bond into sheets that span the gaps between vents.

include:
  - scenario: library/pucks
    species: [spanner, vent, nursery]
    set: { screenSize: 400, nurseryThreshold: 25, neighborhoodSize: 150, maxVelocity: 40, costOfLiving: 0.0001 }

world: { width: $screenSize, height: $screenSize, tileSize: 10 }

populate:
  - { species: vent, grid: { x: { from: 100, to: 500, step: 200 }, y: { from: 100, to: 500, step: 200 } } }
  - { species: nursery, at: centre, makes: spanner }

view:
  subject: evolution
  speed: 60
  scale: 1.5
  hide: [sight]
  pictureAt: 500
  intro: >-
    Pucks over a vent pass energy along their bonds, which lets others live where there is none.
  tries:
    - Cut a sheet with the remove tool, and see whether it heals.
    - Colour by energy to see it flow from the vents.
