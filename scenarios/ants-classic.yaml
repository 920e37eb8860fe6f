# The colony with the numbers of the sketch that it grew from. It starves within a few hundred ticks.
format: 1
name: Ants (classic)
about: The original numbers, with which the colony starves. Can you find the five changes that save it?

include:
  - scenario: ants
    set: { movesPerFood: 1, scentPeriod: 1, fadeMoves: 0, hungryLays: toFood, refillPeriod: 0 }

view:
  subject: originals
  speed: 20
  intro: >-
    These ants burn their food too fast, and their scent fades too soon and has no slope. Change movesPerFood,
    scentPeriod, fadeMoves, hungryLays and refillPeriod, then restart, until the colony lives.
  pictureAt: 60
  tries:
    - Change one knob at a time, and note when the colony dies.
    - Paint food beside the nest. Is that enough?
