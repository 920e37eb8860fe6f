# Day and night. Any formula or rule can read `daylight`, and the species that take it lie still at night:
#
#   include: [jungle, { scenario: library/day-night, for: [animal] }]
format: 2
name: Day and night

knobs:
  dayPeriod: { value: 100, min: 4, max: 100000, step: 1, unit: ticks, about: From one dawn to the next }
  nocturnal: { value: false, about: They sleep by day instead }

vars:
  daylight: { start: 0, min: 0, max: 1, about: '1 at noon, and 0 all night' }

rules:
  - name: turnDay
    for: world
    do: |
      const time = (tick - 0.5) / $dayPeriod
      daylight = sin(2 * pi * time)

gives:
  vars: { asleep: false }
  rules:
    - name: sleep
      do: |
        asleep = (daylight > 0) == $nocturnal
        if (asleep) disable(motion)
        else enable(motion)

measures:
  daylight: daylight
