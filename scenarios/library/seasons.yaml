# A year of seasons. Any formula or rule can read `season`, and the species that take it waste away in winter:
#
#   include: [jungle, { scenario: library/seasons, for: [plant] }]
format: 2
name: Seasons

knobs:
  yearLength: { value: 1000, min: 4, max: 100000, step: 1, unit: ticks, about: From one spring to the next }
  winterLoss: { value: 0.01, min: 0, max: 1, about: Share of its energy that is lost in a tick at midwinter }

vars:
  season: { start: 0, min: -1, max: 1, about: '1 at midsummer and -1 at midwinter' }

rules:
  - { name: turnYear, for: world, do: season = sin(2 * pi * tick / $yearLength) }

gives:
  rules:
    - name: winter
      do: if (season < 0 && energy > 0) pay(-season * $winterLoss * energy)

measures:
  season: season
