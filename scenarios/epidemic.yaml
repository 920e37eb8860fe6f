# An epidemic among the well, the sick and the immune, after Kermack and McKendrick (1927).
#
# With `evolving`, a germ's virulence is passed on with it, and trades spread against its host's life (Anderson and
# May 1982). Virulence v makes it v ** tradeOff times as catching, and ends the illness (1 + v) / 2 times as fast.
format: 2
name: Epidemic
about: An illness sweeps a crowd if each case causes more than one other, and burns out before it reaches everyone.

knobs:
  R0: { value: 2.5, min: 0, max: 5, step: 0.05, about: Cases that one case causes while everyone else is well }
  duration: { value: 20, min: 10, max: 100, step: 1, unit: ticks, about: Mean length of the illness }
  mixing: { value: 1, min: 0, max: 1, about: 'Share of meetings that are with anyone at all, and not with a neighbour' }
  people: { value: 2000, min: 100, max: 20000, step: 1, about: Size of the crowd }
  firstCases: { value: 10, min: 1, max: 100, step: 1, about: How many are sick at the start }
  evolving: { value: false, about: 'Virulence mutates and kills, and nobody becomes immune' }
  tradeOff: { value: 0.5, min: 0, max: 1, about: How much more catching a more virulent germ is }

world: { width: 80, height: 60, edges: wrap }

species:
  person:
    vars:
      health: { choices: [well, sick, immune] }
      virulence: { start: 1, min: 0.05, max: 4 } # of the germ that it has
    wander: { turn: 0.5 }
    fly: { speed: 0.1 }
    look: { shape: disc, size: 0.9, colourBy: health }
    rules:
      # Together, so that nobody passes on an illness in the tick in which they catch it.
      - name: meet
        order: together
        do: |
          if (health == 'well') {
            const o = chance($mixing) ? pick(person) : pick(near(person, 2.5))
            if (!o || o.health != 'sick' || !chance($R0 / $duration * o.virulence ** $tradeOff)) return
            health = 'sick'
            virulence = $evolving ? normal(o.virulence, 0.1) : 1
          } else if (health == 'sick' && chance((1 + virulence) / 2 / $duration)) {
            health = $evolving ? 'well' : 'immune'
            // If it dies a child takes its place, so the crowd keeps its size.
            if ($evolving && chance(virulence / (1 + virulence))) { breed(); die('illness') }
          }

# The equations of a well-mixed crowd, for the shares that are well (S) and sick (I). They take no account of `evolving`.
vars: { S: = 1 - I, I: = $firstCases / $people }
rules:
  - { name: solve, for: world, order: together, do: S -= $R0 * S * I / $duration; I += ($R0 * S - 1) * I / $duration }

populate:
  - { species: person, count: = $people - $firstCases }
  - { species: person, count: $firstCases, vars: { health: sick } }

measures:
  sick: mean(person, o => o.health == 'sick')
  everIll: mean(person, o => o.health != 'well')
  sickInTheory: I
  everIllInTheory: 1 - S
  virulence: mean(where(person, o => o.health == 'sick'), o => o.virulence)
  bestVirulence: clamp($tradeOff / (1 - $tradeOff), 0.05, 4) # the one that causes the most cases

view:
  subject: ecology
  speed: 20
  pictureAt: 75
  chart: everIll
  charts:
    - { title: The outbreak, measures: [sick, everIll], theory: [sickInTheory, everIllInTheory], axis: share, range: [0, 1] }
    - { title: Virulence, measures: [virulence], theory: [bestVirulence] }
  intro: >-
    In each tick everyone meets somebody, and may catch what they have. The sick are red, and the immune yellow. The
    equations of Kermack and McKendrick (1927) are solved beside the run.
  question: Why does the illness die out while some are still well?
  tries:
    - Restart with an R0 of 0.8, and then 1.3.
    - Set mixing to 0, so that only neighbours meet. Do the equations still hold?
    - Switch on evolving and restart. Move tradeOff, and see where virulence settles.
