# Death from old age, with a risk that grows exponentially, after Gompertz (1825):
#
#   include: [jungle, { scenario: library/ageing, for: [animal], set: { medianLife: 300 } }]
format: 2
name: Ageing

knobs:
  medianLife: { value: 500, min: 1, max: 1000000, step: 1, unit: ticks, about: 'The age that half reach, if nothing else kills them' }
  riskDoublings: { value: 6, min: 0.01, max: 50, about: How many times the risk doubles on the way to that age }

gives:
  rules:
    - name: growOld
      phase: lifecycle
      do: |
        // The risk summed over this tick. Summed from birth to the median it comes to log(2).
        const rate = log(2) * $riskDoublings / $medianLife
        const risk = log(2) * exp(min(rate * age, 100)) * (1 - exp(-rate)) / (2 ** $riskDoublings - 1)
        if (chance(1 - exp(-risk))) die('age')
