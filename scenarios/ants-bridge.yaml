# The double bridge of Goss, Aron, Deneubourg and Pasteels (1989).
#
# Two branches join the nest to the food. No ant compares them. But ants on the shorter one are back sooner, and their
# marks are fresher when they arrive, so its trail usually wins. Between equal branches chance picks one and the colony
# sticks to it. It sticks so well that a short cut opened late goes unused.
format: 1
name: Ants (double bridge)
about: Given two ways to the food, does the colony take the shorter?

knobs:
  branches:
    { value: unequal, choices: [unequal, equal, late], about: "With late, the short branch opens after tick 2,000" }
  shortSide: { value: below, choices: [below, above], about: Where the short branch runs }

# Only the species are borrowed, with their scents and knobs. The map is this file's own.
include:
  - { scenario: ants, species: all, set: { species.food.edible.endless: true } }

world: { width: 64, height: 61, edges: wall }

regions:
  ends:
    - { path: [[8, 30], [18, 30]], margin: 1 }
    - { path: [[44, 30], [54, 30]], margin: 1 }
  # A short branch takes 26 moves, and a long one 52.
  shortBelow: { path: [[18, 30], [24, 36], [38, 36], [44, 30]], margin: 1 }
  shortAbove: { path: [[18, 30], [24, 24], [38, 24], [44, 30]], margin: 1 }
  longBelow: { path: [[18, 30], [24, 36], [24, 52], [28, 56], [34, 56], [38, 52], [38, 36], [44, 30]], margin: 1 }
  longAbove: { path: [[18, 30], [24, 24], [24, 8], [28, 4], [34, 4], [38, 8], [38, 24], [44, 30]], margin: 1 }

terrain:
  - { wall: everywhere }
  - { open: ends }
  - { open: [shortBelow, shortAbove], when: { branches: equal } }
  - { open: longAbove, when: { branches: [unequal, late], shortSide: below } }
  - { open: longBelow, when: { branches: [unequal, late], shortSide: above } }
  - { open: shortBelow, when: { branches: unequal, shortSide: below } }
  - { open: shortAbove, when: { branches: unequal, shortSide: above } }
  - { open: shortBelow, when: { branches: late, shortSide: below }, from: 2000 }
  - { open: shortAbove, when: { branches: late, shortSide: above }, from: 2000 }

populate:
  - { species: nest, tile: [8, 30] }
  - { species: ant, count: $maxAnts, tile: [8, 30] }
  - { species: food, in: { tiles: [53, 29, 3, 3] }, fill: true }

view:
  subject: originals
  speed: 60
  intro: >-
    Most colonies settle on the short branch, though no ant knows that it is shorter. Try other seeds, then set
    branches to equal, or to late.
  pictureAt: 1800
  tries:
    - Wall off the short branch, wait, and open it again. Do the ants come back?
    - Try ten seeds with equal branches.
