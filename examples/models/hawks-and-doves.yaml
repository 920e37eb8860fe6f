format: 2
name: Hawks and doves
about: Where a wound costs more than the prize is worth, fighters settle at prize / wound (Maynard Smith and Price 1973).
knobs:
  prize: { value: 2, min: 0, max: 10 }
  wound: { value: 6, min: 1, max: 10 }
world: { width: 30, height: 30 }
species:
  bird:
    genes:
      tactic: { alleles: { hawk: 9, dove: 1 }, chance: 0.001 }
    vars: { payoff: 0 }
    look: { colourBy: tactic }
    rules:
      - name: contest
        do: |
          moveTo(pick(tiles))
          const rival = pick(where(bird, o => o != self))
          if (tactic == 'hawk') payoff = rival.tactic == 'dove' ? $prize : chance(0.5) ? $prize : -$wound
          else payoff = rival.tactic == 'hawk' ? 0 : $prize / 2
rules:
  - name: generation
    for: world
    phase: reproduction
    order: together # births and deaths wait, so every parent is of the old generation
    do: |
      for (const child of range(count(bird))) pick(bird, o => 1 + $wound + o.payoff).breed()
      for (const o of bird) o.die('age')
populate:
  - { species: bird, count: 300 }
measures:
  hawks: mean(bird, o => o.tactic == 'hawk')
  expected: min(1, $prize / $wound)
view:
  charts: [{ measures: [hawks], theory: [expected] }]
