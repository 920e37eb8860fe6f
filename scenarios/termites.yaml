# Termites, after Resnick's Turtles, Termites, and Traffic Jams (1994).
#
# Chips are a field, and a termite is one variable and two rules. It needs no stock trait to move.
format: 2
name: Termites
about: Termites with no plan and no leader gather scattered wood chips into a few piles.

knobs:
  termites: { value: 200, min: 1, max: 1000, step: 1, about: Number of termites }
  litter: { value: 0.2, min: 0.01, max: 0.6, about: Chance that a tile starts with a chip }
  wobble: { value: 0.5, min: 0.05, max: 3, unit: radians, about: The widest turn in a step }

world: { width: 80, height: 60, edges: wrap }

fields:
  chip: { start: = chance($litter), colour: ['#131b22', '#c9974a'] }

species:
  termite:
    vars: { laden: false }
    look: { shape: ant, size: 1.5, colourBy: laden, colour: '#eef3f7', towards: '#ff5a3c' }
    rules:
      - name: wander
        do: |
          turn(uniform(-$wobble, $wobble))
          if (ahead(1)) forward(1)
          else turn(pi) // there is no tile ahead at a wall
      - name: carry
        do: |
          if (!chip) return
          // One that is laden has met another chip, and puts its own in the snuggest gap beside it.
          const spot = laden ? best(where(around(1), t => !t.chip), t => count(t.around(1), u => u.chip)) : tile
          if (!spot) return
          spot.chip = laden
          laden = !laden
          // It leaves the way that it came, and so seldom undoes its own work.
          turn(pi)

populate:
  - { species: termite, count: $termites, heading: "= uniform(-pi, pi)" }

measures:
  piles: clusters(where(tiles, t => t.chip))
  chips: count(tiles, t => t.chip) + count(termite, o => o.laden) # never changes

view:
  subject: collective
  speed: 200
  pictureAt: 3000
  chart: chips
  charts:
    - { title: Piles, measures: [piles], axis: piles, log: true }
  intro: >-
    A termite picks up the first chip that it meets, and puts it down beside the next. A pile can vanish but a new one
    can hardly begin, so the piles grow fewer and larger. After Resnick (1994).
  question: Why do large piles win, when termites take from them as readily as from small ones?
  tries:
    - Run at full speed. Does it end in one pile?
    - Restart with one termite. Is teamwork needed, or only time?
    - Wall the world into two rooms.
