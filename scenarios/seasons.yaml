# An eater and its food, after Lotka (1925) and Volterra (1926), with seasons added.
#
# Stock traits do nearly all of it. Formulas tie them to the time of year, and to each grazer's genes.
format: 2
name: Seasons
about: Grazers boom and starve a step behind the plants, and sleeping through winter pays only where it is hard.

knobs:
  harshness: { value: 0.7, min: 0, max: 1, about: 'How far growth swings over the year, and how much the cold costs' }
  year: { value: 300, min: 100, max: 1000, step: 10, unit: ticks, about: From one spring to the next }
  growth: { value: 0.08, min: 0.01, max: 0.3, about: 'Chance that a plant drops a seed in a tick, over the year' }
  torpidUpkeep: { value: 0.1, min: 0, max: 0.5, about: 'Energy that a torpid grazer burns in a tick. An active one burns 0.3 or more' }

world: { width: 60, height: 44, edges: wrap }

vars: { season: 0 } # 1 at midsummer and -1 at midwinter
rules:
  - { name: turnYear, for: world, do: season = sin(2 * pi * tick / $year) }
  # Placed in a larger world, grazers keep to where the seasons are.
  - { name: keepHome, for: grazer, do: "if (!inside(everywhere)) steer(bearing(pick(tiles)))" }

species:
  plant:
    tags: [vegetation]
    edible: { energy: 2 }
    rooted: {}
    seeding: { chance: = $growth * (1 + $harshness * season), range: 2 }
    mortality: { chance: 0.03 }
    look: { shape: tuft, colourBy: = (1 + season * $harshness) / 2, colour: '#8fa3ad', towards: '#4fae4f' }
  grazer:
    genes:
      habit: { alleles: { wakeful: 3, sleeper: 1 }, chance: 0.002 }
      fat: { start: 40, min: 10, max: 200, spread: 3 } # the energy that it stores before it breeds
    vars: { torpid: false, years: "= uniform(0.3, 1.3)" }
    energy: { start: 25, upkeep: "= torpid ? $torpidUpkeep : 0.2 + 0.1 * $harshness * max(0, -season)" }
    wander: { turn: 0.8 }
    walk: { cost: 0.1 }
    graze: { eats: [plant], priority: random }
    budding: { at: = fat }
    lifespan: { ticks: = years * $year }
    look: { shape: "= torpid ? 'ring' : 'arrow'", size: 1.2, colour: "= habit == 'sleeper' ? 'blue' : 'orange'" }
    rules:
      - { name: hibernate, do: torpid = habit == 'sleeper' && season < -0.5 }
      - { name: lieStill, do: if (torpid) disable(walk); else enable(walk) }

populate:
  - { species: plant, count: 800 }
  - { species: plant, every: 1, count: = 10 * (1 + $harshness * season) } # seeds that blow in
  - { species: grazer, count: 150 }

measures:
  sleepers: mean(grazer, o => o.habit == 'sleeper')

view:
  subject: ecology
  speed: 60
  pictureAt: 110
  charts:
    - { title: Plants and grazers, measures: [plant.count, grazer.count], axis: alive, log: true }
    - { title: Winter habits, muller: habit }
  intro: >-
    Plants seed fastest at midsummer. Orange grazers forage all year, and blue ones lie torpid through winter, living on
    their fat. After Lotka (1925) and Volterra (1926), with seasons added.
  question: When is it worth giving up a third of the year?
  tries:
    - Compare the peaks of plants and grazers. Which comes first?
    - Restart with a harshness of 0.1. Do the sleepers still spread?
    - Raise torpidUpkeep until sleeping no longer pays.
