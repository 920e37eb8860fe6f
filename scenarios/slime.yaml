# Slime mould amoebae gathering by chemotaxis, after Keller and Segel (1970).
#
# A field that diffuses and decays carries the signal. A chance crowd makes more of it and draws more cells, while
# wobble scatters them. Which wins depends on the density.
format: 2
name: Slime mould
about: Cells that follow their own attractant gather into clumps, but only above a critical density.

knobs:
  density: { value: 0.3, min: 0.01, max: 1, about: Cells to a tile }
  sensitivity: { value: 1, min: 0, max: 4, about: How hard a cell turns towards more attractant }
  decay: { value: 0.1, min: 0.01, max: 0.5, about: Share of the attractant that is lost in a tick }
  wobble: { value: 0.5, min: 0.1, max: 2, unit: radians, about: Spread of a cell's random turns }

world: { width: 70, height: 50, edges: wrap }

fields:
  attractant: { diffuse: 1, decay: $decay, colour: ['#131b22', '#1f7a5c', '#8fd94f'] }

species:
  cell:
    look: { shape: disc, size: 0.55, colour: '#fff3b8' }
    rules:
      - name: crawl
        do: |
          // A tile ahead is null if it is a wall.
          const left = ahead(1, -pi / 4)
          const right = ahead(1, pi / 4)
          const slope = left && right ? right.attractant - left.attractant : 0
          turn(clamp($sensitivity * slope, -1, 1) + normal(0, $wobble))
          if (ahead(1)) forward(1)
          else turn(pi)
          attractant += 1

populate:
  - { species: cell, count: = round($density * 70 * 50), heading: "= uniform(-pi, pi)" }

measures:
  # The others on the 9 tiles about a cell, over what chance would give (Lloyd's patchiness). It is 1 if they are scattered.
  clumping: mean(cell, o => count(on(o.square(1), cell)) - 1) / (9 * (count(cell) - 1) / count(tiles))
  scattered: 1

view:
  subject: collective
  speed: 30
  pictureAt: 200
  chart: clumping
  charts:
    - { title: Clumping, measures: [clumping], theory: [scattered] }
  intro: >-
    Each cell gives off an attractant, and turns towards more of it. No cell leads, yet an even scatter breaks up into
    clumps. After Keller and Segel (1970).
  question: How few cells are too few to gather?
  tries:
    - Restart with a density of 0.03.
    - Lower the sensitivity while it runs, until the clumps melt.
    - Slow the decay. Are the clumps larger, or more?
