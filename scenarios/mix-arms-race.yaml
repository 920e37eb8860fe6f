# Jathrone's "Divide", in which only brains evolve, with three genes added by formulas. Hunters have the same three.
#
# A hunter can swallow only what is thinner than itself, so each side's girth selects for the other's.
format: 2
name: 'Mix: an arms race'
about: Cells evolve their size, sight and speed against hunters that evolve theirs.

knobs:
  hunters: { value: 15, min: 0, max: 50, step: 1, about: Hunters at the start }
  gape: { value: 1, min: 0.5, max: 3, about: 'The greatest girth that a hunter can swallow, as a multiple of its own' }

world: { width: 1280, height: 720, tileSize: 10 }

include:
  - { scenario: cells, as: pond, set: { startCells: 200, foodTrials: 100, divideEnergy: 21, biteFraction: 0, swallowEnergy: 0 } }

species:
  pond/cell:
    genes: &body
      girth: { start: "= uniform(1, 3)", min: 0.5, max: 8, spread: 0.15 }
      sight: { start: "= uniform(40, 120)", min: 10, max: 200, spread: 6 }
      speed: { start: "= uniform(1, 3)", min: 0.1, max: 8, spread: 0.15 }
    size: { radius: = girth }
    feelers: { range: = sight, creatures: [hunter] }
    swim: { maxThrust: = speed } # which already charges for thrust
    energy: { upkeep: = 0.003 * girth ** 2 + 0.0001 * sight }
  hunter:
    worth: 8
    genes: *body
    size: { radius: = 5 * girth }
    energy: { start: 30, upkeep: = 0.007 * girth ** 2 + 0.0005 * sight + 0.005 * speed ** 2 }
    budding: { at: 80 }
    look: { shape: drop, colour: '#ff3b30', rim: white, size: 1.4 }
    rules:
      - name: hunt
        do: |
          const prey = nearest(where(near('pond/cell', sight), o => o.girth < $gape * girth))
          heading = prey ? bearing(prey) : heading + normal(0, 0.2)
          forward(speed)
          if (prey && distance(prey) < radius && chance(0.25)) { take(prey, prey.energy); prey.die('eaten') }

populate:
  - { species: hunter, count: $hunters }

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
