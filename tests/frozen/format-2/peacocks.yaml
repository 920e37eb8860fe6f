# Sexual selection, after Darwin (1871), Fisher (1930) and Lande (1981).
#
# Both sexes carry both genes, but only males grow the tail and only females use the taste. A choosy mother's children
# get her taste along with their father's long tail, so whatever favours the tail favours the taste too.
format: 2
name: Peacocks
about: A tail that shortens its owner's life grows all the same, because females prefer it.

knobs:
  choosy: { value: true, about: 'Females go by their taste. Without this they take any male nearby' }
  tailCost: { value: 1, min: 0, max: 5, step: 0.1, about: 'How dangerous it is to have a tail of the wrong length' }
  bestTail: { value: 1, min: 0, max: 5, step: 0.1, about: The length with which a male lives longest }
  sight: { value: 5, min: 1, max: 10, step: 0.5, about: How far a female looks for males }
  room: { value: 300, min: 50, max: 2000, step: 10, about: About how many birds the land supports }

world: { width: 40, height: 30, edges: wrap }

species:
  peafowl:
    genes:
      tail: { start: '= normal($bestTail, 0.2)', min: 0, max: 10, spread: 0.15 }
      # At 0 she is indifferent. No female prefers a short tail.
      taste: { start: '= uniform(0, 2)', min: 0, max: 5, spread: 0.15 }
    sexes: {}
    wander: { turn: 0.4 }
    fly: { speed: 0.4 }
    # Food is no limit here. Crowding is, and for a male so is his tail.
    energy: { start: 10, max: 10, income: 1 }
    mortality:
      chance: = 0.03 * count(peafowl) / $room + (sex == 'male') * $tailCost * (tail - $bestTail) ** 2 / 400
    mating: { gift: 0.1 }
    # A male can mate again at once, so a few can father most of the young.
    fertility: { maturity: 10, wait: "= sex == 'female' ? 15 : 0" }
    # She judges with some error, so a weak taste makes little difference.
    mateChoice:
      within: $sight
      score: = $choosy * taste * mate.tail + normal(0, 1)
    look:
      shape: "= sex == 'male' ? 'drop' : 'disc'"
      colour: "= sex == 'male' ? 'teal' : 'brown'"
      size: "= sex == 'male' ? 0.7 + 0.4 * tail : 0.6"
      opacity: 0.85

populate:
  - { species: peafowl, count: $room }

measures:
  tail: mean(peafowl, o => o.tail)
  safestTail: $bestTail
  taste: mean(peafowl, o => o.taste)
  maleAge: mean(where(peafowl, o => o.sex == 'male'), o => o.age)
  femaleAge: mean(where(peafowl, o => o.sex == 'female'), o => o.age)

view:
  knobs: [choosy, tailCost, bestTail, sight, room]
  subject: evolution
  speed: 30
  pictureAt: 600
  charts:
    - { title: Tail and taste, measures: [tail, taste], theory: [safestTail] }
    - { title: The price of a tail, measures: [maleAge, femaleAge], axis: mean age in ticks }
  intro: >-
    The teal males are drawn as large as their tails. Each brown female picks among the males near her, by the taste
    that she has inherited. After Darwin (1871), Fisher (1930) and Lande (1981).
  question: Why does the tail go on growing, when the males that have it die younger?
  tries:
    - Once the tails are long, switch choosy off.
    - Raise tailCost to 5. Where does the tail settle now?
    - Cut sight to 1, so that a female has hardly anyone to choose from.
