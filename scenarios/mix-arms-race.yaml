# Jathrone's "Divide", in which only brains evolve, among the library's hunters. Formulas give the three genes
# that come with them a use and a cost.
#
# A hunter can swallow only what is thinner than itself, so each side's girth selects for the other's.
format: 2
name: 'Mix: an arms race'
about: Cells evolve their size, sight and speed against hunters that evolve theirs.

world: { width: 1280, height: 720, tileSize: 10 }

include:
  - { scenario: cells, as: pond, set: { startCells: 200, foodTrials: 100, divideEnergy: 21, biteFraction: 0, swallowEnergy: 0 } }
  - { scenario: library/hunters, for: [pond/cell] }

species:
  pond/cell:
    size: { radius: = girth }
    feelers: { range: = sight, creatures: [hunter] }
    swim: { maxThrust: = speed } # which already charges for thrust
    energy: { upkeep: = 0.003 * girth ** 2 + 0.0001 * sight }

view:
  subject: mixes
  speed: 120
  pictureAt: 1000
  logScale: true
  hide: [feelers]
  charts:
    - { title: Girth, measures: ['pond/cell.mean:girth', 'hunter.mean:girth'] }
    - { title: Sight against speed, scatter: [speed, sight], species: pond/cell, colourBy: girth }
  intro: >-
    Cells inherit a girth, a range of feeling and a thrust along with their brains, and pay for each. The red hunters
    can swallow only cells that are thinner than themselves. The cells are those of Jathrone's "Divide".
  question: Why do both sides grow, when size costs them both?
  tries:
    - Restart with no hunters. Which way does the cells' girth go?
    - Set gape to 3, so that size is no refuge.
    - Remove the hunters late in a run. How long does the cells' bulk last?
